package tictactoe.lib.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.lib.engine.Engine;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.lib.engine.Value;
import tictactoe.lib.engine.core.Proof;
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
        return board.rule().isTwist() ? new TwistAnalyser(board) : new GomokuAnalyser(new Engine(board, TABLE_BYTES));
    }

    /** The nodes that its proofs and guesses have taken. */
    abstract long nodes();

    /** Whether so little is left to play that any result may be proved, and not only a forced win. */
    abstract boolean isSmall(Board board);

    abstract Optional<Proof> prove(Board board, NodeLimit limit);

    /** A proof that {@link #prove} may run out of nodes for, and that must not be missed. */
    Optional<Proof> shortWin(Board board) {
        return Optional.empty();
    }

    /**
     * The best move, if its result can be proved. A hint, an analysis and a review all ask a new analyser this first,
     * so they agree. {@code effort} multiplies the limits.
     */
    final Optional<Advice> provedAdvice(Board board, int effort) {
        NodeLimit medium = NodeLimit.MEDIUM.times(effort);
        NodeLimit large = NodeLimit.LARGE.times(effort);
        Optional<Proof> proof = isSmall(board)
                ? prove(board, large).or(() -> shortWin(board))
                : shortWin(board)
                        .or(() -> prove(board, NodeLimit.SMALL))
                        .or(() -> prove(
                                board,
                                forALongWin(board, guess(board, medium).chance())
                                        .times(effort)));
        return proof.map(found -> advise(board, found, large));
    }

    /** What a hint spends on a proof at this estimated chance. Where there is none to find, the player waits it out. */
    NodeLimit forALongWin(Board board, double chance) {
        return isLopsided(chance) ? NodeLimit.LARGE : NodeLimit.MEDIUM;
    }

    /** The move for a hint that has no proof. */
    abstract Cell bestGuess(Board board);

    /** The best of the moves that keep a proof's result and, for a win, how it goes on. */
    abstract Advice advise(Board board, Proof known, NodeLimit limit);

    public abstract Guess guess(Board board, NodeLimit limit);

    /** Every legal move, the likeliest first. */
    abstract List<Cell> likelyMoves(Board board);

    /** The result of every legal move, if the exact search settles them all. */
    abstract Optional<Map<Cell, Outcome>> solveEveryMove(Board board, NodeLimit limit);

    /** The same win, with as few plies as the limit can prove. Only its length is used, and not its move. */
    abstract Proof measure(Board board, Proof win, NodeLimit limit);

    /** The value of a move whose result is proved. The limit is for finding how soon the game ends. */
    final Value valueOf(Board board, Cell move, Outcome proved, NodeLimit limit) {
        if (proved == Outcome.DRAW) {
            return new Value.Draw();
        }
        Board after = board.after(move);
        Proof rest = after.outcome().isOver()
                ? new Proof(proved, move, 0, true)
                : measure(after, Proof.ofAnyLength(after, proved, move), limit);
        // The count is of the side that makes the last move: the winner, or in misère the loser.
        int moves = rest.plies() / 2 + 1;
        return proved == Outcome.winFor(board.toMove())
                ? new Value.Win(moves, rest.shortest())
                : new Value.Loss(moves, rest.shortest());
    }

    /** Advice on a proved move. For a win, the limit is for finding how long it takes. */
    final Advice advice(Board board, Proof proof, List<Cell> line, NodeLimit limit) {
        Value.Win win = null;
        if (proof.outcome() == Outcome.winFor(board.toMove())) {
            win = proof.shortest()
                    ? new Value.Win((proof.plies() + 1) / 2, true)
                    : (Value.Win) valueOf(board, proof.move(), proof.outcome(), limit);
            int shown = (line.size() + 1) / 2;
            win = win.shortest() || win.moves() >= shown ? win : new Value.Win(shown, false);
        }
        return new Advice(board, proof.move(), proof.outcome(), proof.onlyMove(), line, win);
    }

    /** The mover's chance after a move. */
    final double chanceAfter(Board board, Cell move, NodeLimit limit) {
        Board after = board.after(move);
        return after.outcome().isOver()
                ? bounded(shareOf(board.toMove(), after.outcome()))
                : 1 - guess(after, limit).chance();
    }

    /** A result as a chance: 1 for the side's win, a half for a draw, 0 for its loss. */
    public static double shareOf(Mark mark, Outcome outcome) {
        return outcome.winner().map(winner -> winner == mark ? 1.0 : 0.0).orElse(0.5);
    }

    /** Whether one side stands so well that a proof is worth seeking. */
    static boolean isLopsided(double chance) {
        return Math.abs(chance - 0.5) > 0.3;
    }

    static double bounded(double chance) {
        return Math.max(1 - MAX_CHANCE, Math.min(MAX_CHANCE, chance));
    }
}
