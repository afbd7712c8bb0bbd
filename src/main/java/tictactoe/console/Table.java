package tictactoe.console;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.console.input.Words;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.format.Notation;
import tictactoe.rules.Game;
import tictactoe.rules.Variant;
import tictactoe.session.Round;
import tictactoe.session.Session;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/** Where the game is played: all that a command or a follower may look at. */
public final class Table {
    private final Session session;
    private final View view;
    private final Language language;
    private Notation notation = Notation.ROWS;
    private @Nullable Variant chosenRule;
    private Opponent opponent = new Computer();
    private Opponent sparringPartner = opponent;
    private final LetterNote letterNote = new LetterNote(this);

    public Table(Session session, View view, Language language) {
        this.session = session;
        this.view = view;
        this.language = language;
    }

    public Session session() {
        return session;
    }

    public View view() {
        return view;
    }

    public Language language() {
        return language;
    }

    public Notation notation() {
        return notation;
    }

    public void setNotation(Notation chosen) {
        notation = chosen;
        view.label(chosen);
    }

    public LetterNote letterNote() {
        return letterNote;
    }

    /** Cells, rows and columns of the current board as the player sees them. */
    public Labels labels() {
        return new Labels(notation, game().rules());
    }

    /** The rule that the player has named, if any. It goes for a file that names none. */
    public @Nullable Variant chosenRule() {
        return chosenRule;
    }

    public void setChosenRule(@Nullable Variant chosen) {
        chosenRule = chosen;
    }

    /** Whoever has the computer's turns just now. */
    public Opponent opponent() {
        return session.isPractice() ? sparringPartner : opponent;
    }

    public void setOpponent(Opponent chosen) {
        opponent = chosen;
    }

    /** Takes the opponent's place during a practice. */
    public void setSparringPartner(Opponent chosen) {
        sparringPartner = chosen;
    }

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
                || session.isPractice()
                || game().isOver()
                || game().moveNumber() == 0
                || confirm(messages().get("confirm.drop"));
    }
}
