package tictactoe.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.format.LoadOptions;
import tictactoe.format.file.GameFile;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.ParsedGame;
import tictactoe.game.GameTree;
import tictactoe.game.Round;
import tictactoe.game.Seats;

/** Before a save drops a move, a comment or a name from {@code NAME.sgf}, its games go to {@code NAME-earlier.sgf}. */
final class EarlierGames {
    /** The checksums of files that were copied but not yet replaced, so that a second try makes no second copy. */
    private final Map<Path, Long> copied = new HashMap<>();

    /** Returns the name of the collection if the games are now in it. After an exception the file must stay. */
    Optional<String> keepDropped(String name, Round next) throws StorageException {
        Path path = FileAccess.locate(name);
        String collection = name.replaceFirst("(?i)\\.sgf$", "") + "-earlier.sgf";
        Long checksum = FileAccess.checksum(name);
        if (checksum.equals(copied.get(path)) || (wouldDrop(name, next) && copy(name, collection))) {
            copied.put(path, checksum);
            return Optional.of(collection);
        }
        return Optional.empty();
    }

    void replaced(Path path) {
        copied.remove(path);
    }

    private static boolean wouldDrop(String name, Round next) throws StorageException {
        ParsedGame old;
        try {
            old = LoadedGame.read(name, LoadOptions.DEFAULT).parsed();
        } catch (StorageException e) {
            // A damaged file, or a newer version's, may still hold games.
            return !(e.getCause() instanceof InvalidFileException invalid)
                    || invalid.problem() != InvalidFileException.Problem.UNKNOWN_FORMAT;
        }
        GameTree tree = old.round().tree();
        boolean blank = tree.isEmpty() && tree.root().comment().isEmpty();
        boolean goesOn = old.round().number() == next.number()
                && next.tree().containsAll(tree)
                && names(next).containsAll(names(old.round()));
        return old.holdsMore() || !(blank || goesOn);
    }

    private static List<String> names(Round round) {
        return round.seats().players().stream()
                .map(Seats.Seat::name)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** False if the file turns out to hold no game. */
    private static boolean copy(String name, String collection) throws StorageException {
        Path from = FileAccess.locate(name);
        Path to = FileAccess.locate(collection);
        boolean isNew = !Files.exists(to);
        try (InputStream in = Files.newInputStream(from)) {
            return AtomicFile.append(to, true, out -> {
                if (isNew) {
                    AtomicFile.takeOverAccess(from, to);
                }
                GameFile.copyGames(in, out);
            });
        } catch (InvalidFileException tooLarge) {
            throw new StorageException("disk", "save.too_large", name, SaveFiles.freeName());
        } catch (IOException e) {
            throw new StorageException("disk", "save.earlier_failed", name, FileAccess.unwritable(collection, e));
        }
    }
}
