package tictactoe.session;

import java.util.Set;
import tictactoe.rules.Mark;

/** Who plays which mark in a round. */
public enum Seating {
    YOU_X,
    YOU_O,
    TWO_PEOPLE,
    COMPUTERS;

    /** The seating for so many people; one alone plays the given mark. */
    public static Seating of(int people, Mark yours) {
        if (people == 1) {
            return yours == Mark.X ? YOU_X : YOU_O;
        }
        return people == 0 ? COMPUTERS : TWO_PEOPLE;
    }

    /** The seating in which the computer plays just these marks. */
    public static Seating withComputerOn(Set<Mark> marks) {
        if (marks.contains(Mark.X)) {
            return marks.contains(Mark.O) ? COMPUTERS : YOU_O;
        }
        return marks.contains(Mark.O) ? YOU_X : TWO_PEOPLE;
    }

    public Set<Mark> computers() {
        return switch (this) {
            case YOU_X -> Set.of(Mark.O);
            case YOU_O -> Set.of(Mark.X);
            case TWO_PEOPLE -> Set.of();
            case COMPUTERS -> Set.of(Mark.X, Mark.O);
        };
    }

    public boolean isComputer(Mark mark) {
        return computers().contains(mark);
    }

    public int people() {
        return 2 - computers().size();
    }

    /** The mark of the player whom the score names first: you, or else X. */
    Mark firstPlayer() {
        return this == YOU_O ? Mark.O : Mark.X;
    }

    /** Against the computer the opener alternates. */
    Seating next() {
        return switch (this) {
            case YOU_X -> YOU_O;
            case YOU_O -> YOU_X;
            case TWO_PEOPLE, COMPUTERS -> this;
        };
    }
}
