package tictactoe.lib.engine.twists;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/**
 * Monte Carlo tree search with proved wins and losses (MCTS-Solver). The tree and the playouts keep to a state's
 * candidates, and lean towards the moves with more promise.
 */
public final class MonteCarloSearch {
    /** A move, and the share of the playouts through it that its side won, a draw counting half. */
    public record Estimate(Cell move, double chance) {}

    /** A move in the tree. Its score and its proof are for the side that makes it. */
    private static final class Node {
        private final int move;
        private final float bias;
        private int visits;
        private float score;
        private boolean won;
        private boolean lost;
        private Node @Nullable [] children;

        private Node(int move, int promise) {
            this.move = move;
            this.bias = promise / 10f;
        }

        private double chance() {
            return won ? 1 : lost ? 0 : (score + 0.5) / (visits + 1);
        }
    }

    private static final double EXPLORATION = 0.5;
    /** Playouts get this many moves on average. */
    private static final int MOVES_PER_PLAYOUT = 81;

    private final State state;
    private final SplitMix64 rng;
    private final int[] moves;
    private final int[] played;
    private final Node root = new Node(-1, 0);
    private long playoutMoves;

    public MonteCarloSearch(Board board, SplitMix64 rng) {
        this.state = State.of(board);
        this.rng = rng;
        moves = new int[board.rules().cellCount()];
        played = new int[state.movesLeft()];
    }

    /** The moves that do not lose at once, or all if every one does. */
    public List<Cell> candidates() {
        return Arrays.stream(moves, 0, state.candidates(moves))
                .mapToObj(state::cell)
                .toList();
    }

    /**
     * Ranks some legal moves, the best first. It stops early at a proof, or when the thread is interrupted.
     *
     * @param playouts how many to play, or fewer where they are long
     */
    public List<Estimate> rank(List<Cell> choices, long playouts) {
        Node[] children = nodes(choices.stream().mapToInt(state::move).toArray(), choices.size());
        root.children = children;
        do {
            visit(root);
        } while (root.visits < playouts
                && playoutMoves < playouts * MOVES_PER_PLAYOUT
                && !root.won
                && !root.lost
                && !Thread.currentThread().isInterrupted());
        return Arrays.stream(children)
                .sorted(Comparator.<Node>comparingInt(node -> node.won ? 1 : node.lost ? -1 : 0)
                        .thenComparingDouble(node -> node.visits + node.chance())
                        .reversed())
                .map(node -> new Estimate(state.cell(node.move), node.chance()))
                .toList();
    }

    /** Shuffled, so that chance chooses among equal moves. */
    private Node[] nodes(int[] choices, int count) {
        Node[] nodes = new Node[count];
        for (int index = 0; index < count; index++) {
            int other = below(index + 1);
            nodes[index] = nodes[other];
            nodes[other] = new Node(choices[index], state.promise(choices[index]));
        }
        return nodes;
    }

    /** One playout through a node whose move has been made. Returns the score of the side that made it. */
    private float visit(Node node) {
        float score;
        if (state.outcome().isOver()) {
            score = scoreOf(state.outcome());
            node.won = score == 1;
            node.lost = score == 0;
        } else if (node.children == null && node.visits == 0) {
            score = scoreOf(playOut());
        } else {
            if (node.children == null) {
                node.children = nodes(moves, state.candidates(moves));
            }
            Node child = select(node.children, node.visits);
            state.play(child.move);
            score = 1 - visit(child);
            state.undo(child.move);
            node.lost = child.won;
            node.won = child.lost && Arrays.stream(node.children).allMatch(other -> other.lost);
        }
        node.visits++;
        node.score += score;
        return score;
    }

    private float scoreOf(Outcome result) {
        return result == Outcome.DRAW ? 0.5f : result == Outcome.winFor(state.toMove()) ? 0 : 1;
    }

    /** By UCB1, with a bias that fades as a move is tried. A count of bits stands for the logarithm: it is the same on every machine. */
    private static Node select(Node[] children, int visits) {
        double exploration = EXPLORATION * Math.sqrt(Integer.SIZE - Integer.numberOfLeadingZeros(visits));
        Node best = children[0];
        double highest = Double.NEGATIVE_INFINITY;
        for (Node child : children) {
            double share = 1.0 / (child.visits + 1);
            double bound = (child.score + 0.5 + child.bias) * share + exploration * Math.sqrt(share);
            if (bound > highest && !child.lost) {
                highest = bound;
                best = child;
            }
        }
        return best;
    }

    /** Plays to the end, each time the more promising of two random candidates, and takes the moves back. */
    private Outcome playOut() {
        int length = 0;
        while (!state.outcome().isOver()) {
            int count = state.candidates(moves);
            int move = moves[below(count)];
            if (count > 1) {
                int other = moves[below(count)];
                move = state.promise(other) > state.promise(move) ? other : move;
            }
            state.play(move);
            played[length++] = move;
        }
        playoutMoves += length;
        Outcome result = state.outcome();
        while (length > 0) {
            state.undo(played[--length]);
        }
        return result;
    }

    /** As {@link SplitMix64#below}, without its slow division. */
    private int below(int bound) {
        return (int) (((rng.next() >>> 32) * bound) >>> 32);
    }
}
