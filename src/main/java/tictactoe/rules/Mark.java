package tictactoe.rules;

/** A player's mark. X always opens. */
public enum Mark {
    X,
    O;

    public Mark opponent() {
        return this == X ? O : X;
    }
}
