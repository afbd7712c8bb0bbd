package tictactoe.lib.engine;

import java.util.List;
import java.util.Locale;
import tictactoe.core.game.RandomPlayer;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.search.IterativeDeepening;
import tictactoe.lib.engine.twists.TwistPlayer;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** How well the computer plays, from the weakest to the strongest. Each level has a number, and four have a name. */
public enum Level {
    RANDOM,
    EASY,
    THREE,
    FOUR,
    MEDIUM,
    SIX,
    SEVEN,
    EIGHT,
    NINE,
    HARD;

    private static final int SWAP2_TABLE_BYTES = 4 << 20;

    public static Level of(int number) {
        return values()[number - 1];
    }

    /** From 1 to 10. */
    public int number() {
        return ordinal() + 1;
    }

    public boolean hasName() {
        return this == RANDOM || this == EASY || this == MEDIUM || this == HARD;
    }

    /** What options and saved files call it: its name, or else its number. */
    public String id() {
        return hasName() ? name().toLowerCase(Locale.ROOT) : String.valueOf(number());
    }

    /**
     * The computer's move in an unfinished position. It depends on the level and these three arguments alone, unless
     * the thread is interrupted: then it is the best move found so far. In renju it is {@link Cell#PASS} where no cell is legal, or a
     * level that searches sees that a pass does better than any.
     */
    public Cell move(Board board, long seed, int round) {
        if (board.mustPass()) {
            return Cell.PASS;
        }
        return Tactics.requiredFirstStone(board)
                .orElseGet(() -> choose(board, SplitMix64.forPosition(seed, round, board)));
    }

    /** Its turn in a swap2 opening: the stones that it adds, or none to take X. It repeats as {@link #move} does. */
    public List<Cell> swap2(Board board, long seed, int round) {
        return swap2Search(board, seed, round).answer(board, best -> move(board, seed, round));
    }

    /** The stones that bring a swap2 opening up to three, or else to five, and leave it even. */
    public List<Cell> balancingStones(Board board, long seed, int round) {
        return swap2Search(board, seed, round).balance(board, swap2Nodes());
    }

    private Swap2Search swap2Search(Board board, long seed, int round) {
        IterativeDeepening search = new Engine(board, SWAP2_TABLE_BYTES).searchAt(board);
        return new Swap2Search(search, Budget.ofNodes(swap2Nodes()), SplitMix64.forPosition(seed, round, board));
    }

    /** Even a weak level searches here, or its openings would not be fair. */
    private long swap2Nodes() {
        return this == HARD ? 400_000 : 60_000;
    }

    private Cell choose(Board board, SplitMix64 rng) {
        if (this != RANDOM && board.rule().isTwist()) {
            return TwistPlayer.move(board, number(), rng);
        }
        return switch (this) {
            case RANDOM -> RandomPlayer.pick(board, rng);
            case EASY -> EasyPlayer.move(board, rng);
            case THREE -> new BlockingPlayer(2, 20).move(board, rng);
            case FOUR -> new CasualPlayer(3, 2).move(board, rng);
            case MEDIUM -> new CasualPlayer(Rules.MAX_SIDE, 1).move(board, rng);
            case SIX -> SearchingPlayer.move(board, 300, 8, rng);
            case SEVEN -> SearchingPlayer.move(board, 1_000, 120, rng);
            case EIGHT -> SearchingPlayer.move(board, 4_000, 1_200, rng);
            case NINE -> SearchingPlayer.move(board, 20_000, 20_000, rng);
            case HARD -> SearchingPlayer.hardMove(board, rng);
        };
    }
}
