package tictactoe.lib.engine.threats;

import org.jspecify.annotations.Nullable;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.ThreatMap;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;

/**
 * Proves that one side forces a line, on a board of any size. Subclasses guess the attacker's moves, which cannot make
 * a proof wrong; this class answers each with every defence, counter-fours included. A win that is missed proves
 * nothing.
 *
 * <p>It is sound for every variant, as it never assumes that a mark helps its owner. Renju's pass is a defence like any
 * other, each move is played on a {@link Position} whose threats are exact, a copied proof is checked like any other, and the only defences left
 * out are those that {@link MoveList#fillWithAllReplies} shows to lose, and those that a {@link VcfThreat} survives.
 *
 * <p>Most defences change little, so a proof is first copied from a model: a position already won that differs by a
 * few marks. A {@code shift} is the difference between the two keys, or 0 without a model.
 */
abstract sealed class WinSearch permits VctSearch, GuidedSearch {

    static final int MAX_PLIES = 80;

    final Position position;
    final WinTable wins;
    final Budget budget;

    private final ThreatMap threats;
    private final VcfSearch fours;
    private final MoveList[] defences;

    WinSearch(Position position, WinTable wins, Budget budget) {
        this.position = position;
        this.wins = wins;
        this.budget = budget;
        this.threats = position.threats();
        this.fours = new VcfSearch(position);
        this.defences = MoveList.forPlies(position, MAX_PLIES + 1);
    }

    /** Tries moves with {@link #tryMove} where nothing is forced. Returns a {@link Win}. */
    abstract int chooseAttack(int limit, long shift, int ply);

    /** Whether to go on where the attacker threatens nothing, so that every empty cell is a defence. */
    abstract boolean answersQuietMoves(long shift);

    /** No win was found against this defence to the current position. */
    void noteEscape(int defence) {}

    /** A {@link Win} for the side to move. */
    final int attack(int limit, long shift, int ply) {
        int attacker = position.toMove();
        if (threats.has(attacker, Threat.FIVE)) {
            return Win.of(threats.first(attacker, Threat.FIVE), 1);
        }
        int win = wins.win(true);
        if (win != Win.NONE || Tactics.cannotBlock(position) || ply >= MAX_PLIES || position.hasNoLegalCell()) {
            return win;
        }
        long nodesBefore = budget.nodes();
        win = fours.find(budget);
        if (win == Win.NONE) {
            int block = threats.first(attacker ^ 1, Threat.FIVE);
            win = block == Grid.NO_CELL ? chooseAttack(limit, shift, ply) : tryMove(block, limit, shift, ply);
        }
        // A subclass may have had this position proved, and so stored, by another search.
        if (win != Win.NONE && wins.win(true) == Win.NONE) {
            wins.storeWin(true, win, budget.nodes() - nodesBefore);
        }
        return win;
    }

    final int tryMove(int move, int limit, long shift, int ply) {
        budget.spend();
        position.play(move);
        int win = defend(limit, shift, ply + 1);
        position.undo();

        return Win.after(move, 1, win);
    }

    /** A {@link Win} for the side that is not to move. */
    final int defend(int limit, long shift, int ply) {
        int defender = position.toMove();
        if (threats.has(defender, Threat.FIVE) || position.isFull()) {
            return Win.NONE;
        }
        if (threats.has(defender ^ 1, Threat.FIVE)) {
            return tryDefence(Tactics.answer(position, Threat.FIVE), limit, shift, ply);
        }
        int known = wins.win(false);
        if (known != Win.NONE || threats.has(defender, Threat.DOUBLE_FOUR)) {
            return known;
        }
        if (threats.has(defender ^ 1, Threat.DOUBLE_FOUR)) {
            return tryEveryDefence(null, limit, shift, ply);
        }
        VcfThreat threat = VcfThreat.find(position, fours, budget);
        return threat != null || answersQuietMoves(shift) ? tryEveryDefence(threat, limit, shift, ply) : Win.NONE;
    }

    /** A move that {@link MoveList#fillWithAllReplies} leaves out, then the double four, a block and the line. */
    static int afterAnUnlistedReply(Position position) {
        return Win.of(Tactics.answer(position, Threat.DOUBLE_FOUR), 4);
    }

    private int tryEveryDefence(@Nullable VcfThreat threat, int limit, long shift, int ply) {
        int defender = position.toMove();
        long nodesBefore = budget.nodes();
        MoveList moves = defences[ply];
        moves.fillWithAllReplies();
        int slowest = afterAnUnlistedReply(position);
        int model = Grid.NO_CELL;
        for (int turn = 0; turn < 2 * moves.size(); turn++) {
            int move = moves.cell(turn % moves.size());
            // A counter-four mostly just delays, so it comes last, with this very position as its model.
            boolean four = position.threat(defender, move) >= Threat.FOUR;
            if (four != turn >= moves.size()) {
                continue;
            }
            if (threat != null && threat.survives(move, budget)) {
                slowest = Win.slower(slowest, Win.of(move, threat.plies()));
                continue;
            }
            int win = four
                    ? tryCounterFour(move, limit, ply)
                    : tryDefence(move, limit, shiftAfter(move, shift, model), ply);
            if (win == Win.NONE) {
                noteEscape(move);
                return Win.NONE;
            }
            slowest = Win.slower(slowest, win);
            model = four ? model : move;
        }
        if (position.mayPass() && !threats.has(defender ^ 1, Threat.DOUBLE_FOUR)) {
            int win = threat != null ? Win.of(Grid.PASS, threat.plies()) : tryPass(limit, model, ply);
            if (win == Win.NONE) {
                return Win.NONE;
            }
            slowest = Win.slower(slowest, win);
        }
        wins.storeWin(false, slowest, budget.nodes() - nodesBefore);
        return slowest;
    }

    /** Its model is the defence that was refuted last, if there is one. */
    private int tryPass(int limit, int refuted, int ply) {
        return tryDefence(
                Grid.PASS, limit, refuted == Grid.NO_CELL ? 0 : Position.keyOf(refuted, position.toMove()), ply);
    }

    /** Keeps the model if it met the same defence, and otherwise takes the defence that was refuted last. */
    private long shiftAfter(int defence, long shift, int refuted) {
        long mark = Position.keyOf(defence, position.toMove());
        boolean modelMetIt = wins.modelMove(shift ^ mark ^ Position.TURN_KEY) != Grid.NO_CELL;
        return modelMetIt || refuted == Grid.NO_CELL ? shift : mark ^ Position.keyOf(refuted, position.toMove());
    }

    /** Tries against a defence what has won against another. If it wins, the table knows. */
    final void copyRefutation(int defence, int refuted) {
        int defender = position.toMove();
        if (position.threat(defender, defence) >= Threat.FOUR) {
            tryCounterFour(defence, 0, 0);
        } else {
            tryDefence(defence, 0, Position.keyOf(defence, defender) ^ Position.keyOf(refuted, defender), 0);
        }
    }

    private int tryDefence(int move, int limit, long shift, int ply) {
        budget.spend();
        position.playOrPass(move);
        int win = attack(limit, shift, ply + 1);
        position.undo(move);
        return Win.after(move, 1, win);
    }

    private int tryCounterFour(int four, int limit, int ply) {
        int defender = position.toMove();
        position.play(four);
        long shift =
                Position.keyOf(four, defender) ^ Position.keyOf(threats.first(defender, Threat.FIVE), defender ^ 1);
        position.undo();
        return tryDefence(four, limit, shift, ply);
    }
}
