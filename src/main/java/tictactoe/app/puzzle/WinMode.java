package tictactoe.app.puzzle;

import java.util.function.Consumer;
import tictactoe.app.Session;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.PuzzleSolver;
import tictactoe.coach.puzzle.Verdict;
import tictactoe.game.Credit;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** A "win in N". A right move is answered, and a wrong one is refuted and taken back. */
final class WinMode extends PuzzleMode {
    private final Puzzle puzzle;

    WinMode(Session session, Puzzle puzzle, Consumer<Ending> onEnd, Runnable setNext) {
        super(session, puzzle.game(), onEnd, setNext);
        this.puzzle = puzzle;
    }

    @Override
    String goal() {
        return report.text("goal", puzzle.solver(), puzzle.moves());
    }

    @Override
    boolean isSolved() {
        return game().outcome() == Outcome.winFor(puzzle.solver());
    }

    @Override
    void judge(Cell move) {
        Game after = game().play(move);
        if (after.isOver()) {
            place(move);
            finish();
            return;
        }
        Verdict verdict = session.view()
                .awaitOrCancel(progress -> PuzzleSolver.verdict(after.board(), puzzle.movesLeft(after)))
                .orElse(new Verdict.Undecided());
        if (verdict instanceof Verdict.Right right) {
            place(move);
            place(right.defence());
            if (game().isOver()) {
                // In misère the defender makes the last move.
                finish();
            } else {
                report.say("right", puzzle.movesLeft(after));
            }
        } else if (verdict instanceof Verdict.Wrong wrong) {
            placeAndTakeBack(move);
            refute(move, wrong);
        } else {
            report.say("undecided", report.name(move));
        }
    }

    private void refute(Cell move, Verdict.Wrong wrong) {
        Mark solver = puzzle.solver();
        String why = wrong.answer().isPass()
                ? report.text("why.passes", solver, solver.opponent())
                : session.messages("puzzle")
                        .about("why", wrong.why(), solver, solver.opponent(), report.name(wrong.answer()));
        report.showAnswerTo(game(), move, wrong.answer());
        report.say("wrong", report.name(move), puzzle.movesLeft(game()), why);
    }

    /** A wrong move can end the game: in misère, or on the last free cell. */
    private void finish() {
        if (isSolved()) {
            report.say("solved", puzzle.moves());
            endSolved();
        } else {
            round().limitCredit(Credit.AIDED);
            report.say(game().outcome() == Outcome.DRAW ? "drawn" : "lost");
        }
    }

    @Override
    void showHint() {
        Game game = game();
        search(() -> PuzzleSolver.winningMove(game.board(), puzzle.movesLeft(game)))
                .ifPresent(move -> report.hint(game, move, report.text("hint.wins", puzzle.movesLeft(game))));
    }

    @Override
    void showAnswer(Game game) {
        search(() -> PuzzleSolver.solution(game, puzzle.movesLeft(game)))
                .map(won -> won.turns().stream()
                        .skip(game.moveNumber())
                        .map(turn -> turn.lastMove().orElse(Cell.PASS))
                        .toList())
                .ifPresent(line -> report.solution(game, line));
    }
}
