package tictactoe.lib.coach.puzzle;

import java.time.LocalDate;
import java.util.Optional;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** A game in which the side to move is proved to win in {@code moves} of its own, the winning one included. */
public record Puzzle(Game game, int moves) {
    public static final int MAX_MOVES = 7;

    /** The same for everyone on a date and a board. It grows over the week, from a win in 2 to a win in 5. */
    public static Optional<Puzzle> daily(Board empty, LocalDate date) {
        int moves = 2 + date.getDayOfWeek().getValue() / 2;
        return PuzzleGenerator.generate(empty.rules(), empty.rule(), moves, date.toEpochDay(), 0);
    }

    public Mark solver() {
        return game.board().toMove();
    }

    /** The moves that the solver has left in a game that went on from here. */
    public int movesLeft(Game later) {
        return moves - (later.moveNumber() - game.moveNumber() + 1) / 2;
    }
}
