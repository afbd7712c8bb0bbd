package tictactoe.lib.engine.exact;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Variant;

/** Best play on a board where at most 64 cells still matter, from questions put to an {@link ExactSearch}. */
public final class ExactProver {
    private final Board board;
    private final Mark mover;
    private final ExactSearch search;

    private ExactProver(Board board, ExactSearch search) {
        this.board = board;
        this.mover = board.toMove();
        this.search = search;
    }

    /** Whether few enough cells still matter. */
    public static boolean fits(Board board) {
        return CellBits.of(board).isPresent();
    }

    /** Where no move is forbidden and none can make an overline that wins nothing, the game is one of freestyle. */
    private static boolean extraMarksNeverHurt(Board board) {
        return board.variant() == Variant.FREESTYLE
                || (!board.variant().restricts(Mark.X) && !new OpenLines(board).allowOverlines());
    }

    /** Empty unless the board {@link #fits}. */
    public static Optional<ExactProver> on(Board board, SearchContext context, Budget budget) {
        return CellBits.of(board)
                .<ExactSearch>map(bits -> extraMarksNeverHurt(board)
                        ? new HypergraphSearch(board, bits, context, budget)
                        : new FullWidthSearch(board, bits, context, budget))
                .map(search -> new ExactProver(board, search));
    }

    /** Empty if the budget does not settle it; a later prover goes on from what the table has kept. */
    public Optional<Proof> prove() {
        return Budget.attempt(() -> {
            ExactSearch.Answer attack = search.decide(board, mover);
            if (attack.wins()) {
                return Optional.of(Proof.ofAnyLength(board, Outcome.winFor(mover), attack.move()));
            }
            ExactSearch.Answer defence = search.decide(board, mover.opponent());
            Outcome outcome = defence.wins() ? Outcome.winFor(mover.opponent()) : Outcome.DRAW;
            return Optional.of(Proof.ofAnyLength(board, outcome, defence.move()));
        });
    }

    /**
     * Improves a proof's move, as far as the budget goes: the shortest win, the longest loss, or the draw that leaves
     * the opponent the most ways to lose. {@code rng} chooses among equals.
     */
    public Proof optimise(Proof proof, SplitMix64 rng) {
        List<Cell> moves = sensibleMoves();
        rng.shuffle(moves);
        if (board.mayPass()) {
            // Last, so that it is chosen only where no cell is as good.
            moves.add(Cell.PASS);
        }
        if (proof.outcome() == Outcome.DRAW) {
            return drawWithMostTraps(proof, moves);
        }
        Mark winner = proof.outcome().winner().orElseThrow();
        return Budget.attempt(() -> quickestOrSlowest(winner, moves)).orElse(proof);
    }

    private Optional<Proof> quickestOrSlowest(Mark winner, List<Cell> moves) {
        int length = 1;
        while (!search.wins(board, winner, length)) {
            length++;
        }
        int shorter = length - 1;
        int plies = winner == mover ? 2 * length - 1 : 2 * length;
        return moves.stream()
                .filter(move -> search.wins(board.after(move), winner, shorter) == (winner == mover))
                .findFirst()
                .map(move -> new Proof(Outcome.winFor(winner), move, plies, true));
    }

    private Proof drawWithMostTraps(Proof proof, List<Cell> moves) {
        Map<Cell, Long> traps = new LinkedHashMap<>();
        Optional<Boolean> onlyMove = Budget.attempt(() -> {
            for (Cell move : moves) {
                Board after = board.after(move);
                if (!search.wins(after, mover.opponent(), ExactSearch.ANY_LENGTH)) {
                    traps.put(move, 0L);
                    traps.put(move, move.isPass() ? 0 : losingReplies(after));
                }
            }
            // A cell that was left out is a pass where that never helps, so if one live move loses, it does too.
            return Optional.of(traps.size() == 1 && moves.size() > 1);
        });
        return traps.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(best -> proof.withMove(best.getKey(), onlyMove.orElse(false)))
                .orElse(proof);
    }

    private long losingReplies(Board after) {
        return after.legalCells().stream()
                .filter(reply -> search.wins(after.play(reply), mover, ExactSearch.ANY_LENGTH))
                .count();
    }

    /**
     * The cells on an open line, or all legal ones where a pass may help. In a lost game a threat is still blocked,
     * although every move loses as fast.
     */
    private List<Cell> sensibleMoves() {
        OpenLines lines = new OpenLines(board);
        for (Mark mark : List.of(mover, mover.opponent())) {
            List<Cell> completing = lines.of(mark).stream()
                    .filter(line -> line.lacking().size() == 1)
                    .map(line -> line.lacking().get(0))
                    .filter(cell -> board.forbidden(cell).isEmpty())
                    .distinct()
                    .toList();
            if (!completing.isEmpty()) {
                return new ArrayList<>(completing);
            }
        }
        Set<Cell> live = lines.liveCells();
        return new ArrayList<>(live.isEmpty() || !extraMarksNeverHurt(board) ? board.legalCells() : live);
    }
}
