package tictactoe.app.study;

import java.util.Optional;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.rules.Mark;

/** The side that {@code computer} hands over. Its words are in the {@code words} bundles. */
enum ComputerSide {
    X,
    O,
    NONE;

    /** Empty, with a message, if that is no side. */
    static Optional<ComputerSide> parse(Session session, String typed) {
        Optional<ComputerSide> side = Words.parse(values(), typed);
        if (side.isEmpty()) {
            new StudyReport(session).say("computer.which");
        }
        return side;
    }

    Optional<Mark> mark() {
        return this == NONE ? Optional.empty() : Optional.of(Mark.valueOf(name()));
    }
}
