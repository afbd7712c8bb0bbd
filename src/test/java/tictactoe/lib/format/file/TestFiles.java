package tictactoe.lib.format.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import tictactoe.core.board.Notation;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Files for tests, written as text. */
public final class TestFiles {
    private TestFiles() {}

    public static LoadOptions supplying(int game, Integer winLength, Variant variant) {
        return new LoadOptions(game, null, null, winLength, variant, 0, Level.RANDOM);
    }

    public static ParsedGame read(byte[] bytes) throws InvalidFileException {
        return read(bytes, LoadOptions.DEFAULT);
    }

    public static ParsedGame read(byte[] bytes, LoadOptions options) throws InvalidFileException {
        try {
            return GameFile.read(new ByteArrayInputStream(bytes), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All that a save holds of a round, as a value to compare. */
    public static List<Object> contents(Round round) {
        GameTree tree = round.tree();
        return List.of(
                tree.origin(),
                tree.root().comment(),
                moves(tree.root()),
                tree.gameAt(tree.end()),
                tree.game(),
                round.seed(),
                round.number(),
                LevelPlayer.levelOf(round),
                round.seats(),
                round.id());
    }

    private static List<Object> moves(Node node) {
        return node.children().stream()
                .<Object>map(child -> List.of(child.move(), child.comment(), moves(child)))
                .toList();
    }

    public static ParsedGame read(String text) throws InvalidFileException {
        return read(text, LoadOptions.DEFAULT);
    }

    public static ParsedGame read(String text, LoadOptions options) throws InvalidFileException {
        return read(text.getBytes(UTF_8), options);
    }

    public static Game game(String text) throws InvalidFileException {
        return read(text).round().game();
    }

    public static List<Note.Kind> notes(String text) throws InvalidFileException {
        return read(text).notes().stream().map(Note::kind).toList();
    }

    public static InvalidFileException refusal(String text) {
        return catchThrowableOfType(InvalidFileException.class, () -> read(text));
    }

    /** The moves and comments below a node, such as {@code h8{good}(i9)(j7)}. */
    public static String outline(Node node) {
        String form = node.children().size() > 1 ? "(%s%s)" : " %s%s";
        return (node.comment().isEmpty() ? "" : "{" + node.comment() + "}")
                + node.children().stream()
                        .map(child -> form.formatted(word(child.move()), outline(child)))
                        .collect(Collectors.joining());
    }

    private static String word(Move move) {
        return move instanceof Move.Place place
                ? Notation.LETTERS.write(place.cell(), Rules.of(15, 15))
                : move.getClass().getSimpleName();
    }

    public static String outline(ParsedGame parsed) {
        return outline(parsed.round().tree().root()).strip();
    }
}
