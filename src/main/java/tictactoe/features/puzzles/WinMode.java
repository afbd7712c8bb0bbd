package tictactoe.features.puzzles;

import java.util.function.Consumer;
import tictactoe.core.game.Eligibility;
import tictactoe.core.loop.Session;
import tictactoe.lib.coach.puzzle.Puzzle;
import tictactoe.lib.coach.puzzle.PuzzleSolver;
import tictactoe.lib.coach.puzzle.Verdict;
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
        return session.text("puzzles.goal", puzzle.solver(), puzzle.moves());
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
        session.searchOrStop(
                progress -> PuzzleSolver.verdict(after.board(), puzzle.movesLeft(after)),
                verdict -> answer(move, after, verdict.orElse(new Verdict.Undecided())));
    }

    private void answer(Cell move, Game after, Verdict verdict) {
        if (verdict instanceof Verdict.Right right) {
            place(move);
            place(right.defence());
            if (game().isOver()) {
                // In misère the defender makes the last move.
                finish();
            } else {
                session.say("puzzles.right", puzzle.movesLeft(after));
            }
        } else if (verdict instanceof Verdict.Wrong wrong) {
            placeAndTakeBack(move);
            refute(move, wrong);
        } else {
            session.say("puzzles.undecided", report.name(move));
        }
    }

    private void refute(Cell move, Verdict.Wrong wrong) {
        Mark solver = puzzle.solver();
        String why = wrong.answer().isPass()
                ? session.text("puzzles.why.passes", solver, solver.opponent())
                : session.language()
                        .about("puzzles.why", wrong.why(), solver, solver.opponent(), report.name(wrong.answer()));
        report.showAnswerTo(game(), move, wrong.answer());
        session.say("puzzles.wrong", report.name(move), puzzle.movesLeft(game()), why);
    }

    /** A wrong move can end the game: in misère, or on the last free cell. */
    private void finish() {
        if (isSolved()) {
            session.say("puzzles.solved", puzzle.moves());
            endSolved();
        } else {
            round().limitEligibility(Eligibility.AIDED);
            session.say(game().outcome() == Outcome.DRAW ? "puzzles.drawn" : "puzzles.lost");
        }
    }

    @Override
    void showHint() {
        Game game = game();
        search(
                () -> PuzzleSolver.winningMove(game.board(), puzzle.movesLeft(game)),
                move -> hint(game, move, session.text("puzzles.hint.wins", puzzle.movesLeft(game))));
    }

    @Override
    void showAnswer(Game game) {
        search(
                () -> PuzzleSolver.solution(game, puzzle.movesLeft(game)),
                won -> report.solution(
                        game,
                        won.turns().stream()
                                .skip(game.moveNumber())
                                .map(turn -> turn.lastMove().orElse(Cell.PASS))
                                .toList()));
    }
}
