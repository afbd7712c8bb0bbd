package tictactoe.lib.engine.exact;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.ProofStore;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/**
 * Writes how the second player blocks every line of a board of up to 64 cells, as the tree that {@code Checker} reads.
 * It walks through the attacks, and asks a {@link ProofNumberSearch} for each reply. A fault here or in that search
 * can only make the checker reject the file.
 */
public final class TreeCertificate {
    /** Down to this many attacks from the start, it looks for mirror images and for replies that reuse a lemma. */
    private static final int SHALLOW = 3;

    private record Key(long key, long check) {}

    /** The lemma of that number, under a symmetry that makes it fit a position, and its zone there. */
    private record Reference(int lemma, int symmetry, long zone) {}

    private final Writer out;
    private final int capacity;
    private final List<int[]> symmetries;
    private final ProofNumberSearch search;
    private final Pairing pairing;
    private final HypergraphKey hash;
    private final MoveOrder order = new MoveOrder();
    private final Map<Key, Reference> references = new HashMap<>();
    private int lemmas;

    private TreeCertificate(int capacity, List<int[]> symmetries, ProofStore store, Budget budget, Writer out) {
        this.out = out;
        this.capacity = capacity;
        this.symmetries = symmetries;
        search = new ProofNumberSearch(symmetries, capacity, new SearchContext(store), budget);
        pairing = new Pairing(capacity);
        hash = new HypergraphKey(List.of(), capacity);
    }

    /** @throws IllegalArgumentException if a side that only blocks loses on this board */
    public static void write(Rules rules, ProofStore store, Budget budget, Writer out) throws IOException {
        Board board = Board.init(rules);
        CellBits bits = CellBits.of(board).orElseThrow();
        OpenLines lines = new OpenLines(board);
        Hypergraph graph = new Hypergraph(lines.maxPerSide());
        lines.rowByRow(Mark.X).forEach(line -> graph.attack.add(bits.maskOf(line.lacking())));
        new TreeCertificate(lines.maxPerSide(), bits.symmetries(), store, budget, out).writeStrategy(graph, 0);
    }

    /** With the attacker to move. Returns the zone that the checker will work out. */
    private long writeStrategy(Hypergraph graph, int depth) throws IOException {
        long zone = 0;
        for (long twins = twins(graph.attack); twins != 0; twins = twins(graph.attack)) {
            writePair(twins);
            graph.attack.setWithout(graph.attack, twins);
            zone |= twins;
        }
        if (pairing.shortfall(graph.attack) == 0) {
            return zone | writePairing(graph.attack);
        }
        Reference known = references.get(keyOf(graph));
        if (known != null) {
            out.write("#" + known.symmetry() + known.lemma() + ".");
            return zone | known.zone();
        }
        return zone | writeAnswers(graph, depth);
    }

    /** Leaves out the pairs that no line needs, which keeps the zone small. */
    private long writePairing(LineSet lines) throws IOException {
        long[] pairs = pairing.pairs();
        long zone = 0;
        for (int index = 0; index < lines.size(); index++) {
            int first = 0;
            while ((pairs[first] & ~lines.line(index)) != 0) {
                first++;
            }
            if ((zone & pairs[first]) == 0) {
                writePair(pairs[first]);
                zone |= pairs[first];
            }
        }
        out.write('.');
        return zone;
    }

    private long writeAnswers(Hypergraph graph, int depth) throws IOException {
        long[] attacks = new long[Long.SIZE];
        int count = order.rank(graph, graph.moves(true), true, attacks);
        long unanswered = -1L;
        long zone = 0;
        out.write('(');
        for (long attack : Arrays.copyOf(attacks, count)) {
            if ((attack & unanswered) != 0) {
                long needed = writeAnswer(graph, attack, depth);
                unanswered &= needed;
                zone |= needed;
            }
        }
        long[] dominators = dominators(graph.attack);
        for (; unanswered != 0; unanswered &= unanswered - 1) {
            long stronger = Long.lowestOneBit(dominators[Long.numberOfTrailingZeros(unanswered)] & ~unanswered);
            out.write('&');
            writeCell(unanswered);
            writeCell(stronger);
            zone |= stronger;
        }
        out.write(")\n");
        addLemma(graph, zone, depth);
        return zone;
    }

    private long writeAnswer(Hypergraph graph, long attack, int depth) throws IOException {
        Hypergraph attacked = after(graph, attack, true);
        long reply = reply(attacked, depth);
        writeCell(attack);
        writeCell(reply);
        return reply | writeStrategy(after(attacked, reply, false), depth + 1);
    }

    private long reply(Hypergraph graph, int depth) {
        long cells = graph.attack.cells();
        for (long rest = cells; rest != 0 && depth < SHALLOW; rest &= rest - 1) {
            Hypergraph next = after(graph, Long.lowestOneBit(rest), false);
            next.removeTwins();
            if (references.containsKey(keyOf(next))) {
                return Long.lowestOneBit(rest);
            }
        }
        search.setRootPly(2 * depth + 1);
        if (!search.canBlockAll(graph.attack, false, ExactSearch.ANY_LENGTH)) {
            throw new IllegalArgumentException("A side that only blocks loses on this board.");
        }
        long move = search.bestMove();
        // Without one, twins block every line, and any reply will do.
        return Long.lowestOneBit(move == 0 ? cells : move);
    }

    private void addLemma(Hypergraph graph, long zone, int depth) {
        references.put(keyOf(graph), new Reference(lemmas, 0, zone));
        for (int index = 0; index < symmetries.size() && depth <= SHALLOW; index++) {
            Hypergraph image = new Hypergraph(capacity);
            image.attack.setRenamed(graph.attack, symmetries.get(index));
            long imageZone = LineSet.renamed(zone, symmetries.get(index));
            references.putIfAbsent(keyOf(image), new Reference(lemmas, index + 1, imageZone));
        }
        lemmas++;
    }

    /** Two cells that lie on just the same lines, or 0. */
    private static long twins(LineSet lines) {
        long[] dominators = dominators(lines);
        for (long cells = lines.cells(); cells != 0; cells &= cells - 1) {
            long own = dominators[Long.numberOfTrailingZeros(cells)];
            for (long others = own & cells & (cells - 1); others != 0; others &= others - 1) {
                if (dominators[Long.numberOfTrailingZeros(others)] == own) {
                    return Long.lowestOneBit(cells) | Long.lowestOneBit(others);
                }
            }
        }
        return 0;
    }

    private static long[] dominators(LineSet lines) {
        long[] dominators = new long[Long.SIZE];
        Arrays.fill(dominators, -1L);
        lines.narrowDominators(dominators);
        return dominators;
    }

    private Hypergraph after(Hypergraph graph, long cell, boolean byAttacker) {
        Hypergraph next = new Hypergraph(graph.attack.size());
        next.setAfter(graph, cell, byAttacker, ExactSearch.ANY_LENGTH);
        return next;
    }

    private Key keyOf(Hypergraph graph) {
        hash.set(graph, true, ExactSearch.ANY_LENGTH, false);
        return new Key(hash.key(), hash.check());
    }

    private void writePair(long pair) throws IOException {
        writeCell(pair);
        writeCell(Long.highestOneBit(pair));
    }

    /** The lowest of the cells. */
    private void writeCell(long cells) throws IOException {
        out.write('0' + Long.numberOfTrailingZeros(cells));
    }
}
