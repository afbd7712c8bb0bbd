package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Proved wins and best guesses on a board of any size, from the searches that play on a {@link Position}. */
final class ForcingPlay {
    private static final int MOST_THREATS = 20;
    private static final int ROUNDS_FOR_A_SHORTER_WIN = 4;

    private final Position position;
    private final Budget budget;
    private final ForcedWins wins;
    private final Deepening deepening;
    private final ThreatSearch threats;
    private final GuidedSearch guided;

    ForcingPlay(Rules rules, ProofTable proofs, long tableBytes, Budget budget) {
        this.budget = budget;
        position = new Position(rules, Weights.shipped());
        wins = new ForcedWins(position, proofs);
        deepening = new Deepening(position, new SearchTable(rules, tableBytes));
        threats = new ThreatSearch(position, wins, budget);
        guided = new GuidedSearch(position, wins, budget, threats, deepening);
    }

    Cell guess(Board board, long nodes, Dice dice) {
        position.setUp(board);
        return Grid.cell(
                deepening.think(budget, nodes, dice, ROUNDS_FOR_A_SHORTER_WIN).move());
    }

    /** Looks for a forced win for either side, the cheap ways first, on about so many nodes. */
    Optional<Proof> prove(Board board, long nodes) {
        int effort = (int) Math.min(Integer.MAX_VALUE, nodes / 8);
        return attempt(board, true, nodes / 16, () -> threats.prove(true, MOST_THREATS, 0))
                .or(() -> attempt(board, false, nodes / 16, () -> threats.prove(false, MOST_THREATS, 0)))
                .or(() -> attempt(board, true, nodes, () -> guided.attack(effort, 0, 0)))
                .or(() -> attempt(board, false, nodes, () -> guided.defend(effort, 0, 0)));
    }

    private Optional<Proof> attempt(Board board, boolean attacking, long nodes, IntSupplier search) {
        position.setUp(board);
        Outcome outcome =
                Outcome.winFor(attacking ? board.toMove() : board.toMove().opponent());
        return budget.attempt(
                nodes,
                () -> search.getAsInt() == ForcedWins.NO_WIN
                        ? Optional.empty()
                        : nextMove(attacking).map(move -> new Proof(outcome, Grid.cell(move))));
    }

    /**
     * How a winning move goes on against the toughest defence, both sides' moves in turn, up to the completed line.
     * Empty if the nodes do not find a win by threats.
     */
    List<Cell> line(Board board, Cell move, long nodes) {
        if (board.play(move).outcome().isOver()) {
            return List.of(move);
        }
        position.setUp(board.play(move));
        return budget.attempt(nodes, () -> followProof(move)).orElse(List.of());
    }

    private Optional<List<Cell>> followProof(Cell first) {
        List<Cell> line = new ArrayList<>(List.of(first));
        for (boolean attacking = false;
                threats.prove(attacking, MOST_THREATS, 0) != ForcedWins.NO_WIN;
                attacking = !attacking) {
            Optional<Integer> move = nextMove(attacking);
            if (move.isEmpty()) {
                break;
            }
            line.add(Grid.cell(move.get()));
            if (position.threat(position.toMove(), move.get()) == Threat.FIVE) {
                return Optional.of(line);
            }
            position.play(move.get());
        }
        return Optional.empty();
    }

    /** The next move of a win that has just been proved. */
    private Optional<Integer> nextMove(boolean attacking) {
        Optional<Integer> forced =
                Tactics.forcedMoves(position, Threat.FIVE).stream().findFirst();
        return forced.isPresent() || wins.plies(attacking) == ForcedWins.NO_WIN
                ? forced
                : Optional.of(wins.move(attacking));
    }
}
