package tictactoe.tools;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import tictactoe.lib.engine.twists.State;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * The yardstick for the twists: textbook UCT. It has UCB1 with the constant √2 on scores from 0 to 1, one new node for
 * each playout, uniformly random playouts and no proofs, and it plays the most visited move.
 */
public final class PlainUct {
    private static final class Node {
        private final int move;
        private final List<Node> children = new ArrayList<>();
        private int visits;
        private double score;

        private Node(int move) {
            this.move = move;
        }
    }

    private final State state;
    private final SplittableRandom random;
    private final int[] moves;

    private PlainUct(Board board, long seed) {
        state = State.of(board);
        random = new SplittableRandom(seed);
        moves = new int[board.rules().cellCount()];
    }

    public static Cell move(Board board, int playouts, long seed) {
        PlainUct search = new PlainUct(board, seed);
        Node root = new Node(-1);
        while (root.visits < playouts) {
            search.visit(root);
        }
        return search.state.cell(Collections.max(root.children, Comparator.comparingInt(node -> node.visits)).move);
    }

    private Outcome visit(Node node) {
        Mark moved = state.toMove().opponent();
        Outcome result;
        if (node.visits == 0 || state.outcome().isOver()) {
            result = playOut();
        } else {
            Node child = select(node);
            state.play(child.move);
            result = visit(child);
            state.undo(child.move);
        }
        node.visits++;
        node.score += result == Outcome.DRAW ? 0.5 : result == Outcome.winFor(moved) ? 1 : 0;
        return result;
    }

    private Node select(Node node) {
        if (node.children.isEmpty()) {
            int count = state.legalMoves(moves);
            for (int index = 0; index < count; index++) {
                node.children.add(random.nextInt(index + 1), new Node(moves[index]));
            }
        }
        double log = Math.log(node.visits);
        Node best = node.children.get(0);
        double highest = -1;
        for (Node child : node.children) {
            if (child.visits == 0) {
                return child;
            }
            double bound = child.score / child.visits + Math.sqrt(2 * log / child.visits);
            if (bound > highest) {
                highest = bound;
                best = child;
            }
        }
        return best;
    }

    private Outcome playOut() {
        if (state.outcome().isOver()) {
            return state.outcome();
        }
        int move = moves[random.nextInt(state.legalMoves(moves))];
        state.play(move);
        Outcome result = playOut();
        state.undo(move);
        return result;
    }
}
