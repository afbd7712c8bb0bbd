package tictactoe.console;

import java.util.List;
import tictactoe.notation.CellText;
import tictactoe.notation.TypedText;
import tictactoe.rules.Game;

/** Turns a typed line into a request. It never throws. */
final class RequestParser {
    private static final List<String> YES = List.of("y", "yes", "是");
    private static final List<String> NO = List.of("n", "no", "否");

    private final Messages messages;

    RequestParser(Messages messages) {
        this.messages = messages;
    }

    static boolean isYes(String line) {
        return YES.contains(TypedText.fold(line));
    }

    Request parse(String line, Game game) {
        if (LineSource.isTooLong(line)) {
            return new Request.Unclear(messages.get("input.too_long", LineSource.MAX_LENGTH));
        }
        String folded = TypedText.fold(line);
        if (folded.isEmpty()) {
            return new Request.Blank();
        }
        if (game.isOver() && (YES.contains(folded) || NO.contains(folded))) {
            return new Request.Order(YES.contains(folded) ? Command.NEW : Command.QUIT, "");
        }
        // Cells come first: on a wide board "q 2" is column 17, and must not end the game.
        CellText cell = CellText.parse(line, game.rules());
        if (cell instanceof CellText.Found found) {
            return new Request.Move(found.cell());
        }
        return command(TypedText.strip(line), game, (CellText.Problem) cell);
    }

    private Request command(String line, Game game, CellText.Problem asCell) {
        int end = wordEnd(line);
        String word = TypedText.fold(line.substring(0, end));
        String argument = TypedText.strip(line.substring(end));
        Command command = Command.named(word);
        if (command != null) {
            return argument.isEmpty() || command.takesArgument()
                    ? new Request.Order(command, argument)
                    : new Request.Unclear(messages.get("input.no_argument", word));
        }
        String meant = Command.nearMiss(word);
        if (meant != null) {
            return new Request.Unclear(
                    messages.get("input.near_miss", word, meant, game.rules().centre()));
        }
        return new Request.Unclear(
                game.isOver()
                        ? messages.get("refusal.game_over")
                        : messages.about("input", asCell, game.rules().centre()));
    }

    /** A word ends at a space, but Chinese needs no space between a command and its argument. */
    private static int wordEnd(String line) {
        for (Command command : Command.values()) {
            String chinese = command.words().get(1);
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
