package tictactoe.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/**
 * The opening rule swap2, and the choices made under it. The opener places X, O and X. The other player then takes X,
 * or plays on as O, or places two more stones and leaves that choice to the opener.
 *
 * <p>Marks always alternate, and only their owners change. Until the sides are settled, whoever has to act counts as the
 * owner of the mark to move, so the rest of the game can tell whose turn it is in the usual way.
 *
 * @param choices those on the game's own line: one after three stones, and after {@code TWO} one after five. Keeping O
 *     is not listed, as the next move shows it
 * @param undone whether the choice at the position on show has been taken back
 */
public record Swap2(boolean isOn, List<Choice> choices, boolean undone) {
    /** What a player can do besides moving. */
    public enum Choice {
        SWAP,
        TWO;

        /** The choice that a {@link Player#swap2} answer stands for. */
        public static Optional<Choice> of(Stage stage, List<Cell> stones) {
            return stage.choices().stream()
                    .filter(choice -> stones.size() == (choice == SWAP ? 0 : 2))
                    .findFirst();
        }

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

    public static final Swap2 OFF = new Swap2(false, List.of(), false);
    public static final Swap2 ON = new Swap2(true, List.of(), false);

    private static final int MIN_SIDE = 7;

    /** Gomoku on at least 7x7, from the empty board and with no pass in the opening. */
    public static boolean fits(Game game) {
        Rules rules = game.rules();
        return !game.rule().isTwist()
                && rules.winLength() == 5
                && Math.min(rules.rows(), rules.columns()) >= MIN_SIDE
                && game.origin().equals(Board.init(rules, game.rule()))
                && game.turns().stream()
                        .limit(3)
                        .allMatch(turn -> turn.lastMove().isPresent());
    }

    /** Reads what {@link #text} gives. */
    public static Optional<Swap2> parse(String text) {
        List<Choice> choices = Stream.of(Choice.TWO, Choice.SWAP)
                .filter(choice -> text.contains(" " + choice.id()))
                .toList();
        return Optional.of(new Swap2(true, choices, text.endsWith(" undone")))
                .filter(read -> read.text().equals(text));
    }

    /** For a save file, such as {@code swap2 two swap undone}. */
    public String text() {
        return "swap2" + choices.stream().map(choice -> " " + choice.id()).collect(Collectors.joining())
                + (undone ? " undone" : "");
    }

    public Stage stage(Game game) {
        int stones = game.moveNumber();
        List<Choice> made = madeBy(game);
        if (!isOn || game.isOver() || stones > 5 || made.contains(Choice.SWAP)) {
            return Stage.SETTLED;
        }
        if (made.contains(Choice.TWO)) {
            return stones < 5 ? Stage.TWO_MORE : Stage.SECOND_CHOICE;
        }
        return stones < 3 ? Stage.FIRST_THREE : stones == 3 ? Stage.FIRST_CHOICE : Stage.SETTLED;
    }

    public boolean isUnderWay(Game game) {
        return stage(game) != Stage.SETTLED;
    }

    /** How many of the first stones were laid out before anyone had a side. */
    public int stonesLaidOut() {
        return !isOn ? 0 : choices.contains(Choice.TWO) ? 5 : 3;
    }

    /** Whether the opener has O: while placing the second stone, after a swap, or from the fifth stone of TWO on. */
    public boolean isSwapped(Game game) {
        List<Choice> made = madeBy(game);
        if (made.contains(Choice.TWO)) {
            return game.moveNumber() > 3 && !made.contains(Choice.SWAP);
        }
        return made.contains(Choice.SWAP) || (isOn && game.moveNumber() == 1);
    }

    /** Turns the seats at the first stone into those of a position, and back again. */
    Seats seats(Game game, Seats first) {
        return isSwapped(game) ? first.swapped() : first;
    }

    /** After a choice in this position. It replaces all later ones. */
    public Swap2 choose(Game game, Choice choice) {
        return new Swap2(
                isOn,
                Stream.concat(undone(game, true).madeBy(game).stream(), Stream.of(choice))
                        .toList(),
                false);
    }

    /** After a move in this position, which drops the choices that were taken back. */
    Swap2 moveOn(Game game) {
        return new Swap2(isOn, madeBy(game), false);
    }

    /** With this position's choice taken back, or made again. Nothing is undone where there is none. */
    Swap2 undone(Game game, boolean takenBack) {
        int stones = game.moveNumber();
        boolean hasChoice = (stones == 3 && !choices.isEmpty()) || (stones == 5 && choices.size() == 2);
        return new Swap2(isOn, choices, takenBack && hasChoice && !game.isOver());
    }

    /** A position can hold two turns, before its choice and after it. This is the later one that a person has. */
    Optional<Swap2> personsTurn(Game game, Seats first) {
        return Stream.of(undone(game, false), undone(game, true))
                .filter(turn -> turn.isPersonsTurn(game, first))
                .findFirst();
    }

    /** Empty unless the last thing done was a person's choice. */
    Optional<Swap2> undoChoice(Game game, Seats first) {
        return Optional.of(undone(game, true))
                .filter(before -> before.undone && !undone && before.isPersonsTurn(game, first));
    }

    private boolean isPersonsTurn(Game game, Seats first) {
        return !seats(game, first).isComputer(game.board().toMove());
    }

    private List<Choice> madeBy(Game game) {
        int stones = game.moveNumber() - (undone ? 1 : 0);
        return choices.subList(0, Math.min(choices.size(), stones >= 5 ? 2 : stones >= 3 ? 1 : 0));
    }
}
