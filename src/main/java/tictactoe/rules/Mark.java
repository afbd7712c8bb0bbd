package tictactoe.rules;

/** A player's mark. X opens. */
public enum Mark {
    X,
    O;

    public Mark opponent() {
        return this == X ? O : X;
    }
}
