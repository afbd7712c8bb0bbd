import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The design on one page: an entry point, a loop, a reader, a random player and a board. You are X. */
@Command(name = "classic", description = "Tic-tac-toe against a random player.")
public class Classic implements Callable<Integer> {
    @Option(names = "--size", description = "rows and columns, 3 to 26")
    int size = 3;

    @Option(names = "--seed", description = "repeats the computer's moves")
    long seed = System.currentTimeMillis();

    /** The entry point: picocli fills in the options, and then runs {@link #call}. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Classic()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        if (!Rules.isSide(size)) {
            System.err.println("--size takes 3 to 26.");
            return CommandLine.ExitCode.USAGE;
        }
        // A dumb terminal is JLine's word for a pipe. Asking a real one about graphemes would swallow early keys.
        try (Terminal terminal =
                TerminalBuilder.builder().dumb(true).graphemeCluster(false).build()) {
            play(LineReaderBuilder.builder().terminal(terminal).build(), new Random(seed));
        } catch (EndOfFileException | UserInterruptException left) {
            System.out.println("Bye.");
        }
        return CommandLine.ExitCode.OK;
    }

    /** The loop: draw, get a move from whoever's turn it is, and play it, until the game is over. */
    void play(LineReader reader, Random random) {
        Board board = Board.init(Rules.of(size, size));
        System.out.println(draw(board));
        while (!board.outcome().isOver()) {
            Cell move = board.toMove() == Mark.X ? ask(reader, board) : pick(random, board);
            System.out.println(board.toMove() + " plays " + move);
            // A board never changes: play returns the next one.
            board = board.play(move);
            System.out.println(draw(board));
        }
        System.out.println(board.outcome().winner().map(mark -> mark + " wins.").orElse("Draw."));
    }

    /** The reader: asks until a line names a legal cell, so a mistake never costs a turn. */
    static Cell ask(LineReader reader, Board board) {
        while (true) {
            Optional<Cell> cell = parse(reader.readLine("Your move (row column): "));
            if (cell.isEmpty()) {
                System.out.println("Type a row and a column, like 2 3.");
            } else if (board.whyIllegal(cell.get()).isPresent()) {
                System.out.println("Pick an empty cell on the board.");
            } else {
                return cell.get();
            }
        }
    }

    static Optional<Cell> parse(String line) {
        if (!line.matches("\\s*\\d{1,2}[\\s,]+\\d{1,2}\\s*")) {
            return Optional.empty();
        }
        String[] numbers = line.strip().split("[\\s,]+");
        return Optional.of(new Cell(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1])));
    }

    /** The random player. */
    static Cell pick(Random random, Board board) {
        List<Cell> cells = board.legalCells();
        return cells.get(random.nextInt(cells.size()));
    }

    /** The board as lines of | and ---, with the numbers to type. */
    static String draw(Board board) {
        int side = board.rules().rows();
        StringJoiner header = new StringJoiner("  ", "\n    ", "\n");
        StringJoiner rows = new StringJoiner("\n    " + "---|".repeat(side - 1) + "---\n");
        for (int row = 1; row <= side; row++) {
            header.add("%2d".formatted(row));
            StringJoiner line = new StringJoiner("|", "%2d  ".formatted(row), "");
            for (int column = 1; column <= side; column++) {
                Mark mark = board.at(new Cell(row, column));
                line.add(mark == null ? "   " : " " + mark + " ");
            }
            rows.add(line.toString());
        }
        return header.toString() + rows + "\n";
    }
}
