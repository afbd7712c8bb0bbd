package tictactoe.lib.format.file;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.sgf.SectionReader;
import tictactoe.lib.format.sgf.SgfReader;
import tictactoe.lib.format.sgf.SgfSection;
import tictactoe.lib.format.sgf.SgfWriter;
import tictactoe.lib.format.transcript.GameSource;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.ParsedGame;

/** Reads a file of any format that we know, and tells the formats apart by content. */
public final class GameFile {
    /**
     * Some games of a file that follow each other.
     *
     * @param lines empty for a game that cannot be read
     */
    public record Page(List<Optional<String>> lines, int total) {}

    private interface Visitor {
        void visit(GameSource source, int game) throws InvalidFileException;
    }

    private final BufferedInputStream in;
    private final SectionReader sections;
    private final LoadOptions options;
    private int sectionsRead;
    private int games;

    private GameFile(InputStream stream, LoadOptions options) {
        this.in = new BufferedInputStream(stream);
        this.sections = new SectionReader(in);
        this.options = options;
    }

    /** Reads the stream to its end, and replays one game of it. */
    public static ParsedGame read(InputStream stream, LoadOptions options) throws IOException, InvalidFileException {
        GameFile file = new GameFile(stream, options);
        List<ParsedGame> found = new ArrayList<>();
        file.visit(1, (source, game) -> found.add(source.read(game)));
        boolean alone = file.games == 1 && file.sectionsRead <= 1;
        return alone ? found.get(0) : found.get(0).asOneOf(options.game(), file.games);
    }

    /** Describes up to {@code count} games, from the one that the options name. The others are only counted. */
    public static Page readPage(
            InputStream stream, LoadOptions options, int count, Function<ParsedGame, String> describe)
            throws IOException, InvalidFileException {
        GameFile file = new GameFile(stream, options);
        List<Optional<String>> lines = new ArrayList<>();
        List<InvalidFileException> faults = new ArrayList<>();
        file.visit(count, (source, game) -> {
            try {
                lines.add(Optional.of(describe.apply(source.read(game))));
            } catch (InvalidFileException fault) {
                lines.add(Optional.empty());
                faults.add(fault);
            }
        });
        if (faults.size() == file.games) {
            throw faults.get(0);
        }
        return new Page(lines, file.games);
    }

    private void visit(int count, Visitor visitor) throws IOException, InvalidFileException {
        GameSource source;
        do {
            source = sectionsRead == 0 && RenLibReader.recognises(in) ? RenLibReader.of(in, options) : nextSection();
            int first = options.game() - games;
            for (int game = Math.max(1, first); game - first < count && source.has(game); game++) {
                visitor.visit(source, game);
            }
            games += source.count();
        } while (sections.hasNext());
        if (options.game() > games) {
            source.requireWhole();
        }
        InvalidFileException.requireGameAmong(options.game(), games);
    }

    private GameSource nextSection() throws IOException, InvalidFileException {
        SgfSection section = sections.next();
        SgfReader sgf = new SgfReader(section, options);
        return ++sectionsRead > 1 || sections.hasNext() || sgf.isSgf() ? sgf : plainText(section, options);
    }

    private static GameSource plainText(SgfSection section, LoadOptions options) {
        PlainText text = new PlainText(section.bytes());
        GameSource games = readerOf(text, options);
        return new GameSource() {
            @Override
            public int count() {
                return games.count();
            }

            @Override
            public ParsedGame read(int game) throws InvalidFileException {
                ParsedGame parsed = games.read(game);
                text.note().ifPresent(parsed.notes()::add);
                return parsed;
            }
        };
    }

    private static GameSource readerOf(PlainText text, LoadOptions options) {
        if (PsqReader.recognises(text.certain())) {
            return game -> PsqReader.read(text, options);
        }
        if (PlayOkReader.recognises(text.certain())) {
            return new PlayOkReader(text, options);
        }
        Diagram diagram = new Diagram(text);
        return diagram.isFound() ? game -> DiagramReader.read(diagram, options) : ListReader.of(text, options);
    }

    /** Writes every game of a file as part of an SGF collection. SGF is copied whole, with all that we do not read. */
    public static void copyGames(InputStream stream, OutputStream out) throws IOException, InvalidFileException {
        GameFile file = new GameFile(stream, LoadOptions.DEFAULT);
        if (RenLibReader.recognises(file.in)) {
            convert(RenLibReader.of(file.in, file.options), out);
        }
        while (file.sections.hasNext()) {
            SgfSection section = file.sections.next();
            if (new SgfReader(section, file.options).isSgf()) {
                out.write(section.forCollection());
            } else {
                convert(plainText(section, file.options), out);
            }
        }
    }

    private static void convert(GameSource source, OutputStream out) throws IOException {
        for (int game = 1; source.has(game); game++) {
            try {
                out.write(SgfWriter.write(source.read(game).round()));
            } catch (InvalidFileException noGame) {
                // What cannot be read as a game cannot be written as one.
            }
        }
    }
}
