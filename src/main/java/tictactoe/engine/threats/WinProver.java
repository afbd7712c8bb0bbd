package tictactoe.engine.threats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.engine.core.ProofTable;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.Weights;
import tictactoe.engine.search.IterativeDeepening;
import tictactoe.engine.search.TranspositionTable;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Proved wins and best guesses on a board of any size, from the searches that play on a {@link Position}. */
public final class WinProver {
    private static final int MOST_THREATS = 20;
    /** The guided search finds a win that takes longer than this sooner than the threat search does. */
    private static final int MOST_THREAT_NODES = 20_000;

    private final Position position;
    private final Budget budget;
    private final WinTable wins;
    private final IterativeDeepening deepening;
    private final ThreatSearch threats;
    private final GuidedSearch guided;

    public WinProver(Rules rules, ProofTable proofs, long tableBytes, Budget budget) {
        this.budget = budget;
        position = new Position(rules, Weights.shipped());
        wins = new WinTable(position, proofs);
        deepening = new IterativeDeepening(position, new TranspositionTable(rules, tableBytes));
        threats = new ThreatSearch(position, wins, budget);
        guided = new GuidedSearch(position, wins, budget, threats, deepening);
    }

    public Cell guess(Board board, long nodes, Dice dice) {
        position.setUp(board);
        return Grid.cell(deepening.choose(budget, nodes, dice));
    }

    /** Looks for a forced win for either side, the cheap ways first, on about so many nodes. */
    public Optional<Proof> prove(Board board, long nodes) {
        int effort = (int) Math.min(Integer.MAX_VALUE, nodes / 8);
        long quick = Math.min(nodes / 8, MOST_THREAT_NODES);
        return attempt(board, true, quick, () -> threats.prove(true, MOST_THREATS, 0))
                .or(() -> attempt(board, false, quick, () -> threats.prove(false, MOST_THREATS, 0)))
                .or(() -> {
                    boolean attacking = favoursTheMover(board, effort);
                    return attempt(
                            board,
                            attacking,
                            nodes,
                            () -> attacking ? guided.attack(effort, 0, 0) : guided.defend(effort, 0, 0));
                });
    }

    /** The table keeps this search's work, so the proof that follows starts where it ended. */
    private boolean favoursTheMover(Board board, long nodes) {
        position.setUp(board);
        int mover = position.toMove();
        while (!Tactics.forcedMoves(position, Threat.DOUBLE_FOUR).isEmpty()) {
            int forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR).get(0);
            if (position.threat(position.toMove(), forced) == Threat.FIVE) {
                return position.toMove() == mover;
            }
            position.play(forced);
        }
        return position.isFull() || (deepening.estimate(budget, nodes).score() >= 0) == (position.toMove() == mover);
    }

    private Optional<Proof> attempt(Board board, boolean attacking, long nodes, IntSupplier search) {
        position.setUp(board);
        Outcome outcome =
                Outcome.winFor(attacking ? board.toMove() : board.toMove().opponent());
        return budget.attempt(
                nodes,
                () -> search.getAsInt() == WinTable.NO_WIN
                        ? Optional.empty()
                        : nextMove(attacking).map(move -> new Proof(outcome, Grid.cell(move))));
    }

    /**
     * How a winning move goes on against the toughest defence, both sides' moves in turn, up to the completed line.
     * Empty if the nodes do not find a win by threats.
     */
    public List<Cell> line(Board board, Cell move, long nodes) {
        if (board.play(move).outcome().isOver()) {
            return List.of(move);
        }
        position.setUp(board.play(move));
        return budget.attempt(nodes, () -> followProof(move)).orElse(List.of());
    }

    private Optional<List<Cell>> followProof(Cell first) {
        List<Cell> line = new ArrayList<>(List.of(first));
        for (boolean attacking = false;
                threats.prove(attacking, MOST_THREATS, 0) != WinTable.NO_WIN;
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
        return forced.isPresent() || wins.plies(attacking) == WinTable.NO_WIN
                ? forced
                : Optional.of(wins.move(attacking));
    }
}
