package tictactoe.format.file;

import java.util.ArrayList;
import java.util.List;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Note;
import tictactoe.format.replay.Quote;
import tictactoe.format.replay.Reading;
import tictactoe.format.replay.Supplied;
import tictactoe.format.sgf.SgfReader;
import tictactoe.format.sgf.SgfWriter;

/** Reads a game from a file of any format that we know, and tells the formats apart by content. */
public final class GameFile {
    /** Only a collection that we wrote may be this large. */
    public static final int MAX_MEGABYTES = 16;

    public static final int USUAL_MAX_MEGABYTES = 4;

    private GameFile() {}

    /** Parses and replays the whole of one game. */
    public static Reading read(byte[] bytes, Supplied supplied) throws BadFile {
        boolean large = bytes.length > USUAL_MAX_MEGABYTES << 20;
        if (large && !SgfWriter.mayHaveWritten(bytes)) {
            throw Quote.unplaced(USUAL_MAX_MEGABYTES).refuse(Problem.TOO_LARGE);
        }
        Reading reading = read(FileText.decode(bytes), supplied);
        if (reading.games() == 1) {
            if (large) {
                throw Quote.unplaced(USUAL_MAX_MEGABYTES).refuse(Problem.TOO_LARGE);
            }
            return reading;
        }
        List<Note> notes = new ArrayList<>(reading.notes());
        notes.add(0, Note.of(Note.Kind.ONE_OF_MANY, supplied.game(), reading.games()));
        return new Reading(reading.saved(), notes, reading.games(), true, reading.foreign());
    }

    private static Reading read(String text, Supplied supplied) throws BadFile {
        if (SgfReader.recognises(text)) {
            return SgfReader.read(text, supplied);
        }
        String plain = text.replace("\0", "");
        if (PsqReader.recognises(plain)) {
            return PsqReader.read(plain, supplied);
        }
        return PlayOkReader.recognises(plain) ? PlayOkReader.read(plain, supplied) : ListReader.read(plain, supplied);
    }
}
