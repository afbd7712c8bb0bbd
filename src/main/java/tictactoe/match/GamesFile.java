package tictactoe.match;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.util.Set;
import tictactoe.format.SavedGame;
import tictactoe.format.sgf.SgfWriter;
import tictactoe.rules.Mark;
import tictactoe.storage.Disk;
import tictactoe.storage.Failure;
import tictactoe.storage.Saves;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/** The games of a match as one SGF collection. No file is ever replaced. */
public final class GamesFile {
    private final String name;
    private final Disk disk;
    private final Messages messages;
    private final ByteArrayOutputStream games = new ByteArrayOutputStream();

    /** Tries the name out, so that no long match is played for a file that cannot be written. */
    public GamesFile(String name, Language language) throws Failure {
        this.name = name;
        disk = new Disk(language);
        messages = language.messages("match");
        if (Files.exists(disk.locate(name))) {
            throw new Failure(messages.get("save.exists", name));
        }
        disk.write(name, new byte[0]);
        disk.locate(name).toFile().delete();
    }

    public void add(Match match, MatchGame played) {
        SavedGame saved = new SavedGame(played.game(), match.config().seed(), played.number(), null, Set.of());
        SgfWriter.Players players = new SgfWriter.Players(
                match.name(played.side(Mark.X)),
                match.name(played.side(Mark.O)),
                played.game().resigned().orElse(null));
        games.writeBytes(SgfWriter.write(saved, players));
    }

    /** Writes nothing if no game was finished. */
    public void write() throws Failure {
        if (games.size() == 0) {
            return;
        }
        if (Files.exists(disk.locate(name))) {
            String other = Saves.freeName();
            disk.write(other, games.toByteArray());
            throw new Failure(messages.get("save.moved", name, other));
        }
        disk.write(name, games.toByteArray());
    }
}
