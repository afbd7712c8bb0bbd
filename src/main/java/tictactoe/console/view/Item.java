package tictactoe.console.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** One thing to show. Plain output prints each in turn, and the live board has a place for each. */
public sealed interface Item {

    record Line(String text) implements Item {}

    /** The rules and who is who, with the score so far. */
    record Heading(String text, String score) implements Item {}

    /** The score has changed. */
    record Score(String text) implements Item {}

    /** The game as it now stands, and whether a person has just moved in it. */
    record Board(Game game, boolean byPerson) implements Item {}

    /** Signs for the live board, until the player types a line or the board changes. The first for a cell counts. */
    record Signs(Map<Cell, String> signs) implements Item {}

    /** A board that was asked for. Plain output always draws it, and the live board puts the signs on its own. */
    record Diagram(Game game, Map<Cell, String> signs) implements Item {}

    /** Boards to step through. */
    record Slides(List<Slide> slides) implements Item {}

    static List<Item> lines(List<String> texts) {
        List<Item> lines = new ArrayList<>();
        for (String text : texts) {
            lines.add(new Line(text));
        }
        return lines;
    }
}
