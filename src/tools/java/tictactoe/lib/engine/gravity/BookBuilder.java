package tictactoe.lib.engine.gravity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntPredicate;
import tictactoe.lib.engine.core.Budget;

/**
 * Computes the {@link OpeningBook} on all cores, with one table: {@code BookBuilder FILE MINUTES TABLE_MEGABYTES}. The
 * file is written every minute, and a run goes on from what the file holds. What {@code hard} needs most comes first.
 */
final class BookBuilder {
    private static final BitLayout LAYOUT = new BitLayout(OpeningBook.BOARD);
    /** With these solved, the positions with fewer marks follow from the book. */
    private static final int FIRST_MARKS = 6;

    private final Path file;
    private final BoundTable table;
    private final long deadline;
    private final SortedMap<Long, Integer> results = new ConcurrentSkipListMap<>();
    private final LongAdder nodes = new LongAdder();

    private BookBuilder(Path file, Duration time, long tableBytes) {
        this.file = file;
        table = new BoundTable(tableBytes);
        deadline = System.nanoTime() + time.toNanos();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        new BookBuilder(Path.of(args[0]), Duration.ofMinutes(Long.parseLong(args[1])), Long.parseLong(args[2]) << 20)
                .build();
    }

    /** The unfinished positions with so many marks, by their symmetric keys. */
    static Map<Long, GravityPosition> positions(int marks) {
        return positions(marks, move -> false, OpeningBook.EMPTY);
    }

    /** Those that are reached if some moves, counted from 0, never give away a result that the book knows. */
    static Map<Long, GravityPosition> positions(int marks, IntPredicate isPerfect, OpeningBook book) {
        Map<Long, GravityPosition> layer = Map.of(0L, new GravityPosition(0, 0));
        for (int move = 0; move < marks; move++) {
            Map<Long, GravityPosition> next = new HashMap<>();
            for (GravityPosition position : layer.values()) {
                long moves = LAYOUT.playable(position.taken()) & ~LAYOUT.threats(position.own(), position.taken());
                for (; moves != 0; moves &= moves - 1) {
                    GravityPosition child = position.play(Long.lowestOneBit(moves));
                    if (!isPerfect.test(move) || !givesAway(book.result(key(position)), book.result(key(child)))) {
                        next.putIfAbsent(key(child), child);
                    }
                }
            }
            layer = next;
        }
        return layer;
    }

    private static boolean givesAway(int before, int after) {
        return before != OpeningBook.UNKNOWN && after != OpeningBook.UNKNOWN && -after < before;
    }

    static long key(GravityPosition position) {
        return LAYOUT.symmetricKey(position.own(), position.taken());
    }

    private void build() throws IOException, InterruptedException {
        OpeningBook earlier = Files.exists(file) ? OpeningBook.decode(Files.readAllBytes(file)) : OpeningBook.EMPTY;
        for (int marks = 0; marks <= OpeningBook.MAX_MARKS; marks++) {
            positions(marks).keySet().stream()
                    .filter(key -> earlier.result(key) != OpeningBook.UNKNOWN)
                    .forEach(key -> results.put(key, earlier.result(key)));
        }
        for (int marks = FIRST_MARKS; marks >= 0; marks--) {
            solve(marks + " marks", positions(marks));
        }
        for (int marks = FIRST_MARKS + 1; marks <= OpeningBook.MAX_MARKS; marks++) {
            solve(marks + " marks, with X perfect", positions(marks, move -> move % 2 == 0, book()));
            solve(marks + " marks, with O perfect", positions(marks, move -> move % 2 == 1, book()));
        }
        for (int marks = FIRST_MARKS + 1; marks <= OpeningBook.MAX_MARKS; marks++) {
            solve(marks + " marks", positions(marks));
        }
    }

    private OpeningBook book() {
        return OpeningBook.decode(OpeningBook.encode(results));
    }

    private void solve(String stage, Map<Long, GravityPosition> positions) throws IOException, InterruptedException {
        // In the order of their keys, positions that follow each other share much of their search.
        Collection<GravityPosition> sorted = new TreeMap<>(positions).values();
        sorted.removeIf(position -> results.containsKey(key(position)));
        Queue<GravityPosition> open = new ConcurrentLinkedQueue<>(sorted);
        OpeningBook book = book();
        int cores = Runtime.getRuntime().availableProcessors();
        ExecutorService threads = Executors.newFixedThreadPool(cores);
        for (int core = 0; core < cores; core++) {
            threads.execute(() -> work(open, book));
        }
        threads.shutdown();
        boolean done;
        do {
            done = threads.awaitTermination(1, TimeUnit.MINUTES);
            Path draft = Files.write(Path.of(file + ".new"), OpeningBook.encode(results));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            System.out.printf(
                    "%s: %,d of %,d left, %,d nodes so far%n", stage, open.size(), positions.size(), nodes.sum());
        } while (!done);
    }

    private void work(Queue<GravityPosition> open, OpeningBook book) {
        GravityPosition position;
        while (System.nanoTime() - deadline < 0 && (position = open.poll()) != null) {
            Budget budget = Budget.unlimited();
            results.put(key(position), new GravitySolver(LAYOUT, table, book).result(position, budget));
            nodes.add(budget.nodes());
        }
    }
}
