package tictactoe.lib.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Round;
import tictactoe.core.text.CommandException;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.file.GameFile;
import tictactoe.lib.format.sgf.SectionReader;
import tictactoe.lib.format.sgf.SgfReader;
import tictactoe.lib.format.transcript.InvalidFileException;

/**
 * Keeps what a file holds and the save that replaces it lacks. The games of {@code NAME.sgf} are added to {@code
 * NAME-earlier.sgf}. A file that is not SGF, or cannot be read, is copied byte for byte to {@code NAME-earlier-N.EXT}.
 */
final class EarlierFiles {
    private enum Copy {
        GAMES,
        BYTES
    }

    private record Source(Path path, long checksum, Copy copy) {}

    /** Where files went that are not yet replaced, so that a second try makes no second copy. */
    private final Map<Source, String> copied = new HashMap<>();

    static String collection(String name) {
        return name.replaceFirst("(?i)\\.sgf$", "") + "-earlier.sgf";
    }

    /** Returns the names of the files that now hold it, if anything would be lost. After an exception it must stay. */
    List<String> keepDropped(String name, Round next) throws CommandException {
        Path path = FileAccess.locate(name);
        long checksum = FileAccess.checksum(name);
        List<String> places = new ArrayList<>();
        for (Copy copy : copiesNeeded(name, next)) {
            Source source = new Source(path, checksum, copy);
            if (!copied.containsKey(source)) {
                String place = copy == Copy.GAMES ? collection(name) : freeName(name);
                if (!copy(name, place, copy)) {
                    continue;
                }
                copied.put(source, place);
            }
            places.add(copied.get(source));
        }
        return places;
    }

    void replaced(Path path) {
        copied.keySet().removeIf(source -> source.path().equals(path));
    }

    private static List<Copy> copiesNeeded(String name, Round next) throws CommandException {
        LoadedGame old;
        try {
            old = LoadedGame.read(name, LoadOptions.DEFAULT);
        } catch (CommandException e) {
            if (e.getCause() instanceof InvalidFileException invalid
                    && invalid.problem() == InvalidFileException.Problem.TOO_LARGE) {
                throw tooLarge(name);
            }
            return List.of(Copy.BYTES);
        }
        if (!old.snapshot().isLossy()) {
            return isPartOf(old, next) ? List.of() : List.of(Copy.GAMES);
        }
        return isSgfThroughout(name) ? List.of(Copy.GAMES) : List.of(Copy.GAMES, Copy.BYTES);
    }

    private static boolean isPartOf(LoadedGame old, Round next) {
        GameTree tree = old.round().tree();
        boolean blank = tree.isEmpty() && new GameTree(tree.origin()).containsAll(tree);
        boolean goesOn = old.round().number() == next.number() && next.tree().containsAll(tree);
        return (blank || goesOn) && old.snapshot().namesAreIn(next);
    }

    private static boolean isSgfThroughout(String name) throws CommandException {
        try (InputStream in = Files.newInputStream(FileAccess.locate(name))) {
            for (SectionReader sections = new SectionReader(in); sections.hasNext(); ) {
                if (!new SgfReader(sections.next(), LoadOptions.DEFAULT).isSgf()) {
                    return false;
                }
            }
            return true;
        } catch (InvalidFileException tooLarge) {
            throw tooLarge(name);
        } catch (IOException e) {
            throw FileAccess.unreadable(name, e);
        }
    }

    private static String freeName(String name) {
        String stem = name.replaceFirst("\\.\\w+$", "");
        for (int number = 1; ; number++) {
            String free = stem + "-earlier-" + number + name.substring(stem.length());
            if (!Files.exists(FileName.toPath(free), LinkOption.NOFOLLOW_LINKS)) {
                return free;
            }
        }
    }

    /** False if there turns out to be nothing to copy. */
    private static boolean copy(String name, String place, Copy copy) throws CommandException {
        try (InputStream in = Files.newInputStream(FileAccess.locate(name))) {
            AtomicFile.Content<InvalidFileException> games = out -> GameFile.copyGames(in, out);
            return EarlierFiles.<InvalidFileException>append(name, place, copy == Copy.GAMES ? games : in::transferTo);
        } catch (InvalidFileException tooLarge) {
            throw tooLarge(name);
        } catch (IOException e) {
            throw new CommandException("saves.save.earlier_failed", name, FileAccess.unwritable(place, e));
        }
    }

    /** A new file is as private as the one that it keeps things for. */
    static <E extends Exception> boolean append(String name, String place, AtomicFile.Content<E> content)
            throws IOException, CommandException, E {
        Path from = FileAccess.locate(name);
        Path to = FileAccess.locate(place);
        boolean isNew = !Files.exists(to);
        return AtomicFile.append(to, true, out -> {
            if (isNew) {
                AtomicFile.takeOverAccess(from, to);
            }
            content.writeTo(out);
        });
    }

    private static CommandException tooLarge(String name) {
        return new CommandException("saves.save.too_large", name, SaveFiles.freeName());
    }
}
