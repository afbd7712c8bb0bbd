package tictactoe.lib.engine.twists;

import java.util.Optional;
import tictactoe.lib.engine.core.BoundedSearch;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * The search for any rule: alpha-beta with a null window, which asks whether one side can force a win within so many plies.
 *
 * <p>It never looks past the end of the game, and every answer is stored with its depth. So an answer does not depend on
 * the way to a position, even where positions repeat and the game ends at a count of moves.
 */
final class DepthSearch implements BoundedSearch {
    private final DepthTable table;

    DepthSearch(long tableBytes) {
        table = new DepthTable(tableBytes);
    }

    @Override
    public Optional<Cell> winningMove(Board board, int plies, Budget budget) {
        return new Question(board, board.toMove(), budget).answer(plies);
    }

    @Override
    public Optional<Cell> escape(Board board, int plies, Budget budget) {
        return new Question(board, board.toMove().opponent(), budget).answer(plies);
    }

    private final class Question {
        private final State state;
        private final Mark attacker;
        private final Budget budget;
        private final int[][] moves;
        private final int[] promises;
        private int rootMove;

        private Question(Board board, Mark attacker, Budget budget) {
            this.state = State.of(board);
            this.attacker = attacker;
            this.budget = budget;
            promises = new int[board.rules().cellCount()];
            moves = new int[state.movesLeft() + 1][];
            moves[0] = new int[promises.length];
            state.candidates(moves[0]);
            rootMove = moves[0][0];
        }

        /** The move with which the side to move gets its way, a win or an escape. */
        private Optional<Cell> answer(int plies) {
            boolean wins = wins(0, Math.min(plies, state.movesLeft()));
            return wins == (state.toMove() == attacker) ? Optional.of(state.cell(rootMove)) : Optional.empty();
        }

        private boolean winsAfter(int move, int ply, int plies) {
            state.play(move);
            boolean wins =
                    state.outcome().isOver() ? state.outcome() == Outcome.winFor(attacker) : wins(ply + 1, plies - 1);
            state.undo(move);
            return wins;
        }

        private boolean wins(int ply, int plies) {
            if (plies <= 0) {
                return false;
            }
            budget.spend();
            long key = (state.key() + 2L * attacker.ordinal()) | 1;
            if (ply > 0 && (plies >= table.enoughToWin(key) || plies <= table.tooFewToWin(key))) {
                return plies >= table.enoughToWin(key);
            }
            boolean attacks = state.toMove() == attacker;
            boolean wins = !attacks;
            if (moves[ply] == null) {
                moves[ply] = new int[promises.length];
            }
            int count = sortedCandidates(moves[ply]);
            for (int index = 0; index < count && wins != attacks; index++) {
                wins = winsAfter(moves[ply][index], ply, plies);
                rootMove = ply == 0 && wins == attacks ? moves[0][index] : rootMove;
            }
            table.store(key, plies, wins);
            return wins;
        }

        /** The most promising first, by insertion. */
        private int sortedCandidates(int[] list) {
            int count = state.candidates(list);
            for (int next = 0; next < count && count > 1; next++) {
                int move = list[next];
                int promise = state.promise(move);
                int place = next;
                for (; place > 0 && promises[place - 1] < promise; place--) {
                    list[place] = list[place - 1];
                    promises[place] = promises[place - 1];
                }
                list[place] = move;
                promises[place] = promise;
            }
            return count;
        }
    }

    /**
     * A transposition table: for a position and an attacker, the fewest plies known to win and the most known not to. A new
     * entry replaces an old one.
     */
    private static final class DepthTable {
        private static final int NEVER = Integer.MAX_VALUE;

        /** Two longs an entry: the whole key, then both depths. */
        private final long[] entries;

        DepthTable(long bytes) {
            entries = new long[(int) Long.highestOneBit(bytes / Long.BYTES)];
        }

        private int slot(long key) {
            return (int) key & (entries.length - 2);
        }

        /** An empty slot holds 0, so no key may be 0. */
        int enoughToWin(long key) {
            return entries[slot(key)] == key ? (int) (entries[slot(key) + 1] >> 32) : NEVER;
        }

        int tooFewToWin(long key) {
            return entries[slot(key)] == key ? (int) entries[slot(key) + 1] : 0;
        }

        void store(long key, int plies, boolean wins) {
            long enough = wins ? Math.min(plies, enoughToWin(key)) : enoughToWin(key);
            int tooFew = wins ? tooFewToWin(key) : Math.max(plies, tooFewToWin(key));
            entries[slot(key)] = key;
            entries[slot(key) + 1] = enough << 32 | tooFew;
        }
    }
}
