package tictactoe.lib.players;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tictactoe.core.game.Move;
import tictactoe.core.game.Turn;
import tictactoe.core.game.TurnOrder;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/**
 * The opening rule swap2. The opener places X, O and X. The other player then takes X, or plays on as O, or places two
 * more stones and leaves that choice to the opener.
 *
 * <p>Marks always alternate, and only their owners change. Until the sides are settled, whoever has to act counts as the
 * owner of the mark to move, so the rest of the game can tell whose turn it is in the usual way.
 */
public final class Swap2 implements TurnOrder {
    /** What a player can do besides moving. Keeping O is not among them, as the next move shows it. */
    public enum Choice implements Move.Step {
        SWAP,
        TWO;

        /** The choice that a {@link Bot#swap2} answer stands for. */
        public static Optional<Choice> of(Stage stage, List<Cell> stones) {
            return stage.choices().stream()
                    .filter(choice -> stones.size() == (choice == SWAP ? 0 : 2))
                    .findFirst();
        }

        @Override
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One player's turn in the opening, or the game after it. */
    public enum Stage {
        FIRST_THREE,
        FIRST_CHOICE,
        TWO_MORE,
        SECOND_CHOICE,
        SETTLED;

        public List<Choice> choices() {
            return switch (this) {
                case FIRST_CHOICE -> List.of(Choice.SWAP, Choice.TWO);
                case SECOND_CHOICE -> List.of(Choice.SWAP);
                default -> List.of();
            };
        }
    }

    public static final Swap2 ORDER = new Swap2();
    private static final int MIN_SIDE = 7;

    private Swap2() {}

    /** Gomoku on at least 7x7, from the empty board and with no pass in the opening. */
    @Override
    public boolean fits(Game game) {
        Rules rules = game.rules();
        return !game.rule().isTwist()
                && rules.winLength() == 5
                && Math.min(rules.rows(), rules.columns()) >= MIN_SIDE
                && game.origin().equals(Board.init(rules, game.rule()))
                && game.turns().stream()
                        .limit(3)
                        .allMatch(turn -> turn.lastMove().isPresent());
    }

    /** The opener has O while placing the second stone, after a swap, and from the fifth stone of TWO on. */
    @Override
    public boolean isSwapped(Turn turn) {
        boolean swap = turn.steps().contains(Choice.SWAP);
        int stones = turn.game().moveNumber();
        return turn.steps().contains(Choice.TWO) ? stones > 3 && !swap : swap || stones == 1;
    }

    /** Under any other order, all is settled. */
    public static Stage stage(Turn turn) {
        int stones = turn.game().moveNumber();
        if (!turn.order().equals(ORDER)
                || turn.game().isOver()
                || stones > 5
                || turn.steps().contains(Choice.SWAP)) {
            return Stage.SETTLED;
        }
        if (turn.steps().contains(Choice.TWO)) {
            return stones < 5 ? Stage.TWO_MORE : Stage.SECOND_CHOICE;
        }
        return stones < 3 ? Stage.FIRST_THREE : stones == 3 ? Stage.FIRST_CHOICE : Stage.SETTLED;
    }

    /** Whether the player to act has begun to lay out stones. The protocol has no question for such a turn. */
    public static boolean isHalfDone(Turn turn) {
        return turn.game().moveNumber() > 0 && (stage(turn) == Stage.FIRST_THREE || stage(turn) == Stage.TWO_MORE);
    }

    /** How many of the first stones were laid out before anyone had a side. */
    public static int stonesLaidOut(Turn turn) {
        return !turn.order().equals(ORDER) ? 0 : turn.steps().contains(Choice.TWO) ? 5 : 3;
    }
}
