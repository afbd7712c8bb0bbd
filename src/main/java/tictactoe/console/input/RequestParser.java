package tictactoe.console.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.Levenshtein;
import tictactoe.notation.CellText;
import tictactoe.notation.Notation;
import tictactoe.notation.TypedText;
import tictactoe.rules.Game;
import tictactoe.text.Language;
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
            return new Request.Move(List.of(found.cell()));
        }
        if (game.isOver() && (Words.is("yes", line) || Words.is("no", line))) {
            return new Request.Order(Words.is("yes", line) ? Command.NEW : Command.QUIT, "");
        }
        return command(TypedText.strip(line), game, (CellText.Problem) cell);
    }

    private Request command(String line, Game game, CellText.Problem asCell) {
        int end = wordEnd(line);
        String word = TypedText.fold(line.substring(0, end));
        String argument = TypedText.strip(line.substring(end));
        Optional<Command> command = Words.parse(Command.values(), word);
        if (command.isPresent()) {
            return argument.isEmpty() || command.get().takesArgument()
                    ? new Request.Order(command.get(), argument)
                    : new Request.Unclear(messages.get("input.no_argument", word));
        }
        String example = notation.write(game.rules().centre(), game.rules());
        return new Request.Unclear(nearMiss(word)
                .map(meant -> messages.get("input.near_miss", word, meant, example))
                .orElse(game.isOver() ? messages.get("refusal.game_over") : messages.about("input", asCell, example)));
    }

    /** The command word that one slip of the finger turns into this word. */
    private static Optional<String> nearMiss(String typed) {
        return Stream.of(Command.values())
                .flatMap(command -> Words.all(command).stream())
                .filter(word -> word.length() > 1 && typed.length() > 1 && Math.abs(word.length() - typed.length()) < 2)
                .filter(word -> Levenshtein.distance(typed, word) == 1)
                .findFirst();
    }

    /** A word ends at a space, but Chinese needs no space between a command and its argument. */
    private static int wordEnd(String line) {
        for (Command command : Command.values()) {
            String chinese = Words.of(command, Language.ZH);
            if (command.takesArgument() && line.startsWith(chinese)) {
                return chinese.length();
            }
        }
        int end = 0;
        while (end < line.length() && !TypedText.isSpace(line.charAt(end))) {
            end++;
        }
        return end;
    }
}
