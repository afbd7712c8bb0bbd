package tictactoe.console;

import java.util.List;
import tictactoe.format.Notation;
import tictactoe.storage.Loaded;

/** Tells someone in a terminal, once, that gomoku's books and programs count the rows the other way. */
public final class LetterNote {
    private static final int SMALLEST_GOMOKU_BOARD = 9;

    private final Table table;
    private boolean told;

    LetterNote(Table table) {
        this.table = table;
    }

    List<String> afterALetterMove() {
        return sayIf(table.game().rules().longerSide() >= SMALLEST_GOMOKU_BOARD);
    }

    public List<String> afterLoading(Loaded file) {
        return sayIf(file.foreign());
    }

    private List<String> sayIf(boolean due) {
        if (!due || told || table.notation() != Notation.ROWS || !table.view().isTerminal()) {
            return List.of();
        }
        told = true;
        return List.of(table.messages().get("letters"));
    }
}
