package tictactoe.console.coaching;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.coach.Review.Finding;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.format.TypedText;
import tictactoe.rules.Game;
import tictactoe.session.Action;
import tictactoe.session.Round;
import tictactoe.session.Seating;

/** {@code retry [N]}: goes on from before a mistake, or from before move N. */
record Retry(Table table, List<Finding> findings) {
    Reply from(String argument) {
        Phrases phrases = new Phrases(table);
        String number = TypedText.fold(argument);
        Optional<Game> after = number.isEmpty() ? mistake() : move(number);
        if (after.isEmpty()) {
            int moves = table.game().moveNumber();
            return Reply.say(
                    moves == 0
                            ? table.messages().get("refusal.no_moves")
                            : phrases.get(number.isEmpty() ? "retry.no_mistake" : "retry.which", moves));
        }
        if (!table.mayDropGame()) {
            return Reply.NOTHING;
        }
        Game before = after.get().previous().orElseThrow();
        return Reply.act(goOnFrom(before))
                .andSay(List.of(phrases.get("retry.done", after.get().moveNumber(), phrases.lastMove(after.get()))));
    }

    /** The game just after the finding on show, or else after the first. */
    private Optional<Game> mistake() {
        return findings.stream()
                .filter(finding -> table.view().branch().equals(Optional.of(finding.before())))
                .findFirst()
                .or(() -> findings.stream().findFirst())
                .map(Finding::after);
    }

    /** The reviewed game comes first, as the game on the board may itself be a retry. */
    private Optional<Game> move(String number) {
        return Stream.concat(findings.stream().map(Finding::after), table.game().turns().stream())
                .filter(turn -> number.equals(String.valueOf(turn.moveNumber())))
                .findFirst();
    }

    /** Someone who plays the computer takes the side that went wrong. */
    private Action goOnFrom(Game game) {
        Round round = table.round().with(game);
        return table.session().isPractice()
                ? new Action.Practise(game)
                : new Action.Load(round.with(
                        Seating.of(round.seating().people(), game.board().toMove())));
    }
}
