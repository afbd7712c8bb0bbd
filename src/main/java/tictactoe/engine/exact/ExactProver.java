package tictactoe.engine.exact;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.engine.core.ProofTable;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Best play on a board where at most 64 cells still matter, from questions put to {@link ProofNumberSearch}. */
public final class ExactProver {
    private final Board board;
    private final Mark mover;
    private final ProofNumberSearch search;
    private final Budget budget;

    private ExactProver(Board board, ProofNumberSearch search, Budget budget) {
        this.board = board;
        this.mover = board.toMove();
        this.search = search;
        this.budget = budget;
    }

    /** Empty if the board is too open for an exact search. */
    public static Optional<ExactProver> on(Board board, ProofTable table, Budget budget) {
        return CellBits.of(board)
                .map(bits -> new ExactProver(board, new ProofNumberSearch(board, bits, table, budget), budget));
    }

    /** Empty if so many nodes do not settle it; a later call goes on from what the table has kept. */
    public Optional<Proof> prove(long nodes) {
        return budget.attempt(nodes, () -> {
            if (search.wins(board, mover, ProofNumberSearch.ANY_LENGTH)) {
                return Optional.of(new Proof(Outcome.winFor(mover), search.move(board, mover)));
            }
            boolean lost = search.wins(board, mover.opponent(), ProofNumberSearch.ANY_LENGTH);
            return Optional.of(new Proof(
                    lost ? Outcome.winFor(mover.opponent()) : Outcome.DRAW, search.move(board, mover.opponent())));
        });
    }

    /**
     * Improves a proof's move, as far as the nodes go: the shortest win, the longest loss, or the draw that leaves the
     * opponent the most ways to lose. The dice choose among equals.
     */
    public Proof polish(Proof proof, long nodes, Dice dice) {
        List<Cell> moves = sensibleMoves();
        dice.shuffle(moves);
        if (proof.outcome() == Outcome.DRAW) {
            return trickiestDraw(proof, moves, nodes);
        }
        Mark winner = proof.outcome().winner().orElseThrow();
        return budget.attempt(nodes, () -> quickestOrSlowest(winner, moves))
                .map(move -> new Proof(proof.outcome(), move))
                .orElse(proof);
    }

    private Optional<Cell> quickestOrSlowest(Mark winner, List<Cell> moves) {
        int length = 1;
        while (!search.wins(board, winner, length)) {
            length++;
        }
        int shorter = length - 1;
        return moves.stream()
                .filter(move -> search.wins(board.play(move), winner, shorter) == (winner == mover))
                .findFirst();
    }

    private Proof trickiestDraw(Proof proof, List<Cell> moves, long nodes) {
        Map<Cell, Long> traps = new LinkedHashMap<>();
        Optional<Boolean> onlyMove = budget.attempt(nodes, () -> {
            for (Cell move : moves) {
                Board after = board.play(move);
                if (!search.wins(after, mover.opponent(), ProofNumberSearch.ANY_LENGTH)) {
                    traps.put(move, 0L);
                    traps.put(move, losingReplies(after));
                }
            }
            // A dead cell is a pass, so if one live move loses, the dead cells do too.
            return Optional.of(traps.size() == 1 && moves.size() > 1);
        });
        return traps.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(best -> new Proof(Outcome.DRAW, best.getKey(), onlyMove.orElse(false)))
                .orElse(proof);
    }

    private long losingReplies(Board after) {
        return after.emptyCells().stream()
                .filter(reply -> search.wins(after.play(reply), mover, ProofNumberSearch.ANY_LENGTH))
                .count();
    }

    /** The cells on an open line. In a lost game a threat is still blocked, although every move loses as fast. */
    private List<Cell> sensibleMoves() {
        OpenLines lines = new OpenLines(board);
        for (Mark mark : List.of(mover, mover.opponent())) {
            List<Cell> completing = lines.of(mark).stream()
                    .filter(line -> line.size() == 1)
                    .map(line -> line.get(0))
                    .distinct()
                    .toList();
            if (!completing.isEmpty()) {
                return new ArrayList<>(completing);
            }
        }
        Set<Cell> live = lines.liveCells();
        return new ArrayList<>(live.isEmpty() ? board.emptyCells() : live);
    }
}
