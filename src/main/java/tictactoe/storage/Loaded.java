package tictactoe.storage;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.notation.SavedGame;
import tictactoe.notation.sgf.SgfException;
import tictactoe.notation.sgf.SgfReader;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/**
 * A round from a file.
 *
 * @param notes what the player should be told about it
 */
public record Loaded(Round round, List<String> notes, Saves.Seen file) {

    /**
     * Reads and replays a whole file, and changes nothing.
     *
     * @param fallback supplies the seed and the level if the file lacks them
     * @param winLength supplies the win length if the file lacks it; null means the default
     */
    public static Loaded read(String name, Round fallback, @Nullable Integer winLength, Language language)
            throws Failure {
        Disk disk = new Disk(language);
        Messages messages = language.messages("load");
        byte[] bytes = disk.read(name);
        Map<String, Level> levels = Stream.of(Level.values()).collect(Collectors.toMap(Level::id, level -> level));
        SgfReader.Reading reading;
        try {
            reading = SgfReader.read(bytes, winLength, levels.keySet());
        } catch (SgfException e) {
            throw new Failure(
                    messages.get("sgf", name, e.line(), e.column(), messages.about("sgf", e.problem(), e.subject())));
        }
        SavedGame saved = reading.saved();
        Round round = new Round(
                saved.game(),
                requireNonNullElse(saved.seed(), fallback.seed()),
                saved.round(),
                levels.getOrDefault(saved.level(), fallback.level()),
                Seating.withComputerOn(saved.computers()));
        List<String> notes = new ArrayList<>(List.of(messages.get("load.done", name)));
        if (reading.moreGames()) {
            notes.add(messages.get("load.more_games"));
        }
        if (reading.gameUnnamed()) {
            notes.add(messages.get("load.game_unnamed"));
        }
        return new Loaded(round, notes, new Saves.Seen(disk.locate(name), ByteBuffer.wrap(bytes), reading.holdsMore()));
    }
}
