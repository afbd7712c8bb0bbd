package tictactoe.app.opening;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.game.Round;
import tictactoe.game.Swap2.Choice;
import tictactoe.game.Swap2.Stage;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Puts the opening of the round in play into words. */
record Swap2Text(Session session) {
    Stage stage() {
        return session.round().swap2().stage(game());
    }

    /** Whose turn it is and what they may do, or else who has which mark. */
    String announcement() {
        if (stage() != Stage.SETTLED) {
            return forWhoActs(stage().name().toLowerCase(Locale.ROOT));
        }
        boolean swapped = session.round().swap2().choices().contains(Choice.SWAP);
        return get(swapped ? "settled.swap" : "settled.keep", new Narrator(session).seats());
    }

    /** For the panel. */
    String status() {
        return forWhoActs(stage().choices().isEmpty() ? "status.place" : "status.choose");
    }

    String prompt() {
        String form = session.messages("game").about("prompt", session.notation());
        return stage().choices().isEmpty()
                ? get(
                        "prompt.place",
                        form,
                        game().moveNumber() + 1,
                        game().board().toMove())
                : session.messages("opening").about("prompt", stage(), form);
    }

    /** Takes the stones that the engine would add. */
    String hint(List<Cell> stones) {
        String key = Choice.of(stage(), stones)
                .map(Choice::id)
                .orElse(stage().choices().isEmpty() ? "place" : "keep");
        String separator = session.messages("game").get("list.separator");
        return get("hint." + key, stones.stream().map(session.labels()::cell).collect(Collectors.joining(separator)));
    }

    private String forWhoActs(String key) {
        Round round = session.round();
        Mark mark = game().board().toMove();
        if (round.computerToMove()) {
            return get(key + ".computer");
        }
        String name = new Narrator(session).name(mark);
        return get(key + (round.seats().people() == 1 ? ".you" : ".named"), name, game().moveNumber() + 1, mark);
    }

    private Game game() {
        return session.round().game();
    }

    String get(String key, Object... arguments) {
        return session.messages("opening").get(key, arguments);
    }
}
