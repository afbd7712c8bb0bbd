package tictactoe.app.play;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.app.TwistText;
import tictactoe.format.NumberText;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** The commands that say where the marks are: as a drawing, as a list of moves, or in words. */
public record BoardCommands(Session session) implements Feature {
    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("board", () -> session.show(Message.diagram(session.game(), Map.of()))),
                Command.of("row", Command.Argument.EXPECTED, this::row),
                Command.of("moves", this::moves));
    }

    private void row(String argument) {
        Rules rules = session.game().rules();
        int label = NumberText.parse(argument).orElse(0);
        if (label < 1 || label > rules.rows()) {
            session.say(text("row.which", rules.rows()));
            return;
        }
        int row = session.notation().rowLabelled(label, rules);
        List<Cell> cells =
                rules.cells().stream().filter(cell -> cell.row() == row).toList();
        String marks = where(cells, "row.marks", cell -> session.labels().column(cell.column()));
        session.say(text(marks.isEmpty() ? "row.empty" : "row.holds", label, marks));
    }

    /** The list is for other programs. The words are for someone who sees no board. */
    private void moves() {
        session.say(text("moves.list", session.notation().list(session.game())).strip());
        String marks = where(session.game().rules().cells(), "moves.marks", session.labels()::cell);
        session.show(Message.text(text(marks.isEmpty() ? "moves.empty" : "moves.holds", marks))
                .only(Style.WORDS));
        new TwistText(session)
                .standing(session.game())
                .forEach(line -> session.show(Message.text(line).only(Style.WORDS)));
    }

    /** A clause for each side that has marks among these cells. */
    private String where(List<Cell> cells, String clause, Function<Cell, String> naming) {
        StringJoiner clauses = new StringJoiner(text("clause.separator"));
        for (Mark mark : Mark.values()) {
            List<String> names = cells.stream()
                    .filter(cell -> session.game().board().at(cell) == mark)
                    .map(naming)
                    .toList();
            if (!names.isEmpty()) {
                String list = String.join(session.messages("game").get("list.separator"), names);
                clauses.add(text(names.size() == 1 ? clause + ".one" : clause, mark, list));
            }
        }
        return clauses.toString();
    }

    private String text(String key, Object... arguments) {
        return session.messages("setup").get(key, arguments);
    }
}
