package tictactoe.lib.engine.exact;

import java.util.List;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** The exact search for boards on which an extra mark never hurts its owner. There a position is just a {@link Hypergraph}. */
final class HypergraphSearch implements ExactSearch {
    private final CellBits bits;
    private final Budget budget;
    private final Hypergraph graph;
    private final ProofNumberSearch search;

    /** For the given board and all that follow from it. */
    HypergraphSearch(Board board, CellBits bits, SearchContext context, Budget budget) {
        this.bits = bits;
        this.budget = budget;
        int capacity = new OpenLines(board).maxPerSide();
        graph = new Hypergraph(capacity);
        search = new ProofNumberSearch(bits.symmetries(), capacity, context, budget);
    }

    @Override
    public boolean wins(Board board, Mark attacker, int moves) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.winFor(attacker);
        }
        budget.spend(board.rules().cellCount());
        OpenLines lines = new OpenLines(board);
        boolean attacking = board.toMove() == attacker;
        // First against a defender whose own lines do not count. That game is far smaller, and a "no" there is sound
        // for the real one, as lines of its own only help the defender.
        fill(graph.attack, lines.rowByRow(attacker), moves);
        graph.defence.clear();
        if (!search.attackerWins(graph, attacking, moves)) {
            return false;
        }
        budget.spend(board.rules().cellCount());
        fill(graph.defence, lines.of(attacker.opponent()), ANY_LENGTH);
        return search.attackerWins(graph, attacking, moves);
    }

    private void fill(LineSet set, List<OpenLines.OpenLine> lines, int longest) {
        set.clear();
        for (OpenLines.OpenLine line : lines) {
            if (line.lacking().size() <= longest) {
                set.add(bits.maskOf(line.lacking()));
            }
        }
    }

    @Override
    public Answer decide(Board board, Mark attacker) {
        boolean wins = wins(board, attacker, ANY_LENGTH);
        boolean attacking = board.toMove() == attacker;
        long move = attacking && !wins ? 0 : search.bestMove();
        // Without one, no move can change the answer: it is against the mover, or no line of the attacker counts.
        return new Answer(
                wins, move != 0 ? bits.cellOf(move) : board.emptyCells().get(0));
    }
}
