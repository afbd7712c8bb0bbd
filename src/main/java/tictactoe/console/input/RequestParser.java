package tictactoe.console.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.Levenshtein;
import tictactoe.engine.Level;
import tictactoe.format.CellText;
import tictactoe.format.Notation;
import tictactoe.format.NumberText;
import tictactoe.format.TypedText;
import tictactoe.rules.Game;
import tictactoe.rules.Variant;
import tictactoe.text.LineSource;
import tictactoe.text.Messages;

/** Turns a typed line into a request. It never throws. */
public final class RequestParser {
    private final Messages messages;

    private final Notation notation;

    public RequestParser(Messages messages, Notation notation) {
        this.notation = notation;
        this.messages = messages;
    }

    public Request parse(String line, Game game) {
        if (LineSource.isTooLong(line)) {
            return new Request.Unclear(messages.get("input.too_long", LineSource.MAX_LENGTH));
        }
        if (TypedText.fold(line).isEmpty()) {
            return new Request.Blank();
        }
        // Cells come before commands: on a wide board "q 2" is column 17, and must not end the game.
        CellText cell = notation.read(line, game.rules());
        if (cell instanceof CellText.Found found) {
            return new Request.Move(List.of(found.cell()), found.lettered());
        }
        if (game.isOver() && Words.is("no", line)) {
            return new Request.Order(Command.QUIT, "");
        }
        if (game.isOver() && Words.is("yes", line)) {
            return new Request.Again();
        }
        return command(TypedText.strip(line))
                .or(() -> shorthand(line))
                .or(() -> new PastedMoves(messages, notation).read(line, game))
                .orElseGet(() -> unclear(line, game, (CellText.Problem) cell));
    }

    private Optional<Request> command(String line) {
        int end = wordEnd(line);
        String word = TypedText.fold(line.substring(0, end));
        String argument = TypedText.strip(line.substring(end));
        return Words.parse(Command.values(), word)
                .map(command -> argument.isEmpty() || command.takesArgument()
                        ? new Request.Order(command, argument)
                        : new Request.Unclear(messages.get("input.no_argument", word)));
    }

    /** A word ends at a space, but Chinese needs no space between a command and its argument. */
    private static int wordEnd(String line) {
        int end = 0;
        while (end < line.length() && !TypedText.isSpace(line.charAt(end))) {
            end++;
        }
        int longest = 0;
        for (Command command : Command.values()) {
            for (String word : Words.all(command)) {
                if (command.takesArgument() && Character.isIdeographic(word.charAt(0)) && line.startsWith(word)) {
                    longest = Math.max(longest, word.length());
                }
            }
        }
        return longest > 0 ? longest : end;
    }

    /** A level, a rule or a game, named without its command. A number alone is half a move. */
    private static Optional<Request> shorthand(String line) {
        if (Words.is("five_in_a_row", line)) {
            return Optional.of(new Request.Order(Command.SIZE, "15"));
        }
        if (Words.parse(Variant.values(), line).isPresent()) {
            return Optional.of(new Request.Order(Command.RULE, line));
        }
        return Words.parse(Level.values(), line)
                .filter(level -> NumberText.parse(line).isEmpty())
                .map(level -> new Request.Order(Command.LEVEL, line));
    }

    private Request unclear(String line, Game game, CellText.Problem asCell) {
        String word = TypedText.fold(line).split(" ", 2)[0];
        String example = notation.write(game.rules().centre(), game.rules());
        String whatToType = messages.about("input.type", notation);
        return new Request.Unclear(nearMiss(word)
                .map(meant -> messages.get("input.near_miss", word, meant, example))
                .orElse(
                        game.isOver()
                                ? messages.get("refusal.game_over")
                                : messages.about("input", asCell, example, whatToType)));
    }

    /** The command word that one slip of the finger turns into this word. A guess must never cost the game. */
    private static Optional<String> nearMiss(String typed) {
        return Stream.of(Command.values())
                .filter(command -> !command.endsTheGame())
                .flatMap(command -> Words.all(command).stream())
                .filter(word -> word.length() > 1 && typed.length() > 1 && Math.abs(word.length() - typed.length()) < 2)
                .filter(word -> Levenshtein.distance(typed, word) == 1)
                .findFirst();
    }
}
