package tictactoe.rules;

import java.util.Optional;

/** How a game stands. */
public enum Outcome {
    IN_PLAY,
    X_WINS,
    O_WINS,
    DRAW;

    public static Outcome winFor(Mark mark) {
        return mark == Mark.X ? X_WINS : O_WINS;
    }

    public boolean isOver() {
        return this != IN_PLAY;
    }

    public Optional<Mark> winner() {
        return switch (this) {
            case X_WINS -> Optional.of(Mark.X);
            case O_WINS -> Optional.of(Mark.O);
            case IN_PLAY, DRAW -> Optional.empty();
        };
    }
}
