package tictactoe.core.play;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.NumberParser;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The commands that say where the marks are: as a drawing, as a list of moves, or in words. */
public record BoardCommands(Session session) {
    public List<Command> commands() {
        return List.of(
                Command.of("core.command.board", Effect.SHOWS, this::board),
                Command.of("core.command.row", Effect.SHOWS, Argument.EXPECTED, this::row),
                Command.of("core.command.moves", Effect.SHOWS, this::moves));
    }

    private void board() {
        session.show(Message.diagram(session.game(), Map.of()));
    }

    private void row(String argument) throws CommandException {
        Rules rules = session.game().rules();
        int label = NumberParser.parse(argument).orElse(0);
        if (label < 1 || label > rules.rows()) {
            throw new CommandException("core.row.which", rules.rows());
        }
        int row = session.notation().rowLabelled(label, rules);
        List<Cell> cells =
                rules.cells().stream().filter(cell -> cell.row() == row).toList();
        String marks = where(cells, "core.row.marks", cell -> session.labels().column(cell.column()));
        session.say(marks.isEmpty() ? "core.row.empty" : "core.row.holds", label, marks);
    }

    /** The list is for other programs. The words are for someone who sees no board. */
    private void moves() {
        Game game = session.game();
        session.print(
                session.text("core.moves.list", session.notation().list(game)).strip());
        String marks = where(game.rules().cells(), "core.moves.marks", session.labels()::cell);
        session.show(Message.text(session.text(marks.isEmpty() ? "core.moves.empty" : "core.moves.holds", marks))
                .only(Style.WORDS));
        session.presenter()
                .standing(game, session.labels())
                .forEach(line -> session.show(Message.text(line).only(Style.WORDS)));
    }

    /** A clause for each side that has marks among these cells. */
    private String where(List<Cell> cells, String clause, Function<Cell, String> naming) {
        StringJoiner clauses = new StringJoiner(session.text("core.clause.separator"));
        for (Mark mark : Mark.values()) {
            List<Cell> own = cells.stream()
                    .filter(cell -> session.game().board().at(cell) == mark)
                    .toList();
            if (!own.isEmpty()) {
                clauses.add(session.text(
                        own.size() == 1 ? clause + ".one" : clause,
                        mark,
                        session.labels().list(own.stream().map(naming))));
            }
        }
        return clauses.toString();
    }
}
