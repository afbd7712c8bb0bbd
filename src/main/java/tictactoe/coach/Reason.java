package tictactoe.coach;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.core.Proof;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.LinePattern;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.Weights;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Why a move is good. The first that applies is the one given. */
public enum Reason {
    WINS_NOW,
    /** These four block the cell on which the opponent would complete a line. */
    BLOCKS_ROW,
    BLOCKS_COLUMN,
    BLOCKS_DIAGONAL,
    BLOCKS_ANTIDIAGONAL,
    OPEN_FOUR,
    TWO_THREATS,
    ONLY_DRAW,
    FOUR_AND_THREE,
    BLOCKS_OPEN_THREE,
    STOPS_TWO_THREATS,
    TWO_OPEN_THREES,
    FOUR,
    THREAT,
    OPEN_THREE,
    FORCES_A_WIN,
    HOLDS_THE_DRAW,
    RESISTS,
    LOOKS_BEST;

    /** Threes and fours are words of five in a row; other win lengths get plainer ones. */
    private static final int GOMOKU = 5;

    static Reason of(Board board, Cell move, @Nullable Proof proof) {
        Position position = new Position(board.rules(), Weights.shipped());
        position.setUp(board);
        int mover = position.toMove();
        int cell = Grid.number(move);
        int made = position.threat(mover, cell);
        boolean gomoku = board.rules().winLength() == GOMOKU;
        if (made == Threat.FIVE) {
            return WINS_NOW;
        }
        if (position.threat(mover ^ 1, cell) == Threat.FIVE) {
            return values()[BLOCKS_ROW.ordinal() + directionOf(position, mover ^ 1, cell, LinePattern.FIVE)];
        }
        if (made == Threat.DOUBLE_FOUR) {
            return gomoku && directionOf(position, mover, cell, LinePattern.OPEN_FOUR) >= 0 ? OPEN_FOUR : TWO_THREATS;
        }
        if (proof != null && proof.onlyMove()) {
            return ONLY_DRAW;
        }
        if (gomoku && made == Threat.FOUR_THREE) {
            return FOUR_AND_THREE;
        }
        Reason defence = defence(position, cell, gomoku);
        if (defence != null) {
            return defence;
        }
        if (made >= Threat.FOUR) {
            return gomoku ? FOUR : THREAT;
        }
        if (gomoku && made != Threat.NONE) {
            return made == Threat.DOUBLE_THREE ? TWO_OPEN_THREES : OPEN_THREE;
        }
        return proof == null ? LOOKS_BEST : ofValue(proof.outcome(), board.toMove());
    }

    private static @Nullable Reason defence(Position position, int cell, boolean gomoku) {
        int opponent = position.toMove() ^ 1;
        int danger = position.threats().first(opponent, Threat.DOUBLE_FOUR);
        if (danger == Grid.NO_CELL) {
            return null;
        }
        boolean openThree = gomoku && directionOf(position, opponent, danger, LinePattern.OPEN_FOUR) >= 0;
        position.play(cell);
        return position.threats().has(opponent, Threat.DOUBLE_FOUR)
                ? null
                : openThree ? BLOCKS_OPEN_THREE : STOPS_TWO_THREATS;
    }

    private static Reason ofValue(Outcome outcome, Mark mover) {
        return outcome == Outcome.DRAW ? HOLDS_THE_DRAW : outcome == Outcome.winFor(mover) ? FORCES_A_WIN : RESISTS;
    }

    private static int directionOf(Position position, int side, int cell, int pattern) {
        return IntStream.range(0, Grid.DIRECTIONS)
                .filter(direction -> position.pattern(side, cell, direction) == pattern)
                .findFirst()
                .orElse(-1);
    }
}
