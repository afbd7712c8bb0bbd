package tictactoe.engine.gravity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import tictactoe.engine.core.Budget;

/**
 * Computes the {@link OpeningBook}: {@code BookBuilder FILE MINUTES TABLE_MEGABYTES}. It solves every position on
 * all cores, with one table. The file is written
 * every minute, and a run goes on from what the file holds.
 */
final class BookBuilder {
    private static final BitLayout LAYOUT = new BitLayout(OpeningBook.BOARD);

    /** By marks. The positions before 6 marks follow from the book, and what 6 leave in the table serves 7 and 8. */
    private static final int[] ORDER = {6, 5, 4, 3, 2, 1, 0, 7, 8};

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

    /** By number of marks, the unfinished positions, with mirror images as one. */
    static List<List<GravityPosition>> positions() {
        List<List<GravityPosition>> layers = new ArrayList<>(List.of(List.of(new GravityPosition(0, 0))));
        while (layers.size() <= OpeningBook.MAX_MARKS) {
            Map<Long, GravityPosition> next = new HashMap<>();
            for (GravityPosition position : layers.get(layers.size() - 1)) {
                long moves = LAYOUT.playable(position.taken()) & ~LAYOUT.threats(position.own(), position.taken());
                for (; moves != 0; moves &= moves - 1) {
                    GravityPosition child = position.play(Long.lowestOneBit(moves));
                    next.merge(key(child), child, (one, other) -> one.taken() <= other.taken() ? one : other);
                }
            }
            layers.add(List.copyOf(next.values()));
        }
        return layers;
    }

    static long key(GravityPosition position) {
        return LAYOUT.symmetricKey(position.own(), position.taken());
    }

    private void build() throws IOException, InterruptedException {
        List<List<GravityPosition>> layers = positions();
        OpeningBook earlier = Files.exists(file) ? OpeningBook.decode(Files.readAllBytes(file)) : OpeningBook.EMPTY;
        layers.stream()
                .flatMap(List::stream)
                .map(BookBuilder::key)
                .filter(key -> earlier.result(key) != OpeningBook.UNKNOWN)
                .forEach(key -> results.put(key, earlier.result(key)));
        for (int marks : ORDER) {
            // In this order, positions that follow each other share much of their search.
            solve(
                    marks,
                    new ConcurrentLinkedQueue<>(layers.get(marks).stream()
                            .filter(position -> !results.containsKey(key(position)))
                            .sorted(Comparator.comparingLong(BookBuilder::key))
                            .toList()));
        }
    }

    private void solve(int marks, Queue<GravityPosition> open) throws IOException, InterruptedException {
        OpeningBook book = OpeningBook.decode(OpeningBook.encode(results));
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
            System.out.printf("%d marks: %,d positions left, %,d nodes so far%n", marks, open.size(), nodes.sum());
        } while (!done);
    }

    private void work(Queue<GravityPosition> open, OpeningBook book) {
        GravityPosition position;
        while (hasTime() && (position = open.poll()) != null) {
            Budget budget = Budget.unlimited();
            results.put(key(position), new GravitySolver(LAYOUT, table, book).result(position, budget));
            nodes.add(budget.nodes());
        }
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }
}
