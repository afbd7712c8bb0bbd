package tictactoe.features.match;

import java.nio.file.Files;
import tictactoe.core.text.CommandException;
import tictactoe.lib.format.sgf.SgfWriter;
import tictactoe.lib.storage.FileAccess;
import tictactoe.lib.storage.SaveFiles;
import tictactoe.rules.Mark;

/** The games of a match as one SGF collection, which grows as they end. No file is ever replaced. */
public final class GamesFile implements AutoCloseable {
    private final String name;
    private String target;
    private boolean started;

    /** Tries the name out, so that no game is played for a file that cannot be written. */
    public GamesFile(String name) throws CommandException {
        this.name = name;
        this.target = name;
        SaveFiles.requireSgfName(name);
        if (Files.exists(FileAccess.locate(name))) {
            throw new CommandException("match.save.exists", name);
        }
        FileAccess.append(name, new byte[0]);
    }

    /** Call before the game is reported. After a failure, the file still holds all earlier games, and opens. */
    public void add(Match match, MatchGame played) throws CommandException {
        if (!started && Files.exists(FileAccess.locate(name))) {
            target = SaveFiles.freeName();
        }
        started = true;
        String x = match.name(played.side(Mark.X));
        String o = match.name(played.side(Mark.O));
        FileAccess.append(target, SgfWriter.writeMatchGame(played.last(), x, o));
    }

    /** Fails if something else took the name during the first game, and says where the games went. */
    @Override
    public void close() throws CommandException {
        if (!target.equals(name)) {
            throw new CommandException("match.save.moved", name, target);
        }
    }
}
