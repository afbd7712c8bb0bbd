package tictactoe.console;

import java.util.List;
import tictactoe.console.input.Words;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.rules.Game;
import tictactoe.session.Round;
import tictactoe.session.Session;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/** Where the game is played: all that a command or a follower may look at. */
public record Table(Session session, View view, Language language) {

    public Round round() {
        return session.round();
    }

    public Game game() {
        return round().game();
    }

    public Messages messages() {
        return language.messages("game");
    }

    /** Asks a question, to which anything but yes is no. */
    public boolean confirm(String question) {
        view.draw(List.of(new Item.Line(question)));
        boolean yes = Words.is("yes", view.readAnswer(messages().get("prompt.confirm")));
        if (!yes) {
            view.draw(List.of(new Item.Line(messages().get("confirm.declined"))));
        }
        return yes;
    }

    /** Whether an unfinished game may be given up for another. Only a terminal asks. */
    public boolean mayDropGame() {
        return !view.isTerminal()
                || game().isOver()
                || game().lastMove().isEmpty()
                || confirm(messages().get("confirm.drop"));
    }
}
