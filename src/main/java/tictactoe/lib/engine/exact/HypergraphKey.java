package tictactoe.lib.engine.exact;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.game.SplitMix64;

/** The hash of a question about a {@link Hypergraph}, as the two halves that a proof table wants. */
final class HypergraphKey {
    private final List<int[]> symmetries;
    private final Hypergraph image;
    /** The symmetries that leave the graph as it is. */
    private final List<int[]> ownSymmetries = new ArrayList<>();

    private long key;
    private long check;

    HypergraphKey(List<int[]> symmetries, int capacity) {
        this.symmetries = symmetries;
        this.image = new Hypergraph(capacity);
    }

    /** Renaming cells changes no value, so mirror images may share one key: the lowest. That pays near the root. */
    void set(Hypergraph graph, boolean attacking, int movesLeft, boolean upToSymmetry) {
        key = keyOf(graph);
        check = checkOf(graph);
        long ownKey = key;
        ownSymmetries.clear();
        for (int index = 0; upToSymmetry && index < symmetries.size(); index++) {
            image.attack.setRenamed(graph.attack, symmetries.get(index));
            image.defence.setRenamed(graph.defence, symmetries.get(index));
            long imageKey = keyOf(image);
            if (imageKey == ownKey && checkOf(image) == checkOf(graph)) {
                ownSymmetries.add(symmetries.get(index));
            } else if (imageKey < key) {
                key = imageKey;
                check = checkOf(image);
            }
        }
        long question = SplitMix64.mix(2L * movesLeft + (attacking ? 1 : 0));
        key += question;
        check += question;
    }

    /** Sound to drop a move while its mirror image stays, in a graph that is its own mirror image. */
    long withoutMirrorImages(long moves) {
        long kept = moves;
        for (int[] names : ownSymmetries) {
            for (long rest = kept; rest != 0; rest &= rest - 1) {
                int cell = Long.numberOfTrailingZeros(rest);
                if (names[cell] != cell && (kept >>> names[cell] & 1) != 0) {
                    kept ^= 1L << cell;
                }
            }
        }
        return kept;
    }

    long key() {
        return key;
    }

    long check() {
        return check;
    }

    private static long keyOf(Hypergraph graph) {
        return graph.attack.hash(0x9e3779b97f4a7c15L) + graph.defence.hash(0xc2b2ae3d27d4eb4fL);
    }

    private static long checkOf(Hypergraph graph) {
        return graph.attack.hash(0x165667b19e3779f9L) + graph.defence.hash(0xd6e8feb86659fd93L);
    }
}
