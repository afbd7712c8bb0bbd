package tictactoe.lib.engine.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.rules.Rules;

/** As a {@link LineSet}, for any number of cells and so far slower. A line is the numbers of the cells that it lacks. */
record WideLines(List<int[]> lines) {
    static final int CELLS = Rules.MAX_SIDE * Rules.MAX_SIDE;

    WideLines afterAttack(int cell) {
        return new WideLines(lines.stream()
                .map(line -> includes(line, cell)
                        ? Arrays.stream(line).filter(other -> other != cell).toArray()
                        : line)
                .toList());
    }

    WideLines afterBlock(int cell) {
        return new WideLines(
                lines.stream().filter(line -> !includes(line, cell)).toList());
    }

    static boolean includes(int[] line, int cell) {
        for (int member : line) {
            if (member == cell) {
                return true;
            }
        }
        return false;
    }

    BitSet cells() {
        BitSet cells = new BitSet();
        for (int[] line : lines) {
            for (int cell : line) {
                cells.set(cell);
            }
        }
        return cells;
    }

    /** The fewest marks that a line lacks. */
    int shortest() {
        return lines.stream().mapToInt(line -> line.length).min().orElse(Integer.MAX_VALUE);
    }

    long potential() {
        return lines.stream().mapToLong(line -> Potential.of(line.length)).sum();
    }

    /** The cells of the lines, those that bear the most potential first. */
    List<Integer> cellsByWeight() {
        long[] weights = new long[CELLS];
        for (int[] line : lines) {
            for (int cell : line) {
                weights[cell] += Potential.of(line.length);
            }
        }
        return cells().stream()
                .boxed()
                .sorted(Comparator.comparingLong(cell -> -weights[cell]))
                .toList();
    }

    /** The groups of lines that share no cell with each other. Every line must lack a cell. */
    List<WideLines> groups() {
        int[] parents = new int[CELLS];
        Arrays.setAll(parents, cell -> cell);
        for (int[] line : lines) {
            for (int cell : line) {
                parents[root(parents, cell)] = root(parents, line[0]);
            }
        }
        Map<Integer, WideLines> groups = new LinkedHashMap<>();
        for (int[] line : lines) {
            groups.computeIfAbsent(root(parents, line[0]), root -> new WideLines(new ArrayList<>()))
                    .lines
                    .add(line);
        }
        return List.copyOf(groups.values());
    }

    private static int root(int[] parents, int cell) {
        if (parents[cell] != cell) {
            parents[cell] = root(parents, parents[cell]);
        }
        return parents[cell];
    }

    /**
     * The same lines in bits, if they have at most 64 cells. A cell keeps its bit from one position to the next where
     * it can, so that the table knows more of them.
     */
    LineSet narrowed() {
        BitSet cells = cells();
        long[] bits = new long[CELLS];
        long used =
                cells.get(0, Long.SIZE).stream().mapToLong(cell -> 1L << cell).sum();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            bits[cell] = cell < Long.SIZE ? 1L << cell : Long.lowestOneBit(~used);
            used |= bits[cell];
        }
        LineSet narrow = new LineSet(lines.size());
        for (int[] line : lines) {
            narrow.add(Arrays.stream(line).mapToLong(cell -> bits[cell]).sum());
        }
        return narrow;
    }
}
