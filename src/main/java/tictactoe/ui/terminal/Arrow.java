package tictactoe.ui.terminal;

import java.util.List;

/** An arrow key. */
enum Arrow {
    UP('A', -1, 0),
    DOWN('B', 1, 0),
    RIGHT('C', 0, 1),
    LEFT('D', 0, -1);

    private final char letter;
    final int rows;
    final int columns;

    Arrow(char letter, int rows, int columns) {
        this.letter = letter;
        this.rows = rows;
        this.columns = columns;
    }

    /** A terminal sends either, depending on the mode that it was in when the key was pressed. */
    List<String> codes() {
        return List.of("\033[" + letter, "\033O" + letter);
    }
}
