package tictactoe.lib.engine.exact;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.ProofStore;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * The exact search for boards on which a mark can hurt its owner, by an overline or a forbidden cell. Even a cell on no
 * line may be the best move there, so it tries every legal move that does not lose at once, depth first.
 * In renju the defender may also pass.
 */
final class FullWidthSearch implements ExactSearch {
    private final Position position;
    private final CellBits bits;
    private final ProofStore table;
    private final Budget budget;
    private final ProofNumberSearch blocker;
    private final VcfSearch fours;
    private final MoveList[] lists;
    private final long[] bitOf = new long[Grid.PASS + 1];

    private Mark attacker = Mark.X;
    /** The attacker's lines on the board in question: what each lacks, and the cells that would make it an overline. */
    private long[] lacking = {};

    private long[] overlineCells = {};
    private LineSet lines = new LineSet(0);
    /** By side: the cells taken since then. */
    private final long[] taken = new long[2];

    FullWidthSearch(Board board, CellBits bits, SearchContext context, Budget budget) {
        this.bits = bits;
        this.table = context.store();
        this.budget = budget;
        position = Position.of(board);
        blocker = new ProofNumberSearch(bits.symmetries(), new OpenLines(board).maxPerSide(), context, budget);
        fours = new VcfSearch(position);
        lists = MoveList.forPlies(position, 2 * board.emptyCells().size() + 2);
        board.emptyCells().forEach(cell -> bitOf[Grid.number(cell)] = bits.maskOf(List.of(cell)));
    }

    @Override
    public boolean wins(Board board, Mark attacker, int moves) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.winFor(attacker);
        }
        if (drawsAtOnce(board, attacker)) {
            return false;
        }
        budget.spend(board.rules().cellCount());
        this.attacker = attacker;
        position.setUp(board);
        List<OpenLines.OpenLine> open = new OpenLines(board).rowByRow(attacker);
        lacking = open.stream().mapToLong(line -> bits.maskOf(line.lacking())).toArray();
        overlineCells = open.stream()
                .mapToLong(line -> bits.maskOf(line.overlineCells()))
                .toArray();
        lines = new LineSet(open.size());
        taken[0] = taken[1] = 0;
        return search(moves, 0);
    }

    private static boolean drawsAtOnce(Board board, Mark attacker) {
        return board.passWouldDraw() && board.toMove() != attacker;
    }

    @Override
    public Answer decide(Board board, Mark attacker) {
        if (drawsAtOnce(board, attacker)) {
            return new Answer(false, Cell.PASS);
        }
        boolean wins = wins(board, attacker, ANY_LENGTH);
        boolean attacking = board.toMove() == attacker;
        if (wins != attacking) {
            return new Answer(wins, board.legalMoves().get(0));
        }
        List<Integer> forced = Tactics.forcedMoves(position, Threat.FIVE);
        int move = forced.isEmpty() ? successfulMove(attacking) : forced.get(0);
        return new Answer(wins, Grid.cell(move));
    }

    /** The answer may have come from a shortcut, so those are tried again before any move is searched. */
    private int successfulMove(boolean attacking) {
        int win = attacking ? fours.find(budget) : Win.NONE;
        if (win != Win.NONE) {
            return Win.move(win);
        }
        return (attacking ? Optional.<Integer>empty() : firstMove(() -> isBlocked(ANY_LENGTH)))
                .or(() -> firstMove(() -> search(ANY_LENGTH, 1) == attacking))
                .or(() -> !attacking && passHolds(ANY_LENGTH, 0) ? Optional.of(Grid.PASS) : Optional.empty())
                .orElseThrow();
    }

    private Optional<Integer> firstMove(BooleanSupplier succeeds) {
        MoveList moves = lists[0];
        moves.fillWithAllReplies();
        for (int rank = 0; rank < moves.size(); rank++) {
            play(moves.cell(rank));
            boolean found = succeeds.getAsBoolean();
            undo(moves.cell(rank));
            if (found) {
                return Optional.of(moves.cell(rank));
            }
        }
        return Optional.empty();
    }

    private boolean search(int movesLeft, int ply) {
        budget.spend();
        int mover = position.toMove();
        boolean attacking = mover == attacker.ordinal();
        if (movesLeft == 0 || (attacking ? position.hasNoLegalCell() : position.isFull())) {
            return false;
        }
        if (position.threats().has(mover, Threat.FIVE)) {
            return attacking;
        }
        if (position.threats().has(mover ^ 1, Threat.FIVE)) {
            return searchAfter(Tactics.answer(position, Threat.FIVE), movesLeft, ply);
        }
        if (movesLeft == 1) {
            return false;
        }
        long question = SplitMix64.mix(4L * movesLeft + 2L * attacker.ordinal() + mover);
        long key = position.key() + question;
        long check = position.check() + question;
        int known = table.find(key, check);
        if (known != ProofStore.MISS) {
            return known == 1;
        }
        long nodesBefore = budget.nodes();
        boolean wins = searchQuiet(attacking, movesLeft, ply);
        table.store(key, check, wins ? 1 : 0, budget.nodes() - nodesBefore);
        return wins;
    }

    private boolean searchQuiet(boolean attacking, int movesLeft, int ply) {
        int win = fours.find(budget);
        if (win != Win.NONE && (!attacking || Win.plies(win) < 2 * movesLeft)) {
            return attacking;
        }
        if (isBlocked(movesLeft)) {
            return false;
        }
        MoveList moves = lists[ply];
        moves.fillWithAllReplies();
        for (int rank = 0; rank < moves.size(); rank++) {
            if (searchAfter(moves.cell(rank), movesLeft, ply) == attacking) {
                return attacking;
            }
        }
        return !attacking && !passHolds(movesLeft, ply);
    }

    private boolean passHolds(int movesLeft, int ply) {
        return position.mayPass() && !searchAfter(Grid.PASS, movesLeft, ply);
    }

    /**
     * Whether the defender can block every line that the attacker has left. Sound in any variant, as a defender who
     * only blocks is never hurt by a mark of its own, unless cells are forbidden to it: then no line may be left.
     */
    private boolean isBlocked(int movesLeft) {
        long own = taken[attacker.ordinal()];
        long theirs = taken[attacker.ordinal() ^ 1];
        boolean attacking = position.toMove() == attacker.ordinal();
        boolean mayHaveToPass = position.variant().restricts(attacker.opponent());
        int empty = position.rules().cellCount() - position.moveCount();
        int turnsLeft = mayHaveToPass ? empty : (empty + (attacking ? 1 : 0)) / 2;
        lines.clear();
        for (int index = 0; index < lacking.length; index++) {
            long rest = lacking[index] & ~own;
            boolean open = (rest & theirs) == 0 && (overlineCells[index] & own) == 0;
            if (open && rest != 0 && Long.bitCount(rest) <= Math.min(movesLeft, turnsLeft)) {
                lines.add(rest);
            }
        }
        return lines.size() == 0 || (!mayHaveToPass && blocker.canBlockAll(lines, attacking, movesLeft));
    }

    private boolean searchAfter(int move, int movesLeft, int ply) {
        boolean counts = position.toMove() == attacker.ordinal() && movesLeft != ANY_LENGTH;
        play(move);
        boolean wins = search(counts ? movesLeft - 1 : movesLeft, ply + 1);
        undo(move);
        return wins;
    }

    private void play(int move) {
        taken[position.toMove()] ^= bitOf[move];
        position.playOrPass(move);
    }

    private void undo(int move) {
        position.undo(move);
        taken[position.toMove()] ^= bitOf[move];
    }
}
