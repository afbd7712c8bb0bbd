package tictactoe.lib.engine.exact;

import java.util.Optional;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * Proves draws on boards of any size, by showing that each side can block every line of the other. A side that only
 * blocks is not hindered by an overline, but may be by a forbidden cell, so under renju nothing is proved.
 */
public final class DrawProver {
    /** A pairing without any search may take this fraction of a budget. */
    private static final int PAIRING_PARTS = 4;

    /** Where a side's lines weigh more than this together, a proof that they can be blocked is seldom in reach. */
    private static final long MAX_POTENTIAL = 2 * Potential.ONE;

    private DrawProver() {}

    /**
     * A draw that follows from the {@link Potential} of both sides, with no search and on a board of any size. Each
     * side only blocks, which an overline does not hinder, but a forbidden cell may.
     */
    public static Optional<Proof> byPotential(Board board) {
        if (board.variant().restricts(Mark.X)) {
            return Optional.empty();
        }
        OpenLines lines = new OpenLines(board);
        Mark opponent = board.toMove().opponent();
        boolean drawn = Potential.rulesOutAWin(lines.potential(board.toMove()), true)
                && Potential.rulesOutAWin(lines.potential(opponent), false);
        // Only an opponent without a line has no heaviest cell, and then any move draws.
        return drawn
                ? Optional.of(Proof.ofAnyLength(
                        board,
                        Outcome.DRAW,
                        lines.heaviestCell(opponent).orElse(board.emptyCells().get(0))))
                : Optional.empty();
    }

    /** Whether a draw is worth as much effort as a win. This only steers. */
    public static boolean isPromising(Board board) {
        OpenLines lines = new OpenLines(board);
        return !board.variant().restricts(Mark.X)
                && lines.potential(Mark.X) < MAX_POTENTIAL
                && lines.potential(Mark.O) < MAX_POTENTIAL;
    }

    /** Empty if the budget finds no such proof. A later call goes on from what the context's store has kept. */
    public static Optional<Proof> byBlocking(Board board, SearchContext context, Budget budget) {
        if (board.variant().restricts(Mark.X)) {
            return Optional.empty();
        }
        OpenLines lines = new OpenLines(board);
        BlockingSearch search = new BlockingSearch(lines.maxPerSide(), context, budget);
        WideLines own = numbered(lines, board, board.toMove());
        WideLines theirs = numbered(lines, board, board.toMove().opponent());
        return Budget.attempt(() -> {
            boolean cannotWin = search.blocks(own, 0) || search.isPaired(own, budget.size() / PAIRING_PARTS);
            int maxMoves = board.emptyCells().size();
            for (int depth = 1; !cannotWin && depth < maxMoves; depth++) {
                cannotWin = search.blocks(own, depth);
            }
            Optional<Cell> move = Optional.empty();
            if (cannotWin && theirs.lines().isEmpty()) {
                move = Optional.of(board.emptyCells().get(0));
            }
            for (int depth = 0; cannotWin && move.isEmpty() && depth < maxMoves; depth++) {
                move = search.reply(theirs, depth).map(board.rules().cells()::get);
            }
            return move.map(cell -> Proof.ofAnyLength(board, Outcome.DRAW, cell));
        });
    }

    private static WideLines numbered(OpenLines lines, Board board, Mark mark) {
        int columns = board.rules().columns();
        return new WideLines(lines.rowByRow(mark).stream()
                .map(line -> line.lacking().stream()
                        .mapToInt(cell -> (cell.row() - 1) * columns + cell.column() - 1)
                        .toArray())
                .toList());
    }
}
