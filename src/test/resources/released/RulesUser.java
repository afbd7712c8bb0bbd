import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import tictactoe.rules.*;

/** A program written against the first release, which uses every public member of its rules. Never change it. */
public class RulesUser implements Supplier<String> {
    @Override
    public String get() {
        return String.join("\n", rules(), cells(), boards(), games(), enums());
    }

    static String rules() {
        Rules rules = new Rules(4, 5, 3);
        List<Cell> cells = rules.cells();
        Cell centre = rules.centre();
        return line(rules, rules.rows(), rules.columns(), rules.winLength(), rules.cellCount(), rules.longerSide(),
                centre, cells.get(6), rules.contains(new Cell(5, 1)), Rules.of(9, 9).equals(new Rules(9, 9, 5)),
                rules.hashCode() == new Rules(4, 5, 3).hashCode(), Rules.isSide(27), Rules.isWinLength(5, 4, 5),
                Rules.MIN_SIDE, Rules.MAX_SIDE, Rules.MIN_WIN_LENGTH);
    }

    static String cells() {
        Cell cell = new Cell(2, 3);
        Cell next = cell.step(Direction.ANTIDIAGONAL, 2);
        return line(cell, cell.row(), cell.column(), next, cell.equals(next), cell.hashCode());
    }

    static String boards() {
        Board board = Board.init(Rules.of(3, 3));
        for (int move = 0; move < 7; move++) {
            List<Cell> empty = board.emptyCells();
            board = board.play(empty.get(0));
        }
        Set<Cell> line = board.winningCells();
        Mark corner = board.at(new Cell(1, 1));
        return line(board, board.rules().rows(), corner, board.at(new Cell(3, 3)), board.isFree(new Cell(3, 3)),
                board.markCount(), board.toMove(), board.isFull(), line, board.outcome(),
                board.equals(Board.init(board.rules())), board.hashCode());
    }

    static String games() {
        Game open = Game.start(Rules.of(3, 3)).play(new Cell(2, 2)).play(new Cell(1, 1));
        Game game = open.resign(Mark.X);
        Optional<Game> previous = game.previous();
        Optional<Cell> last = game.lastMove();
        Optional<Mark> resigned = game.resigned();
        List<Game> history = game.history();
        List<Cell> moves = game.moves();
        return line(game, game.board(), game.rules().winLength(), game.outcome(), game.isOver(),
                previous.get().equals(open), last.get(), resigned.get(), history, moves, game.hashCode());
    }

    /** These switches have no default, so they compile only while no constant is added. */
    static String enums() {
        StringBuilder text = new StringBuilder();
        for (Mark mark : Mark.values()) {
            text.append(switch (Mark.valueOf(mark.name())) {
                case X -> "x";
                case O -> "o";
            }).append(line(mark.opponent(), Outcome.winFor(mark), ""));
        }
        for (Outcome outcome : Outcome.values()) {
            Optional<Mark> winner = outcome.winner();
            text.append(switch (Outcome.valueOf(outcome.name())) {
                case IN_PLAY -> "?";
                case X_WINS -> "x";
                case O_WINS -> "o";
                case DRAW -> "=";
            }).append(line(outcome.isOver(), winner.orElse(null), ""));
        }
        for (Direction direction : Direction.values()) {
            text.append(switch (Direction.valueOf(direction.name())) {
                case ROW -> "r";
                case COLUMN -> "c";
                case DIAGONAL -> "d";
                case ANTIDIAGONAL -> "a";
            }).append(line(direction.rowStep(), direction.columnStep(), ""));
        }
        return text.toString();
    }

    static String line(Object... values) {
        return String.join("|", java.util.Arrays.stream(values).map(String::valueOf).toList());
    }

    public static void main(String[] args) {
        System.out.println(new RulesUser().get());
    }
}
