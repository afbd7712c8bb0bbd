package tictactoe.core.terminal;

import java.util.List;

/** An arrow key. */
public enum Arrow {
    UP('A'),
    DOWN('B'),
    RIGHT('C'),
    LEFT('D');

    private final char letter;

    Arrow(char letter) {
        this.letter = letter;
    }

    /** A terminal sends either, depending on the mode that it was in when the key was pressed. */
    public List<String> codes() {
        return List.of("\033[" + letter, "\033O" + letter);
    }
}
