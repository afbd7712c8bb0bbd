package tictactoe.features.study;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.core.board.CellReading;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.TypedText;
import tictactoe.core.text.Words;
import tictactoe.features.live.screen.LiveMode;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** {@code setup}: edits a position, and starts a game from it that counts nowhere. */
final class PositionEditor implements LiveMode {
    private final Session session;

    /** The position after each edit, the latest on top. */
    private final Deque<Board> edits = new ArrayDeque<>();

    /** Until {@code turn} is typed, the numbers of marks say who is to move. */
    private boolean turnChosen;

    private Round round;

    private PositionEditor(Session session) {
        this.session = session;

        this.round = session.table().round();
    }

    static void open(Session session) {
        Board shown = session.game().board();
        if (shown.rule().isTwist()) {
            session.say("study.no_setup");
            return;
        }
        PositionEditor setup = new PositionEditor(session);
        session.returnToPlay();
        session.push(setup);
        setup.edit(shown, marks(shown), shown.toMove());
        session.say("study.setup.how", session.labels().cell(shown.rules().centre()));
    }

    @Override
    public Round round() {
        return round;
    }

    @Override
    public Screen screen() {
        Screens screens = new Screens(session);
        List<Shortcut> footer = new ArrayList<>(screens.commands("done", "turn", "clear", "undo"));
        footer.add(new Shortcut(Input.Key.ESCAPE, session.text("live.back")));
        Mark toMove = board().toMove();
        return screens.of(round, screens.taskPanel(round, session.text("study.setup.status", toMove)), footer)
                .asking(session.text("study.setup.prompt", toMove), footer)
                .acceptingCells();
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("study.command.x", Effect.CHANGES_GAME, Argument.EXPECTED, cells -> put(cells, Mark.X)),
                Command.of("study.command.o", Effect.CHANGES_GAME, Argument.EXPECTED, cells -> put(cells, Mark.O)),
                Command.of("study.command.clear", Effect.CHANGES_GAME, Argument.OPTIONAL, this::clear),
                Command.of("study.command.turn", Effect.CHANGES_GAME, Argument.OPTIONAL, this::turn),
                Command.of("study.command.done", Effect.SETS_UP, this::done),
                Command.of("core.command.undo", Effect.CHANGES_GAME, this::undo),
                Command.of("core.command.redo", Effect.SHOWS, () -> session.say("study.not_in_play")),
                Command.of("core.command.resign", Effect.SHOWS, () -> session.say("study.not_in_play"))
                        .neverSuggested(),
                Command.of("profile.command.resume", Effect.SHOWS, this::leave));
    }

    /** A cell on its own goes from empty to X to O. "x" and "o" are columns too, so with a space they are commands first. */
    @Override
    public boolean handle(Input input) {
        String line = input instanceof Input.Line typed ? TypedText.normalize(typed.text()) : "q";
        if (line.equals("q")) {
            leave();
        } else if (line.matches("[xo] .*")) {
            put(line.substring(2), line.startsWith("x") ? Mark.X : Mark.O);
        } else if (session.notation().read(line, board().rules()) instanceof CellReading.Found found) {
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
        List<Cell> cells = CellListParser.read(text, rules, session.notation());
        if (cells.isEmpty() || !cells.stream().allMatch(rules::contains)) {
            session.say(
                    "study.setup.which",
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
        Optional<Mark> side = typed.isEmpty()
                ? Optional.of(board().toMove().opponent())
                : Words.parse("study.word", Mark.values(), typed);
        turnChosen |= side.isPresent();
        side.ifPresentOrElse(mark -> edit(board(), marks(board()), mark), () -> session.say("study.turn.which"));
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
            session.say("study.setup.two_lines");
        }
    }

    private void undo() {
        if (edits.size() > 1) {
            edits.pop();
            show();
        } else {
            session.say("core.refusal.nothing_to_undo");
        }
    }

    /** Someone who plays alone takes the side to move. */
    private void show() {
        Seats seats = session.table().round().seats();
        round = session.table()
                .round()
                .replacement(Game.from(board()), seats.people() == 2 ? seats : Seats.of(1, board().toMove()));
        round.limitEligibility(Eligibility.NONE);
        new Narrator(session).showBoard(game());
    }

    private void done() {
        if (game().isOver()) {
            session.say("study.setup.over");
        } else {
            // The position is the player's work, so it is kept as a move would be.
            round.resume(Eligibility.NONE);
            session.table().start(round);
        }
    }

    private void leave() {
        session.pop();
        session.say("study.left");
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
