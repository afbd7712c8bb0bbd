package tictactoe.engine.exact;

import java.util.List;
import tictactoe.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** The exact search for boards on which an extra mark never hurts its owner. There a position is just a {@link Duel}. */
final class DuelSearch implements ExactSearch {
    private final CellBits bits;
    private final Budget budget;
    private final Duel duel;
    private final ProofNumberSearch search;

    /** Serves the given board and all that follow from it. */
    DuelSearch(Board board, CellBits bits, Teamwork team, Budget budget) {
        this.bits = bits;
        this.budget = budget;
        int capacity = new OpenLines(board).mostOfASide();
        duel = new Duel(capacity);
        search = new ProofNumberSearch(bits.symmetries(), capacity, team, budget);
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
        fill(duel.attack, lines.rowByRow(attacker), moves);
        duel.defence.clear();
        if (!search.attackerWins(duel, attacking, moves)) {
            return false;
        }
        budget.spend(board.rules().cellCount());
        fill(duel.defence, lines.of(attacker.opponent()), ANY_LENGTH);
        return search.attackerWins(duel, attacking, moves);
    }

    private void fill(LineSet set, List<OpenLines.Line> lines, int longest) {
        set.clear();
        for (OpenLines.Line line : lines) {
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
        return new Answer(wins, move != 0 ? List.of(bits.cellOf(move)) : board.emptyCells());
    }
}
