package tictactoe.features.boards;

import java.util.List;
import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.UsageException;
import tictactoe.core.board.CellReading;
import tictactoe.core.board.Notation;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.rules.Variant;

/** {@code --size}, {@code --win}, {@code --rule} and {@code --notation}, their commands, and {@code pass}. */
public final class BoardsFeature implements Feature {
    private static final int SMALLEST_GOMOKU_BOARD = 9;

    private final BoardOptions options = new BoardOptions();
    private final NotationOption notation = new NotationOption();

    @Override
    public String name() {
        return "boards";
    }

    public BoardOptions options() {
        return options;
    }

    @Override
    public void register(CommandLine line, Launch launch) {
        line.addMixin("board", options).addMixin("notation", notation);
        launch.presenters().add(new GomokuPresenter(Variant.STANDARD));
        launch.presenters().add(new GomokuPresenter(Variant.RENJU));
    }

    @Override
    public Round configure(Round first, Launch launch) throws UsageException {
        launch.setNotation(notation.orUsual(launch.presenters().of(options.rule()), first.usesLetterNotation()));
        if (launch.isLoaded() && options.isOtherRule(first.game())) {
            launch.overruled().add("--rule");
        }
        return launch.isLoaded() ? first : first.replacement(options.start(), first.seats());
    }

    @Override
    public void install(Session session) {
        session.add(new BoardChoice(session, options).commands());
        session.add(List.of(new NotationCommand(session, notation).command(), new PassCommand(session).command()));
        session.listen(new Listener() {
            @Override
            public void cellTyped(CellReading.Found cell) {
                if (cell.lettered()
                        && session.presenter().takesAnyNotation()
                        && session.game().rules().longerSide() >= SMALLEST_GOMOKU_BOARD) {
                    mentionLetters(session);
                }
            }
        });
    }

    @Override
    public boolean servesGuests() {
        return true;
    }

    /** Tells someone in a terminal, once, that gomoku's books and programs count the rows the other way. */
    public static void mentionLetters(Session session) {
        if (session.notation() == Notation.ROWS && session.view().isTerminal() && session.isFirstTime("letters")) {
            session.say("boards.letters");
        }
    }

    /** Changes to letters, unless the player has chosen a notation. Returns whether that was a change. */
    public boolean suggestLetters(Session session) {
        boolean changes = notation.given == null && !notation.suggested;
        if (changes) {
            session.setNotation(Notation.LETTERS);
            notation.suggested = true;
        }
        return changes;
    }
}
