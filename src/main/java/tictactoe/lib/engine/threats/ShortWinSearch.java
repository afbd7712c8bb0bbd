package tictactoe.lib.engine.threats;

import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.ThreatMap;
import tictactoe.lib.engine.position.Win;

/**
 * Finds the quickest win within {@link #MAX_MOVES} of the attacker's moves, quiet ones included. It leaves out only the
 * moves that threaten nothing in time, so it misses a win only where every move harms the defender and a pass would
 * not, which takes a rule with no pass and a nearly full board. That is the exact search's.
 */
final class ShortWinSearch {
    private static final int MAX_MOVES = 4;

    private final Position position;
    private final ThreatMap threats;
    private final WinTable wins;
    private final Budget budget;
    /** By the moves that the attacker has left. */
    private final MoveList[] defences;

    ShortWinSearch(Position position, WinTable wins, Budget budget) {
        this.position = position;
        this.threats = position.threats();
        this.wins = wins;
        this.budget = budget;
        this.defences = MoveList.forPlies(position, MAX_MOVES);
    }

    /** A {@link Win} for the side to move. */
    int find() {
        if (wins.lacks(WinTable.Kind.SHORT)) {
            return Win.NONE;
        }
        long nodesBefore = budget.nodes();
        int win = attack(MAX_MOVES);
        if (win == Win.NONE) {
            wins.storeLack(WinTable.Kind.SHORT, budget.nodes() - nodesBefore);
        }
        return win;
    }

    /** The winning move is counted among the {@code moves}. */
    private int attack(int moves) {
        int attacker = position.toMove();
        if (threats.has(attacker, Threat.FIVE)) {
            return Win.of(threats.first(attacker, Threat.FIVE), 1);
        }
        if (Tactics.cannotBlock(position)) {
            return Win.NONE;
        }
        int block = threats.first(attacker ^ 1, Threat.FIVE);
        int win = Win.NONE;
        for (int within = 2; within <= moves && win == Win.NONE; within++) {
            win = block == Grid.NO_CELL ? tryEachAttack(within) : tryMove(block, within);
        }
        if (win != Win.NONE) {
            wins.storeWin(true, win, 0);
        }
        return win;
    }

    /**
     * A win in two starts with a double four, and a win in three with a three at least, unless it turns on a forbidden
     * cell: then any four may win in two, and a mark anywhere may change what is forbidden.
     */
    private int tryEachAttack(int moves) {
        int attacker = position.toMove();
        boolean trap = position.mayWinOnASuspect(attacker);
        int win = Win.NONE;
        int weakest = moves > 2 ? Threat.OPEN_THREE : trap ? Threat.FOUR : Threat.DOUBLE_FOUR;
        for (int threat = Threat.DOUBLE_FOUR; threat >= weakest; threat--) {
            for (int cell = threats.first(attacker, threat);
                    cell >= 0 && win == Win.NONE;
                    cell = threats.next(attacker, threat, cell)) {
                win = tryMove(cell, moves);
            }
        }
        for (int cell = position.nextEmpty(Grid.NO_CELL);
                moves > 2 && cell >= 0 && win == Win.NONE;
                cell = position.nextEmpty(cell)) {
            if ((moves > 3 || trap || position.makesAThree(attacker, cell))
                    && position.threat(attacker, cell) == Threat.NONE
                    && !position.isForbidden(cell)) {
                win = tryMove(cell, moves);
            }
        }
        return win;
    }

    private int tryMove(int move, int moves) {
        budget.spend();
        position.play(move);
        int win = defend(moves - 1);
        position.undo();
        return Win.after(move, 1, win);
    }

    private int defend(int moves) {
        int defender = position.toMove();
        if (threats.has(defender, Threat.FIVE) || position.isFull()) {
            return Win.NONE;
        }
        if (threats.has(defender ^ 1, Threat.FIVE)) {
            return tryDefence(Tactics.answer(position, Threat.FIVE), moves);
        }
        position.pass();
        int threat = attack(moves);
        position.pass();
        if (threat == Win.NONE
                || (position.canPlay(Win.move(threat)) && tryDefence(Win.move(threat), moves) == Win.NONE)) {
            return Win.NONE;
        }
        MoveList replies = defences[moves];
        replies.fillWithAllReplies();
        int slowest = WinSearch.afterAnUnlistedReply(position);
        for (int rank = 0; rank < replies.size(); rank++) {
            int win = tryDefence(replies.cell(rank), moves);
            if (win == Win.NONE) {
                return Win.NONE;
            }
            slowest = Win.slower(slowest, win);
        }
        slowest = position.mayPass() ? Win.slower(slowest, Win.after(Grid.PASS, 1, threat)) : slowest;
        wins.storeWin(false, slowest, 0);
        return slowest;
    }

    private int tryDefence(int move, int moves) {
        budget.spend();
        position.playOrPass(move);
        int win = attack(moves);
        position.undo(move);
        return Win.after(move, 1, win);
    }
}
