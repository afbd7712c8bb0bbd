package tictactoe.features.profile;

import java.util.function.IntPredicate;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;

/**
 * Finds a board's ladder by letting a strong level play the lower ones. That works under any rule, and repeats on every
 * machine. It shows that a level can be beaten, but is no proof that one cannot.
 */
final class LadderSearch {
    private static final Level CHALLENGER = Level.values()[Ladder.HIGHEST_TRIED];

    /** For all the games that answer one question about a level. */
    private static final int MAX_MOVES = 300;

    /** Levels play alike where their exact search settles the game, which it does on up to this many cells. */
    private static final int SMALL_BOARD = 64;

    private final Board empty;
    private int movesLeft;

    LadderSearch(Board empty) {
        this.empty = empty;
    }

    /** An interrupt ends the search early, with a ladder that is of no use. */
    Ladder find() {
        int beatable = Level.RANDOM.number();
        while (beatable < Ladder.HIGHEST_TRIED && isBeaten(beatable + 1)) {
            beatable++;
        }
        // A large board is settled too if merely blocking, as level 3 does, is enough for a draw.
        boolean maySettle = empty.rules().cellCount() <= SMALL_BOARD || beatable < Level.THREE.number();
        // The levels below six have no exact search.
        for (int level = Level.SIX.number(); maySettle && level <= Ladder.HIGHEST_TRIED; level++) {
            if (level == beatable + 1 || !isOutplayed(level)) {
                return new Ladder(level, beatable);
            }
        }
        return new Ladder(Level.HARD.number(), beatable);
    }

    private boolean isBeaten(int level) {
        return inAnyRound(round -> play(level, Mark.X, round) > 0 || play(level, Mark.O, round) > 0);
    }

    /** Where one mark wins by force, winning with it shows no difference. */
    private boolean isOutplayed(int level) {
        return inAnyRound(round -> play(level, Mark.X, round) + play(level, Mark.O, round) > 0);
    }

    private boolean inAnyRound(IntPredicate happens) {
        movesLeft = MAX_MOVES;
        for (int round = 1; movesLeft > 0; round++) {
            if (happens.test(round)) {
                return true;
            }
        }
        return false;
    }

    /** 1 if the challenger wins with this mark, 0 for a draw, and -1 if it loses or the moves run out. */
    private int play(int level, Mark challenger, int round) {
        Board board = empty;
        while (!board.outcome().isOver()) {
            if (movesLeft-- <= 0 || Thread.currentThread().isInterrupted()) {
                return -1;
            }
            Level mover = board.toMove() == challenger ? CHALLENGER : Level.values()[level - 1];
            board = board.after(mover.move(board, 0, round));
        }
        return board.outcome()
                .winner()
                .map(winner -> winner == challenger ? 1 : -1)
                .orElse(0);
    }
}
