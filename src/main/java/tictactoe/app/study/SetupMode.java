package tictactoe.app.study;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Command;
import tictactoe.app.Mode;
import tictactoe.app.Narrator;
import tictactoe.app.Screens;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.format.CellList;
import tictactoe.format.CellText;
import tictactoe.format.TypedText;
import tictactoe.game.Credit;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.ui.Input;
import tictactoe.ui.Screen;
import tictactoe.ui.Shortcut;

/** {@code setup}: edits a position, and starts a game from it that counts nowhere. */
final class SetupMode implements Mode {
    private final Session session;
    private final StudyReport report;

    /** The position after each edit, the latest on top. */
    private final Deque<Board> edits = new ArrayDeque<>();

    /** Until {@code turn} is typed, the numbers of marks say who is to move. */
    private boolean turnChosen;

    private Round round;

    private SetupMode(Session session) {
        this.session = session;
        this.report = new StudyReport(session);
        this.round = session.round();
    }

    static void open(Session session) {
        Board shown = session.game().board();
        if (shown.rule().isTwist()) {
            session.say(session.messages("twists").get("no_setup"));
            return;
        }
        SetupMode setup = new SetupMode(session);
        session.returnToPlay();
        session.push(setup);
        setup.edit(shown, marks(shown), shown.toMove());
        setup.report.say("setup.how", session.labels().cell(shown.rules().centre()));
    }

    @Override
    public Round round() {
        return round;
    }

    @Override
    public Screen screen() {
        Screens screens = new Screens(session);
        List<Shortcut> footer = new ArrayList<>(screens.commands("done", "turn", "clear", "undo"));
        footer.add(new Shortcut(Input.Key.ESCAPE, screens.text("back")));
        Mark toMove = board().toMove();
        return screens.of(round, screens.taskPanel(round, report.text("setup.status", toMove)), footer)
                .asking(report.text("setup.prompt", toMove), footer)
                .acceptingCells();
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("x", Command.Argument.EXPECTED, cells -> put(cells, Mark.X)),
                Command.of("o", Command.Argument.EXPECTED, cells -> put(cells, Mark.O)),
                Command.of("clear", Command.Argument.OPTIONAL, this::clear),
                Command.of("turn", Command.Argument.OPTIONAL, this::turn),
                Command.of("done", this::done),
                Command.of("undo", this::undo),
                Command.of("redo", () -> report.say("not_in_play")),
                Command.of("resign", () -> report.say("not_in_play")).neverSuggested(),
                Command.of("resume", this::leave));
    }

    /** A cell on its own goes from empty to X to O. "x" and "o" are columns too, so with a space they are commands first. */
    @Override
    public boolean handle(Input input) {
        String line = input instanceof Input.Line typed ? TypedText.fold(typed.text()) : "q";
        if (line.equals("q")) {
            leave();
        } else if (line.matches("[xo] .*")) {
            put(line.substring(2), line.startsWith("x") ? Mark.X : Mark.O);
        } else if (session.notation().read(line, board().rules()) instanceof CellText.Found found) {
            Mark held = board().at(found.cell());
            put(line, held == null ? Mark.X : held == Mark.X ? Mark.O : null);
        } else {
            return false;
        }
        return true;
    }

    /** A pasted list puts both sides' marks in turn. */
    @Override
    public void play(List<Cell> cells) {
        Board played = board();
        for (Cell cell : cells) {
            played = played.play(cell);
        }
        edit(played, marks(played), played.toMove());
    }

    private void clear(String cells) {
        if (cells.isEmpty()) {
            turnChosen = false;
            edit(Map.of());
        } else {
            put(cells, null);
        }
    }

    /** A null mark empties the cells. */
    private void put(String text, @Nullable Mark mark) {
        Rules rules = board().rules();
        List<Cell> cells = CellList.read(text, rules, session.notation());
        if (cells.isEmpty() || !cells.stream().allMatch(rules::contains)) {
            report.say(
                    "setup.which",
                    rules.rows(),
                    session.labels().column(1),
                    session.labels().column(rules.columns()),
                    session.notation().listed(rules.centre(), rules));
            return;
        }
        Map<Cell, Mark> marks = marks(board());
        cells.forEach(cell -> marks.compute(cell, (same, old) -> mark));
        edit(marks);
    }

    private void turn(String typed) {
        Optional<Mark> side =
                typed.isEmpty() ? Optional.of(board().toMove().opponent()) : Words.parse(Mark.values(), typed);
        turnChosen |= side.isPresent();
        side.ifPresentOrElse(mark -> edit(board(), marks(board()), mark), () -> report.say("turn.which"));
    }

    private void edit(Map<Cell, Mark> marks) {
        boolean xLeads = 2 * Collections.frequency(marks.values(), Mark.X) > marks.size();
        edit(board(), marks, turnChosen ? board().toMove() : xLeads ? Mark.O : Mark.X);
    }

    private void edit(Board like, Map<Cell, Mark> marks, Mark toMove) {
        try {
            edits.push(Board.setUp(like.rules(), like.variant(), marks, toMove));
            show();
        } catch (IllegalArgumentException bothHaveALine) {
            report.say("setup.two_lines");
        }
    }

    private void undo() {
        if (edits.size() > 1) {
            edits.pop();
            show();
        } else {
            session.say(session.messages("game").get("refusal.nothing_to_undo"));
        }
    }

    /** Someone who plays alone takes the side to move. */
    private void show() {
        Seats seats = session.round().seats();
        round = session.round()
                .replacement(Game.from(board()), seats.people() == 2 ? seats : Seats.of(1, board().toMove()));
        round.limitCredit(Credit.NONE);
        new Narrator(session).showBoard(game());
    }

    private void done() {
        if (game().isOver()) {
            report.say("setup.over");
        } else {
            session.start(round);
        }
    }

    private void leave() {
        session.pop();
        report.say("left");
        new Narrator(session).showBoard(session.game());
    }

    private Board board() {
        return edits.getFirst();
    }

    private static Map<Cell, Mark> marks(Board board) {
        Map<Cell, Mark> marks = new HashMap<>();
        board.rules().cells().forEach(cell -> marks.compute(cell, (same, none) -> board.at(cell)));
        return marks;
    }
}
