package tictactoe.tools;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.ProofTable;
import tictactoe.lib.engine.exact.PairsCertificate;
import tictactoe.lib.engine.exact.TreeCertificate;
import tictactoe.rules.Rules;

/** Writes the certificate of a drawn board, for {@code Checker}: see docs/engine.md. */
public final class Certify {
    /** 1 GB once it is full. The number is fixed so that a certificate is the same on every machine. */
    private static final int TABLE_ENTRIES = 1 << 26;

    private Certify() {}

    /** Takes a BOARD such as {@code 7,7,5}, the FILE to write, and perhaps an INNER board to build on. */
    public static void main(String[] args) throws IOException {
        if (args.length < 2 || args.length > 3) {
            fail("Usage: Certify BOARD FILE [INNER], with boards such as 7,7,5");
        }
        Path file = Path.of(args[1]);
        // FILE only ever holds a whole certificate.
        Path part = Path.of(args[1] + ".part");
        try {
            long nodes;
            try (Writer out = Files.newBufferedWriter(part)) {
                nodes = write(args[0], Stream.of(args).skip(2).findFirst(), out);
            }
            Files.move(part, file, StandardCopyOption.REPLACE_EXISTING);
            System.out.printf("%s: %,d bytes, from %,d nodes%n", args[0], Files.size(file), nodes);
        } catch (IllegalArgumentException | IOException e) {
            Files.deleteIfExists(part);
            fail("No certificate. " + (e instanceof IOException ? "Cannot write: " + e : e.getMessage()));
        }
    }

    /**
     * Returns the nodes that it searched.
     *
     * @throws IllegalArgumentException if it finds no way to block
     */
    public static long write(String board, Optional<String> inner, Writer out) throws IOException {
        Rules rules = parse(board);
        Budget budget = Budget.unlimited();
        if (inner.isEmpty() && rules.cellCount() <= Long.SIZE) {
            out.write(board + " tree\n");
            TreeCertificate.write(rules, new ProofTable(TABLE_ENTRIES), budget, out);
        } else {
            out.write(board + inner.map(name -> " around " + name).orElse(" pairs") + "\n");
            PairsCertificate.write(rules, inner.map(Certify::parse), budget, out);
        }
        return budget.nodes();
    }

    private static Rules parse(String board) {
        if (!board.matches("[1-9]\\d?(,[1-9]\\d?){2}")) {
            throw new IllegalArgumentException("A board is ROWS,COLUMNS,LENGTH, such as 7,7,5.");
        }
        int[] numbers = Stream.of(board.split(",")).mapToInt(Integer::parseInt).toArray();
        return new Rules(numbers[0], numbers[1], numbers[2]);
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
