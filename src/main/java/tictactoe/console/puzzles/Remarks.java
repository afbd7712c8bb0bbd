package tictactoe.console.puzzles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.Verdict;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.text.Messages;

/** What is said and shown while a puzzle is being solved. */
final class Remarks {
    /** Where a drawing shows the rest. */
    private static final int MOVES_AS_TEXT = 5;

    private final Table table;
    private final Messages messages;
    private final Puzzle puzzle;

    Remarks(Table table, Puzzle puzzle) {
        this.table = table;
        this.messages = table.language().messages("puzzle");
        this.puzzle = puzzle;
    }

    String opponent() {
        return messages.get("opponent", puzzle.moves());
    }

    List<Item> right(Game game) {
        return say("right", puzzle.movesLeft(game));
    }

    List<Item> wrong(Game game, Verdict.Wrong wrong) {
        Cell move = game.lastMove().orElseThrow();
        Mark solver = puzzle.solver();
        String why = messages.about("why", wrong.why(), solver, solver.opponent(), name(wrong.answer()));
        return List.of(
                new Item.Signs(numbered(List.of(move, wrong.answer()))),
                new Item.Line(messages.get("wrong", name(move), puzzle.movesLeft(game) + 1, why)));
    }

    List<Item> undecided(Game game) {
        return say("undecided", name(game.lastMove().orElseThrow()));
    }

    List<Item> hint(Game game, Cell move) {
        return List.of(
                new Item.Signs(Map.of(move, " * ")),
                new Item.Line(messages.get("hint", name(move), puzzle.movesLeft(game))));
    }

    List<Item> solution(Game game, Game won) {
        List<Cell> line = won.moves().subList(game.moves().size(), won.moves().size());
        boolean drawn = table.view().style() != View.Style.WORDS;
        int asText = drawn ? Math.min(MOVES_AS_TEXT, line.size()) : line.size();
        StringJoiner moves = new StringJoiner(table.messages().get("list.separator"));
        for (int index = 0; index < asText; index++) {
            moves.add(moverOf(index) + " " + name(line.get(index)));
        }
        List<Item> items = new ArrayList<>(say(asText < line.size() ? "solution.start" : "solution", moves));
        if (drawn) {
            items.add(new Item.Diagram(game, numbered(line)));
        }
        return items;
    }

    List<Item> drawn() {
        return say("drawn");
    }

    List<Item> stopped() {
        return say("stopped");
    }

    private Map<Cell, String> numbered(List<Cell> line) {
        Map<Cell, String> signs = new LinkedHashMap<>();
        for (int index = 0; index < line.size(); index++) {
            signs.put(line.get(index), "%3s".formatted(moverOf(index).name() + (index + 1)));
        }
        return signs;
    }

    private Mark moverOf(int index) {
        return index % 2 == 0 ? puzzle.solver() : puzzle.solver().opponent();
    }

    private String name(Cell cell) {
        return table.labels().cell(cell);
    }

    private List<Item> say(String key, Object... arguments) {
        return List.of(new Item.Line(messages.get(key, arguments)));
    }
}
