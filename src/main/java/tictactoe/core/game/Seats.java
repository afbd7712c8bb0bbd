package tictactoe.core.game;

import java.util.List;
import tictactoe.rules.Mark;

/**
 * Who plays each mark.
 *
 * @param firstPlayer the mark of the player whom the score names first: you against the computer, else player 1
 */
public record Seats(Seat x, Seat o, Mark firstPlayer) {
    /** The name is empty if there is none. It may come from a file. */
    public record Seat(boolean isComputer, String name) {}

    public static final int MAX_NAME_LENGTH = 20;

    /** Whether two people may choose to be called by these. */
    public static boolean areNames(List<String> names) {
        return names.size() == 2
                && !names.get(0).equals(names.get(1))
                && names.stream().allMatch(name -> name.codePointCount(0, name.length()) <= MAX_NAME_LENGTH);
    }

    /** For 0, 1 or 2 people with no names. */
    public static Seats of(int people, Mark firstPlayer) {
        return of(new Seat(people == 0, ""), new Seat(people < 2, ""), people == 0 ? Mark.X : firstPlayer);
    }

    private static Seats of(Seat first, Seat second, Mark firstPlayer) {
        return firstPlayer == Mark.X ? new Seats(first, second, firstPlayer) : new Seats(second, first, firstPlayer);
    }

    public Seat of(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    /** The first player and the second, whichever marks they have. */
    public List<Seat> players() {
        return List.of(of(firstPlayer), of(firstPlayer.opponent()));
    }

    public boolean isComputer(Mark mark) {
        return of(mark).isComputer();
    }

    public int people() {
        return (x.isComputer() ? 0 : 1) + (o.isComputer() ? 0 : 1);
    }

    /** The same players with each other's marks. Two computers are scored by mark. */
    public Seats swapped() {
        return new Seats(o, x, people() == 0 ? Mark.X : firstPlayer.opponent());
    }

    public Seats named(String first, String second) {
        return of(
                new Seat(players().get(0).isComputer(), first),
                new Seat(players().get(1).isComputer(), second),
                firstPlayer);
    }
}
