package tictactoe.features.puzzles;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.coach.Phrases;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.Markers;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** What is said and shown while a puzzle is being solved. */
record PuzzleReport(Session session) {
    /** Where a drawing shows the rest. */
    private static final int MAX_AS_TEXT = 5;

    /** Numbers a wrong move and its answer on the live board. */
    void showAnswerTo(Game game, Cell wrong, Cell answer) {
        session.show(Message.diagram(game, Markers.ofLine(game.board(), List.of(wrong, answer)))
                .only(Style.LIVE));
    }

    void star(Game game, Cell move) {
        session.show(Message.diagram(game, Markers.starring(move, Map.of())).only(Style.LIVE));
    }

    void nudge(Game game, List<Cell> cells) {
        Map<Cell, Marker> markers =
                cells.stream().collect(Collectors.toMap(cell -> cell, cell -> new Marker.Label("?")));
        session.show(Message.diagram(game, markers));
        session.say("puzzles.nudge", session.labels().list(cells.stream().map(this::name)));
    }

    void hint(Game game, Cell move, String worth) {
        star(game, move);
        session.say("puzzles.hint", name(move), new Phrases(session).reason(game.board(), move), worth);
    }

    void solution(Game game, List<Cell> line) {
        Phrases phrases = new Phrases(session);
        Mark solver = game.board().toMove();
        String start = phrases.moves(solver, line.subList(0, Math.min(MAX_AS_TEXT, line.size())));
        session.show(Message.text(session.text("puzzles.solution", phrases.moves(solver, line)))
                .only(Style.WORDS));
        session.show(Message.text(
                        session.text(line.size() > MAX_AS_TEXT ? "puzzles.solution.start" : "puzzles.solution", start))
                .except(Style.WORDS));
        session.show(Message.diagram(game, Markers.ofLine(game.board(), line)).except(Style.WORDS));
    }

    String name(Cell cell) {
        return new Phrases(session).cell(cell);
    }
}
