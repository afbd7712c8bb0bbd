package tictactoe.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.Engine;
import tictactoe.engine.NodeLimit;
import tictactoe.engine.Value;
import tictactoe.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** What the coach asks of a search beyond a best move: winning chances, the length of wins, and other likely moves. */
public abstract sealed class Analyser permits GomokuAnalyser, TwistAnalyser {
    /** The move that looks best, and the {@link Value.Chance} that it gives the side to move. */
    public record Guess(Cell move, double chance) {}

    /** The highest chance that a guess may give, as only a proof is certain. */
    public static final double MAX_CHANCE = 0.99;

    static final long TABLE_BYTES = 32 << 20;

    /** For positions of this board's size and rule. */
    public static Analyser of(Board board) {
        return board.rule().isTwist() ? new TwistAnalyser() : new GomokuAnalyser(new Engine(board, TABLE_BYTES));
    }

    /** The nodes that its proofs and guesses have taken. */
    abstract long nodes();

    /** Whether so little is left to play that any result may be proved, and not only a forced win. */
    abstract boolean isSmall(Board board);

    abstract Optional<Proof> prove(Board board, NodeLimit limit);

    /** The best of the moves that keep a proof's result and, for a win, how it goes on. */
    abstract Advice advise(Board board, Proof known, NodeLimit limit);

    public abstract Guess guess(Board board, NodeLimit limit);

    /** Every legal move, the likeliest first. */
    abstract List<Cell> likelyMoves(Board board);

    /** The result of every legal move, if the exact search settles them all. */
    abstract Optional<Map<Cell, Outcome>> solveEveryMove(Board board, NodeLimit limit);

    /** The value of a move whose result is proved. The limit is for finding how soon the game ends. */
    abstract Value valueOf(Board board, Cell move, Outcome proved, NodeLimit limit);

    /** The mover's chance after a move. */
    final double chanceAfter(Board board, Cell move, NodeLimit limit) {
        Board after = board.play(move);
        return after.outcome().isOver()
                ? bounded(shareOf(board.toMove(), after.outcome()))
                : 1 - guess(after, limit).chance();
    }

    /** A result as a chance: 1 for the side's win, a half for a draw, 0 for its loss. */
    public static double shareOf(Mark mark, Outcome outcome) {
        return outcome.winner().map(winner -> winner == mark ? 1.0 : 0.0).orElse(0.5);
    }

    static double bounded(double chance) {
        return Math.max(1 - MAX_CHANCE, Math.min(MAX_CHANCE, chance));
    }
}
