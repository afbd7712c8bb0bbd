package tictactoe.game;

import tictactoe.rules.Mark;

/** Who plays each mark. */
public record Seats(Seat x, Seat o) {
    public enum Seat {
        PERSON,
        COMPUTER
    }

    /** For 0, 1 or 2 people. One who plays alone has the given mark. */
    public static Seats of(int people, Mark alone) {
        Seat first = people > 0 ? Seat.PERSON : Seat.COMPUTER;
        Seat second = people > 1 ? Seat.PERSON : Seat.COMPUTER;
        return alone == Mark.X ? new Seats(first, second) : new Seats(second, first);
    }

    public Seat of(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    public boolean isComputer(Mark mark) {
        return of(mark) == Seat.COMPUTER;
    }

    public int people() {
        return (isComputer(Mark.X) ? 0 : 1) + (isComputer(Mark.O) ? 0 : 1);
    }

    /** The mark of the player whom the score names first: the one person, or else X. */
    public Mark firstPlayer() {
        return isComputer(Mark.X) && !isComputer(Mark.O) ? Mark.O : Mark.X;
    }

    public Seats swapped() {
        return new Seats(o, x);
    }
}
