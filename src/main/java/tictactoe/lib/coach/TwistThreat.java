package tictactoe.lib.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tictactoe.lib.engine.core.Window;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Ultimate;
import tictactoe.rules.Vanishing;

/** A cell on which a side would complete a line, and what that means under the board's twist. No search is needed. */
public record TwistThreat(Mark mark, Kind kind, Cell cell) {
    /** The most urgent first. */
    public enum Kind {
        WINS,
        /** The opponent's oldest mark is there, so the opponent cannot block it, and frees it by moving. */
        WINS_ONCE_VANISHED,
        /** A mark would not stay there yet. */
        WINS_ONCE_FILLED,
        WINS_SMALL_BOARD,
        LOSES
    }

    /** Both sides' threats in an unfinished position, those of the side to move first. */
    public static List<TwistThreat> on(Board board) {
        List<TwistThreat> threats = new ArrayList<>(of(board.toMove(), board));
        threats.addAll(of(board.toMove().opponent(), board));
        return threats;
    }

    public static List<TwistThreat> of(Mark mark, Board board) {
        List<Cell> cells = board.rule() instanceof Ultimate
                ? inSmallBoards(mark, board)
                : completing(board.rules(), cell -> board.at(cell) == mark && !isFading(board, cell));
        return cells.stream()
                .flatMap(cell -> kind(mark, board, cell).map(kind -> new TwistThreat(mark, kind, cell)).stream())
                .sorted(Comparator.comparing(TwistThreat::kind))
                .toList();
    }

    /** How many lines through a cell hold no mark of the other side. */
    public static int openLines(Mark mark, Board board, Cell cell) {
        return (int) Stream.of(Direction.values())
                .flatMap(direction -> Window.through(cell, direction, board.rules()))
                .filter(window -> window.cells().stream().noneMatch(other -> board.at(other) == mark.opponent()))
                .count();
    }

    /** Whether a mark goes with its side's next move, so that it completes no line. */
    private static boolean isFading(Board board, Cell cell) {
        List<Cell> marks = board.recentMoves();
        return board.rule() instanceof Vanishing && marks.size() - marks.indexOf(cell) > 4;
    }

    private static Optional<Kind> kind(Mark mark, Board board, Cell cell) {
        if (!board.isFree(cell)) {
            boolean freed = mark != board.toMove() && board.nextToVanish().equals(Optional.of(cell));
            return freed ? Optional.of(Kind.WINS_ONCE_VANISHED) : Optional.empty();
        }
        if (board.rule() instanceof Ultimate) {
            List<Cell> decisive = completing(
                    Rules.of(3, 3), small -> Ultimate.owner(board, small).equals(Optional.of(mark)));
            return Optional.of(decisive.contains(Ultimate.smallBoardOf(cell)) ? Kind.WINS : Kind.WINS_SMALL_BOARD);
        }
        if (board.rule().winner(mark) != mark) {
            return Optional.of(Kind.LOSES);
        }
        return Optional.of(board.whyIllegal(cell).isEmpty() ? Kind.WINS : Kind.WINS_ONCE_FILLED);
    }

    private static List<Cell> inSmallBoards(Mark mark, Board board) {
        return Ultimate.PLACES.stream()
                .filter(small -> Ultimate.isOpen(board, small))
                .flatMap(small ->
                        completing(Rules.of(3, 3), place -> board.at(Ultimate.cellAt(small, place)) == mark).stream()
                                .map(place -> Ultimate.cellAt(small, place)))
                .toList();
    }

    /** The cells that are all that some window lacks. */
    private static List<Cell> completing(Rules rules, Predicate<Cell> held) {
        return Window.all(rules).stream()
                .map(window -> window.cells().stream().filter(held.negate()).toList())
                .filter(lacking -> lacking.size() == 1)
                .map(lacking -> lacking.get(0))
                .distinct()
                .toList();
    }
}
