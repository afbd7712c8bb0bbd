package tictactoe.format.file;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import tictactoe.format.LoadOptions;
import tictactoe.format.sgf.SgfReader;
import tictactoe.format.sgf.SgfSection;
import tictactoe.format.sgf.SgfWriter;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.ParsedGame;

/** Reads a file of any format that we know, and tells the formats apart by content. */
public final class GameFile {
    private GameFile() {}

    /** Reads the stream to its end, and replays one game of it. */
    public static ParsedGame read(InputStream stream, LoadOptions options) throws IOException, InvalidFileException {
        BufferedInputStream in = new BufferedInputStream(stream);
        SgfSection first = SgfSection.read(in, 1);
        Optional<SgfSection> next = first.next(in);
        if (next.isEmpty()) {
            String text = first.text();
            ParsedGame parsed = SgfReader.recognises(text) ? SgfReader.read(first, options) : readOther(text, options);
            return parsed.games() == 1 ? parsed : parsed.asOneOf(options.game(), parsed.games());
        }
        int games = first.countGames();
        ParsedGame found = options.game() <= games ? SgfReader.read(first, options) : null;
        for (; next.isPresent(); next = next.get().next(in)) {
            int before = games;
            games += next.get().countGames();
            if (found == null && options.game() <= games) {
                found = SgfReader.read(next.get(), options.withGame(options.game() - before));
            }
        }
        InvalidFileException.requireGameAmong(options.game(), games);
        return requireNonNull(found).asOneOf(options.game(), games);
    }

    /** Writes every game of a file as part of an SGF collection. SGF is copied whole, with its names and comments. */
    public static void copyGames(InputStream stream, OutputStream out) throws IOException, InvalidFileException {
        BufferedInputStream in = new BufferedInputStream(stream);
        Optional<SgfSection> next = Optional.of(SgfSection.read(in, 1));
        for (; next.isPresent(); next = next.get().next(in)) {
            String text = next.get().text();
            if (SgfReader.recognises(text)) {
                out.write(next.get().forCollection());
            } else {
                convert(text, out);
            }
        }
    }

    private static void convert(String text, OutputStream out) throws IOException {
        int games = 1;
        for (int game = 1; game <= games; game++) {
            try {
                ParsedGame parsed = readOther(text, LoadOptions.DEFAULT.withGame(game));
                games = parsed.games();
                out.write(SgfWriter.write(parsed.round()));
            } catch (InvalidFileException noGame) {
                // What cannot be read as a game cannot be written as one.
            }
        }
    }

    private static ParsedGame readOther(String text, LoadOptions options) throws InvalidFileException {
        if (PsqReader.recognises(text)) {
            return PsqReader.read(text, options);
        }
        return PlayOkReader.recognises(text) ? PlayOkReader.read(text, options) : ListReader.read(text, options);
    }
}
