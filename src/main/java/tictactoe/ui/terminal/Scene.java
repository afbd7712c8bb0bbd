package tictactoe.ui.terminal;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * All that the live board shows above the prompt.
 *
 * @param cursor null while no move can be made
 * @param panel the rules and the score
 * @param page which part to show of messages that is too long, from 0, and round again after the last
 */
record Scene(
        Game game,
        Notation notation,
        @Nullable Cell cursor,
        Map<Cell, String> markers,
        List<String> panel,
        List<String> messages,
        int page) {}
