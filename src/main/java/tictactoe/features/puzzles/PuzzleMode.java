package tictactoe.features.puzzles;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.play.Narrator;
import tictactoe.core.play.PlayMode;
import tictactoe.core.text.CommandException;
import tictactoe.features.live.screen.LiveMode;
import tictactoe.features.live.screen.Panel;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** One puzzle of any kind, in a round of its own. A subclass judges the moves. */
abstract sealed class PuzzleMode implements LiveMode permits WinMode, DefenceMode {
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

    /** The positions in which a hint has nudged, so that the next one tells. */
    private final Set<Board> nudged = new HashSet<>();

    PuzzleMode(Session session, Game position, Consumer<Ending> onEnd, Runnable setNext) {
        this.session = session;
        this.onEnd = onEnd;
        this.setNext = setNext;
        narrator = new Narrator(session);
        report = new PuzzleReport(session);
        round = session.round()
                .replacement(position, Seats.of(1, position.board().toMove()));
        round.resume(Eligibility.UNAIDED);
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

    @Override
    public boolean isSeparateGame() {
        return true;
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
                    round, panel, screens.withMenu(screens.commands("help", "hint", "resign", "resume", "quit")));
        }
        List<Shortcut> footer = screens.withMenu(
                screens.afterEnter(session.text("live.next_puzzle"), "retry", "resume", "help", "quit"));
        return screens.of(round, isSolved() ? panel.withBanner(session.text("live.banner.solved")) : panel, footer)
                .asking(screens.promptAfterResult(), footer);
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("core.command.undo", Effect.CHANGES_GAME, Argument.OPTIONAL, this::undo),
                Command.of("core.command.redo", Effect.CHANGES_GAME, this::redo),
                Command.of("core.command.resign", Effect.MOVES, () -> ifOpen(this::resign))
                        .neverSuggested(),
                Command.of("coach.command.hint", Effect.HELPS, () -> ifOpen(this::showHint)),
                Command.of("puzzles.command.retry", Effect.CHANGES_GAME, Argument.OPTIONAL, argument -> restart()));
    }

    /** After the end, Enter or yes sets the next puzzle, and no quits. */
    @Override
    public boolean handle(Input input) {
        return isOver() && PlayMode.answerAfterResult(session, input, setNext);
    }

    @Override
    public void play(List<Cell> cells) {
        if (cells.size() > 1) {
            session.say("puzzles.moves.one_at_a_time");
        } else {
            ifOpen(() -> judge(cells.get(0)));
        }
    }

    /** On the live board, the first hint in a position only narrows the choice down. */
    void hint(Game game, Cell answer, String worth) {
        boolean nudges = session.view().style() == Style.LIVE && nudged.add(game.board());
        List<Cell> cells = nudges ? Nudge.cells(game.board(), answer) : List.of();
        if (cells.size() > 1) {
            report.nudge(game, cells);
        } else {
            report.hint(game, answer, worth);
        }
    }

    void place(Cell cell) {
        round.play(Move.of(cell));
        narrator.sayMove(round);
    }

    void placeAndTakeBack(Cell wrong) {
        place(wrong);
        session.attempt(() -> undo(""));
    }

    void endSolved() {
        end(round.eligibility() == Eligibility.UNAIDED ? Ending.SOLVED : Ending.SOLVED_WITH_HELP);
    }

    private void end(Ending ending) {
        if (!ended) {
            onEnd.accept(ending);
        }
        ended = true;
    }

    /** Says so if the search gives up, or is stopped. */
    <T> void search(Supplier<Optional<T>> search, Consumer<T> then) {
        session.searchOrStop(
                progress -> search.get(),
                found -> found.flatMap(answer -> answer).ifPresentOrElse(then, () -> session.say("puzzles.stopped")));
    }

    private void resign() {
        Game game = game();
        round.play(Move.End.resignation(game.board().toMove()));
        narrator.sayMove(round);
        end(Ending.GIVEN_UP);
        showAnswer(game);
    }

    /** The moves that led to the puzzle cannot be taken back. */
    private void undo(String argument) throws CommandException {
        Game before = game();
        PlayMode.repeatUndo(argument, () -> !round.tree().current().equals(start) && round.undo());
        narrator.sayUndo(before, round);
    }

    /** The move is judged again, so that redo cannot slip a wrong one in. */
    private void redo() {
        List<Node> next = round.tree().current().children();
        if (!next.isEmpty() && next.get(0).move() instanceof Move.Place place) {
            play(List.of(place.cell()));
        } else {
            session.say("core.refusal.nothing_to_redo");
        }
    }

    private void restart() {
        round.retryFrom(round.tree().gameAt(start));
        narrator.showBoard(game());
        session.say("puzzles.again");
    }

    private void ifOpen(Runnable action) {
        if (isOver()) {
            session.say("puzzles.over");
        } else {
            action.run();
        }
    }
}
