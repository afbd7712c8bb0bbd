package tictactoe.app.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tictactoe.app.Command;
import tictactoe.app.Mode;
import tictactoe.app.Narrator;
import tictactoe.app.Screens;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.game.Credit;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Panel;
import tictactoe.ui.Screen;
import tictactoe.ui.Shortcut;

/** One puzzle of any kind, in a round of its own. A subclass judges the moves. */
abstract sealed class PuzzleMode implements Mode permits WinMode, DefenceMode {
    enum Ending {
        SOLVED,
        SOLVED_WITH_HELP,
        GIVEN_UP
    }

    final Session session;
    final PuzzleReport report;
    private final Narrator narrator;
    private final Round round;
    private final Node start;
    private final Consumer<Ending> onEnd;
    private final Runnable setNext;

    /** Only the first ending counts, so that undo cannot solve a puzzle twice. */
    private boolean ended;

    PuzzleMode(Session session, Game position, Consumer<Ending> onEnd, Runnable setNext) {
        this.session = session;
        this.onEnd = onEnd;
        this.setNext = setNext;
        narrator = new Narrator(session);
        report = new PuzzleReport(session);
        round = session.round()
                .replacement(position, Seats.of(1, position.board().toMove()));
        round.resume(Credit.UNAIDED);
        start = round.tree().current();
    }

    /** The task, in one line. */
    abstract String goal();

    abstract boolean isSolved();

    /** Answers a legal move while the puzzle is open. */
    abstract void judge(Cell move);

    abstract void showHint();

    /** From the position in which the player gave up. */
    abstract void showAnswer(Game game);

    @Override
    public Round round() {
        return round;
    }

    private boolean isOver() {
        return game().isOver() || isSolved();
    }

    @Override
    public Screen screen() {
        Screens screens = new Screens(session);
        Panel panel = screens.taskPanel(round, goal());
        if (!isOver()) {
            return screens.of(
                    round, panel, screens.withMenu(screens.commands("help", "hint", "resign", "new", "quit")));
        }
        List<Shortcut> footer =
                screens.withMenu(screens.afterEnter(screens.text("next_puzzle"), "retry", "new", "help", "quit"));
        return screens.of(round, isSolved() ? panel.withBanner(screens.text("banner.solved")) : panel, footer)
                .asking(session.messages("game").get("prompt.over"), footer);
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("undo", Command.Argument.OPTIONAL, this::undo),
                Command.of("redo", this::redo),
                Command.of("resign", () -> ifOpen(this::resign)).neverSuggested(),
                Command.of("hint", () -> ifOpen(this::hint)),
                Command.of("retry", Command.Argument.OPTIONAL, argument -> restart()));
    }

    /** After the end, Enter or yes sets the next puzzle, and no quits. */
    @Override
    public boolean handle(Input input) {
        if (isOver() && Words.isYes(input)) {
            setNext.run();
            return true;
        }
        if (isOver() && input instanceof Input.Line line && Words.is("no", line.text())) {
            session.quit();
            return true;
        }
        return false;
    }

    @Override
    public void play(List<Cell> cells) {
        if (cells.size() > 1) {
            report.say("moves.one_at_a_time");
        } else {
            ifOpen(() -> judge(cells.get(0)));
        }
    }

    void place(Cell cell) {
        round.play(Move.of(cell));
        narrator.sayMove(round);
    }

    void placeAndTakeBack(Cell wrong) {
        place(wrong);
        undo("");
    }

    void endSolved() {
        end(round.credit() == Credit.UNAIDED ? Ending.SOLVED : Ending.SOLVED_WITH_HELP);
    }

    private void end(Ending ending) {
        if (!ended) {
            onEnd.accept(ending);
        }
        ended = true;
    }

    /** Empty, with a message, if the search gave up or was stopped. */
    <T> Optional<T> search(Supplier<Optional<T>> search) {
        Optional<T> found =
                session.view().awaitOrCancel(progress -> search.get()).flatMap(Function.identity());
        if (found.isEmpty()) {
            report.say("stopped");
        }
        return found;
    }

    private void resign() {
        Game game = game();
        round.play(new Move.Resign(game.board().toMove()));
        narrator.sayMove(round);
        end(Ending.GIVEN_UP);
        showAnswer(game);
    }

    private void hint() {
        round.limitCredit(Credit.AIDED);
        showHint();
    }

    /** The moves that led to the puzzle cannot be taken back. */
    private void undo(String argument) {
        narrator.undo(round, argument, () -> !round.tree().current().equals(start) && round.undo());
    }

    /** The move is judged again, so that redo cannot slip a wrong one in. */
    private void redo() {
        List<Node> next = round.tree().current().children();
        if (!next.isEmpty() && next.get(0).move() instanceof Move.Place place) {
            play(List.of(place.cell()));
        } else {
            session.say(session.messages("game").get("refusal.nothing_to_redo"));
        }
    }

    private void restart() {
        round.retryFrom(start);
        narrator.showBoard(game());
        report.say("again");
    }

    private void ifOpen(Runnable action) {
        if (isOver()) {
            report.say("over");
        } else {
            action.run();
        }
    }
}
