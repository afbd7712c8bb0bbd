package tictactoe.app.puzzle;

import java.util.List;
import java.util.Map;
import tictactoe.app.Markers;
import tictactoe.app.Session;
import tictactoe.app.coach.Phrases;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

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

    void hint(Game game, Cell move, String worth) {
        star(game, move);
        say("hint", name(move), new Phrases(session).reason(game.board(), move), worth);
    }

    void solution(Game game, List<Cell> line) {
        Phrases phrases = new Phrases(session);
        Mark solver = game.board().toMove();
        String start = phrases.moves(solver, line.subList(0, Math.min(MAX_AS_TEXT, line.size())));
        session.show(Message.text(text("solution", phrases.moves(solver, line))).only(Style.WORDS));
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

    String name(Cell cell) {
        return new Phrases(session).cell(cell);
    }
}
