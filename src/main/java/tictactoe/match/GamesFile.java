package tictactoe.match;

import java.nio.file.Files;
import tictactoe.format.sgf.SgfWriter;
import tictactoe.rules.Mark;
import tictactoe.storage.FileAccess;
import tictactoe.storage.SaveFiles;
import tictactoe.storage.StorageException;

/** The games of a match as one SGF collection, which grows as they end. No file is ever replaced. */
public final class GamesFile implements AutoCloseable {
    private final String name;
    private String target;
    private boolean started;

    /** Tries the name out, so that no game is played for a file that cannot be written. */
    public GamesFile(String name) throws StorageException {
        this.name = name;
        this.target = name;
        SaveFiles.requireSgfName(name);
        if (Files.exists(FileAccess.locate(name))) {
            throw new StorageException("match", "save.exists", name);
        }
        FileAccess.append(name, new byte[0]);
    }

    /** Call before the game is reported. After a failure, the file still holds all earlier games, and opens. */
    public void add(Match match, MatchGame played) throws StorageException {
        if (!started && Files.exists(FileAccess.locate(name))) {
            target = SaveFiles.freeName();
        }
        started = true;
        String x = match.name(played.side(Mark.X));
        String o = match.name(played.side(Mark.O));
        FileAccess.append(
                target,
                SgfWriter.writeMatchGame(
                        played.game(), played.swap2(), match.config().seed(), played.number(), x, o));
    }

    /** Fails if something else took the name during the first game, and says where the games went. */
    @Override
    public void close() throws StorageException {
        if (!target.equals(name)) {
            throw new StorageException("match", "save.moved", name, target);
        }
    }
}
