package tictactoe.features.swap2;

import tictactoe.core.game.Round;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.Language;
import tictactoe.lib.players.Swap2;
import tictactoe.lib.players.Swap2.Choice;
import tictactoe.lib.players.Swap2.Stage;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Puts the opening of the round in play into words. */
record Swap2Text(Session session) {
    Stage stage() {
        return Swap2.stage(round().turn());
    }

    /** Whose turn it is and what they may do, or else who has which mark. */
    String announcement() {
        if (stage() != Stage.SETTLED) {
            return forWhoActs(Language.key("swap2", stage()));
        }
        boolean swapped = round().turn().steps().contains(Choice.SWAP);
        return session.text(swapped ? "swap2.settled.swap" : "swap2.settled.keep", new Narrator(session).seats());
    }

    /** For the panel. */
    String status() {
        return forWhoActs(stage().choices().isEmpty() ? "swap2.status.place" : "swap2.status.choose");
    }

    String prompt() {
        Game game = round().game();
        String form = session.text(session.presenter().moveForm(session.notation()) + ".prompt");
        return stage().choices().isEmpty()
                ? session.text(
                        "swap2.prompt.place",
                        form,
                        game.moveNumber() + 1,
                        game.board().toMove())
                : session.language().about("swap2.prompt", stage(), form);
    }

    private String forWhoActs(String key) {
        Game game = round().game();
        Mark mark = game.board().toMove();
        if (round().computerToMove()) {
            return session.text(key + ".computer");
        }
        String name = new Narrator(session).name(mark);
        return session.text(
                key + (round().seats().people() == 1 ? ".you" : ".named"), name, game.moveNumber() + 1, mark);
    }

    private Round round() {
        return session.table().round();
    }
}
