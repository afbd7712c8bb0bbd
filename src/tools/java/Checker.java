import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Checks certificates of draws: {@code java Checker.java 7,7,5 FILE [BOARD FILE]...}. It needs nothing but the JDK.
 *
 * <p>A passed check proves that on the empty board of that many rows and columns, a defender who moves second can get
 * a mark into every line of the win length. So O does not lose. Nor does X: it opens anywhere and then defends in the
 * same way, moving anywhere when the cell that it needs is already its own, as an extra mark never hinders blocking.
 * So the game is a draw, whether or not a longer line wins. Nothing is proved of rules that forbid moves.
 *
 * <p>A file's first line is {@code BOARD tree}, {@code BOARD pairs} or {@code BOARD around INNER}. The method that
 * checks each part of the rest gives its format, and says why it is sound.
 */
final class Checker {
    /** A certificate that proves nothing. */
    static final class RejectedException extends RuntimeException {
        RejectedException(String reason) {
            super(reason);
        }
    }

    /** Cells are numbered in reading order, from 0. */
    record Board(int rows, int columns, int length) {
        static Board parse(String text) {
            require(text.matches("[1-9]\\d?(,[1-9]\\d?){2}"), "a board is ROWS,COLUMNS,LENGTH, such as 7,7,5");
            int[] numbers =
                    Arrays.stream(text.split(",")).mapToInt(Integer::parseInt).toArray();
            return new Board(numbers[0], numbers[1], numbers[2]);
        }

        /** Every winning line, as its cells. */
        List<int[]> lines() {
            List<int[]> lines = new ArrayList<>();
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                for (int cell = 0; cell < rows * columns; cell++) {
                    int first = cell;
                    if (contains(cell / columns + (length - 1) * step[0], cell % columns + (length - 1) * step[1])) {
                        lines.add(IntStream.range(0, length)
                                .map(steps -> first + steps * (step[0] * columns + step[1]))
                                .toArray());
                    }
                }
            }
            return lines;
        }

        boolean contains(int row, int column) {
            return row >= 0 && row < rows && column >= 0 && column < columns;
        }

        /** Whether a cell lies on a smaller board in the middle of this one, with any odd margin below and right. */
        boolean isOn(Board inner, int cell) {
            return inner.contains(
                    cell / columns - (rows - inner.rows) / 2, cell % columns - (columns - inner.columns) / 2);
        }

        /** Bit 0 of a symmetry reverses the rows, bit 1 the columns, and bit 2 then exchanges the two. */
        long mirror(long cells, int symmetry) {
            long image = 0;
            for (; cells != 0; cells &= cells - 1) {
                int cell = Long.numberOfTrailingZeros(cells);
                int row = (symmetry & 1) == 0 ? cell / columns : rows - 1 - cell / columns;
                int column = (symmetry & 2) == 0 ? cell % columns : columns - 1 - cell % columns;
                image |= 1L << ((symmetry & 4) == 0 ? row * columns + column : column * columns + row);
            }
            return image;
        }
    }

    /** Lines that a defender was shown to block, moving second and using only the cells of the zone. */
    private record Lemma(long[] lines, long zone) {}

    private static final Board NO_BOARD = new Board(0, 0, Integer.MAX_VALUE);

    private final Board board;
    private final BufferedReader in;
    private final List<Lemma> lemmas = new ArrayList<>();

    private Checker(Board board, BufferedReader in) {
        this.board = board;
        this.in = in;
    }

    public static void main(String[] args) {
        List<Board> proved = new ArrayList<>();
        try {
            require(args.length > 0 && args.length % 2 == 0, "usage: java Checker.java 7,7,5 FILE [BOARD FILE]...");
            for (int index = 0; index < args.length; index += 2) {
                try (BufferedReader in = Files.newBufferedReader(Path.of(args[index + 1]))) {
                    proved.add(check(args[index], in, proved));
                }
                System.out.println(args[index] + " is a draw: either side can block every line of the other.");
            }
        } catch (RejectedException | IOException e) {
            System.err.println("Not proved: " + (e instanceof IOException ? "cannot read: " + e : e.getMessage()));
            System.exit(1);
        }
    }

    /** Returns the board if the certificate proves it, given those that are proved already. */
    static Board check(String name, BufferedReader in, List<Board> proved) throws IOException {
        Checker checker = new Checker(Board.parse(name), in);
        String header = String.valueOf(in.readLine());
        String around = name + " around ";
        if (header.equals(name + " tree")) {
            checker.checkTree();
        } else if (header.equals(name + " pairs")) {
            checker.checkPairs(NO_BOARD);
        } else {
            require(header.startsWith(around), "the file is no certificate for " + name);
            Board inner = Board.parse(header.substring(around.length()));
            require(proved.contains(inner), "name the inner board and its certificate first");
            checker.checkPairs(inner);
        }
        return checker.board;
    }

    /**
     * Each line of the file is a pair of cell numbers. The defender answers a cell of a pair with the other, and a move
     * on the inner board as it would there. A line with enough cells on the inner board includes a line of that board,
     * as a straight line crosses a rectangle only once.
     */
    private void checkPairs(Board inner) throws IOException {
        require(inner.rows <= board.rows && inner.columns <= board.columns, "the inner board does not fit");
        List<int[]> open = board.lines();
        BitSet paired = new BitSet();
        for (String text = in.readLine(); text != null; text = in.readLine()) {
            require(text.matches("\\d{1,4} \\d{1,4}"), "a pair is two cell numbers");
            int[] pair =
                    Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
            for (int cell : pair) {
                require(!paired.get(cell) && !board.isOn(inner, cell), "cell " + cell + " is used twice");
                paired.set(cell);
            }
            open.removeIf(line ->
                    Arrays.stream(pair).allMatch(cell -> Arrays.stream(line).anyMatch(c -> c == cell)));
        }
        for (int[] line : open) {
            long inside =
                    Arrays.stream(line).filter(cell -> board.isOn(inner, cell)).count();
            require(inside >= inner.length, "nothing blocks the line " + Arrays.toString(line));
        }
    }

    /** From here on a set of cells is a long, and a line is the cells that the attacker still lacks of it. */
    private void checkTree() throws IOException {
        require(board.rows * board.columns <= Long.SIZE, "a tree is for at most 64 cells");
        strategy(board.lines().stream()
                .mapToLong(line ->
                        Arrays.stream(line).mapToLong(cell -> 1L << cell).sum())
                .toArray());
        require(next() < 0, "text follows the tree");
    }

    /**
     * Checks that the defender blocks these lines, moving second. Returns a zone: it does so with those cells alone,
     * even if the attacker has all others. A strategy is any number of pairs, of two cells each, and then {@code .} if
     * no line is left, {@code (} for {@link #answers}, or {@code #} for a {@link #reference}. The defender answers one
     * cell of a pair with the other. That blocks the lines through both, and the other lines can count on neither.
     */
    private long strategy(long[] lines) throws IOException {
        long zone = 0;
        int symbol = next();
        for (; symbol != '.' && symbol != '(' && symbol != '#'; symbol = next()) {
            long pair = cell(symbol) | cell(next());
            require(Long.bitCount(pair) == 2, "a cell is paired with itself");
            lines = after(lines, pair, pair);
            zone |= pair;
        }
        require(symbol != '.' || lines.length == 0, "a line is left unblocked");
        return zone | (symbol == '(' ? answers(lines) : symbol == '#' ? reference(lines) : 0);
    }

    /**
     * Each answer, up to {@code )}, is an attack, a reply and a strategy for what is left. It also answers every other
     * attack outside its zone, as it holds even if the attacker has both cells. Or it is {@code &} and two cells, of
     * which the second is answered and {@link #dominates} the first. No attack may be left without an answer.
     */
    private long answers(long[] lines) throws IOException {
        long unanswered = -1L;
        long zone = 0;
        for (int symbol = next(); symbol != ')'; symbol = next()) {
            long attack = cell(symbol == '&' ? next() : symbol);
            long other = cell(next());
            if (symbol == '&') {
                require((unanswered & other) == 0 && dominates(other, attack, lines), "an attack is not dominated");
                unanswered &= ~attack;
                zone |= other;
            } else {
                long[] rest = after(lines, attack, other);
                require(other != attack && rest.length < lines.length, "a reply is taken, or blocks nothing");
                long needed = other | strategy(rest);
                unanswered &= needed;
                zone |= needed;
            }
        }
        require(unanswered == 0, "an attack has no answer");
        lemmas.add(new Lemma(after(lines, ~zone, -1L), zone));
        return zone;
    }

    /**
     * Whether each line through the weak cell has the strong one too, or is blocked along with a shorter line that it
     * includes. Then the defender plays as if the strong cell were attacked, and takes that one in place of the weak.
     */
    private static boolean dominates(long strong, long weak, long[] lines) {
        return Arrays.stream(lines)
                .filter(line -> (line & weak) != 0 && (line & strong) == 0)
                .allMatch(line -> includesAny(line & ~weak, lines));
    }

    /**
     * A digit for a symmetry, a number, and {@code .}: every line here includes a line of that lemma, mirrored. Each
     * {@code )} so far has made a lemma, the first with number 0.
     */
    private long reference(long[] lines) throws IOException {
        int symmetry = digit(next());
        require(symmetry < (board.rows == board.columns ? 8 : 4), "the board has no such symmetry");
        long number = 0;
        int symbol = next();
        do {
            number = 10 * number + digit(symbol);
            require(number < lemmas.size(), "a lemma is used before it is proved");
        } while ((symbol = next()) != '.');
        Lemma lemma = lemmas.get((int) number);
        long[] blocked = Arrays.stream(lemma.lines)
                .map(line -> board.mirror(line, symmetry))
                .toArray();
        require(Arrays.stream(lines).allMatch(line -> includesAny(line, blocked)), "a lemma does not fit");
        return board.mirror(lemma.zone, symmetry);
    }

    /** Drops the lines that have every one of the blocking cells, and gives the attacker its cells in the others. */
    private static long[] after(long[] lines, long attacked, long blocking) {
        long[] rest = new long[lines.length];
        int count = 0;
        for (long line : lines) {
            if ((line & blocking) != blocking) {
                rest[count++] = line & ~attacked;
            }
        }
        return Arrays.copyOf(rest, count);
    }

    private static boolean includesAny(long cells, long[] lines) {
        return Arrays.stream(lines).anyMatch(line -> (line & ~cells) == 0);
    }

    /** Cell 0 is written {@code 0}, and the others follow it in ASCII. */
    private long cell(int symbol) {
        require(symbol >= '0' && symbol < '0' + board.rows * board.columns, "a cell is missing");
        return 1L << (symbol - '0');
    }

    private static int digit(int symbol) {
        require(symbol >= '0' && symbol <= '9', "a digit is missing");
        return symbol - '0';
    }

    /** The next character but for line breaks, or -1 at the end. */
    private int next() throws IOException {
        int symbol = in.read();
        while (symbol == '\n' || symbol == '\r') {
            symbol = in.read();
        }
        return symbol;
    }

    private static void require(boolean condition, String reason) {
        if (!condition) {
            throw new RejectedException(reason);
        }
    }
}
