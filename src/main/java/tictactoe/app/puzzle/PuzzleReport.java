package tictactoe.app.puzzle;

import java.util.List;
import java.util.Map;
import tictactoe.app.Markers;
import tictactoe.app.Session;
import tictactoe.app.coach.Phrases;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.Verdict;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** What is said and shown while a puzzle is being solved. */
record PuzzleReport(Session session, Puzzle puzzle) {
    /** Where a drawing shows the rest. */
    private static final int MAX_AS_TEXT = 5;

    void wrong(Game after, Verdict.Wrong wrong) {
        Game before = after.previous().orElseThrow();
        Cell move = after.lastMove().orElseThrow();
        Mark solver = puzzle.solver();
        String why =
                session.messages("puzzle").about("why", wrong.why(), solver, solver.opponent(), name(wrong.answer()));
        session.show(Message.diagram(before, Markers.ofLine(before.board(), List.of(move, wrong.answer())))
                .only(Style.LIVE));
        say("wrong", name(move), puzzle.movesLeft(before), why);
    }

    void hint(Game game, Cell move) {
        session.show(Message.diagram(game, Markers.starring(move, Map.of())).only(Style.LIVE));
        say("hint", name(move), puzzle.movesLeft(game), new Phrases(session).reason(game.board(), move));
    }

    void solution(Game game, List<Cell> line) {
        Phrases phrases = new Phrases(session);
        String start = phrases.moves(puzzle.solver(), line.subList(0, Math.min(MAX_AS_TEXT, line.size())));
        session.show(Message.text(text("solution", phrases.moves(puzzle.solver(), line)))
                .only(Style.WORDS));
        session.show(Message.text(text(line.size() > MAX_AS_TEXT ? "solution.start" : "solution", start))
                .except(Style.WORDS));
        session.show(Message.diagram(game, Markers.ofLine(game.board(), line)).except(Style.WORDS));
    }

    void say(String key, Object... arguments) {
        session.say(text(key, arguments));
    }

    String text(String key, Object... arguments) {
        return session.messages("puzzle").get(key, arguments);
    }

    private String name(Cell cell) {
        return session.labels().cell(cell);
    }
}
