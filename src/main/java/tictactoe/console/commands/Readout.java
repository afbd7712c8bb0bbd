package tictactoe.console.commands;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.format.NumberText;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.text.Messages;

/** The commands that say where the marks are: as a drawing, as a list of moves, or in words. */
record Readout(Table table) {
    Reply board() {
        return Reply.show(List.of(new Item.Diagram(table.game(), Map.of())));
    }

    Reply row(String argument) {
        Rules rules = table.game().rules();
        Optional<Integer> label = NumberText.parse(argument).filter(number -> number >= 1 && number <= rules.rows());
        if (label.isEmpty()) {
            return Reply.say(messages().get("row.which", rules.rows()));
        }
        int row = table.notation().rowLabelled(label.get(), rules);
        List<Cell> cells =
                rules.cells().stream().filter(cell -> cell.row() == row).toList();
        String marks = where(cells, "row.marks", cell -> table.labels().column(cell.column()));
        return Reply.say(messages().get(marks.isEmpty() ? "row.empty" : "row.holds", label.get(), marks));
    }

    /** The list is for other programs. The words are for someone who sees no board. */
    Reply moves() {
        Reply list = Reply.say(messages()
                .get("moves.list", table.notation().list(table.game()))
                .strip());
        if (table.view().style() != View.Style.WORDS) {
            return list;
        }
        String marks = where(table.game().rules().cells(), "moves.marks", table.labels()::cell);
        return list.andSay(List.of(messages().get(marks.isEmpty() ? "moves.empty" : "moves.holds", marks)));
    }

    /** A clause for each side that has marks among these cells. */
    private String where(List<Cell> cells, String clause, Function<Cell, String> naming) {
        StringJoiner clauses = new StringJoiner(messages().get("clause.separator"));
        for (Mark mark : Mark.values()) {
            List<String> names = cells.stream()
                    .filter(cell -> table.game().board().at(cell) == mark)
                    .map(naming)
                    .toList();
            if (!names.isEmpty()) {
                String list = String.join(table.messages().get("list.separator"), names);
                clauses.add(messages().get(names.size() == 1 ? clause + ".one" : clause, mark, list));
            }
        }
        return clauses.toString();
    }

    private Messages messages() {
        return table.language().messages("commands");
    }
}
