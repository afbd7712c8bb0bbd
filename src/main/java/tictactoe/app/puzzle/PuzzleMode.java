package tictactoe.app.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import tictactoe.app.Command;
import tictactoe.app.Mode;
import tictactoe.app.Narrator;
import tictactoe.app.Screens;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.PuzzleSolver;
import tictactoe.coach.puzzle.Verdict;
import tictactoe.game.Credit;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;
import tictactoe.ui.Input;
import tictactoe.ui.Panel;
import tictactoe.ui.Screen;

/** One puzzle, in a round of its own. A right move is answered, and a wrong one is refuted and taken back. */
final class PuzzleMode implements Mode {
    private final Session session;
    private final Puzzle puzzle;
    private final PuzzleCommand puzzles;
    private final Narrator narrator;
    private final PuzzleReport report;
    private final Round round;
    private final Node start;

    /** Only the first ending counts, so that undo cannot solve a puzzle twice. */
    private boolean ended;

    PuzzleMode(Session session, Puzzle puzzle, PuzzleCommand puzzles) {
        this.session = session;
        this.puzzle = puzzle;
        this.puzzles = puzzles;
        narrator = new Narrator(session);
        report = new PuzzleReport(session, puzzle);
        round = session.round().replacement(puzzle.game(), Seats.of(1, puzzle.solver()));
        round.resume(Credit.UNAIDED);
        start = round.tree().current();
    }

    @Override
    public Round round() {
        return round;
    }

    @Override
    public Screen screen() {
        Screens screens = new Screens(session);
        Panel panel = screens.taskPanel(round, report.text("goal", puzzle.solver(), puzzle.moves()));
        if (!game().isOver()) {
            return screens.of(round, panel, screens.commands("menu", "help", "hint", "resign", "new", "quit"));
        }
        return screens.of(
                round,
                game().outcome() == Outcome.winFor(puzzle.solver())
                        ? panel.withBanner(screens.text("banner.solved"))
                        : panel,
                screens.afterEnter(screens.text("next_puzzle"), "menu", "retry", "new", "help", "quit"));
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("undo", Command.Argument.OPTIONAL, this::undo),
                Command.of("redo", this::redo),
                Command.of("resign", this::resign).neverSuggested(),
                Command.of("hint", this::hint),
                Command.of("retry", Command.Argument.OPTIONAL, argument -> restart()));
    }

    /** After the end, Enter or yes sets the next puzzle, and no quits. */
    @Override
    public boolean handle(Input input) {
        if (game().isOver() && Words.isYes(input)) {
            puzzles.set("");
            return true;
        }
        if (game().isOver() && input instanceof Input.Line line && Words.is("no", line.text())) {
            session.quit();
            return true;
        }
        return false;
    }

    @Override
    public void play(List<Cell> cells) {
        Game after = game().play(cells.get(0));
        if (cells.size() > 1) {
            report.say("moves.one_at_a_time");
        } else if (after.isOver()) {
            play(Move.last(after));
            finish();
        } else {
            answer(
                    after,
                    session.view()
                            .awaitOrCancel(progress -> PuzzleSolver.verdict(after.board(), puzzle.movesLeft(after)))
                            .orElse(new Verdict.Undecided()));
        }
    }

    private void answer(Game after, Verdict verdict) {
        if (verdict instanceof Verdict.Right right) {
            play(Move.last(after));
            play(new Move.Place(right.defence()));
            if (game().isOver()) {
                // In misère the defender makes the last move.
                finish();
            } else {
                report.say("right", puzzle.movesLeft(after));
            }
        } else if (verdict instanceof Verdict.Wrong wrong) {
            play(Move.last(after));
            undo("");
            report.wrong(after, wrong);
        } else {
            report.say("undecided", session.labels().cell(after.lastMove().orElseThrow()));
        }
    }

    private void play(Move move) {
        round.play(move);
        narrator.sayMove(round);
    }

    /** A wrong move can end the game: in misère, or where it leaves X in renju only forbidden cells. */
    private void finish() {
        if (game().outcome() != Outcome.winFor(puzzle.solver())) {
            round.limitCredit(Credit.AIDED);
            report.say(game().outcome() == Outcome.DRAW ? "drawn" : "lost");
            return;
        }
        if (!ended) {
            puzzles.solved(puzzle, round.credit() == Credit.UNAIDED);
        }
        ended = true;
        report.say("solved", puzzle.moves());
    }

    private void resign() {
        if (refuseIfOver()) {
            return;
        }
        Game game = game();
        play(new Move.Resign(puzzle.solver()));
        if (!ended) {
            puzzles.givenUp(puzzle);
        }
        ended = true;
        solution(game).ifPresent(line -> report.solution(game, line));
    }

    private void hint() {
        if (refuseIfOver()) {
            return;
        }
        round.limitCredit(Credit.AIDED);
        Game game = game();
        search(() -> PuzzleSolver.winningMove(game.board(), puzzle.movesLeft(game)))
                .ifPresent(move -> report.hint(game, move));
    }

    private Optional<List<Cell>> solution(Game game) {
        return search(() -> PuzzleSolver.solution(game, puzzle.movesLeft(game)))
                .map(won -> won.moves().subList(game.moves().size(), won.moves().size()));
    }

    /** Empty, with a message, if the search gave up or was stopped. */
    private <T> Optional<T> search(Supplier<Optional<T>> search) {
        Optional<T> found =
                session.view().awaitOrCancel(progress -> search.get()).flatMap(Function.identity());
        if (found.isEmpty()) {
            report.say("stopped");
        }
        return found;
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

    private boolean refuseIfOver() {
        if (game().isOver()) {
            report.say("over");
        }
        return game().isOver();
    }
}
