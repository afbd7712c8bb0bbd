package tictactoe.console.coaching;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tictactoe.coach.Advice;
import tictactoe.console.view.Slide;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** How a proved win goes on: its first moves as text, and all of them as numbered marks. */
record ForcingLine(Phrases phrases, Advice advice) {
    private static final int MOST_AS_TEXT = 5;

    /** On the classic board the text always holds the whole line. */
    private static final int CLASSIC_CELLS = 9;

    /** A line of one move says no more than its reason. */
    private boolean exists() {
        return advice.line().size() > 1;
    }

    /** Whether it is worth a board of its own. */
    boolean needsABoard() {
        return exists() && advice.board().rules().cellCount() > CLASSIC_CELLS;
    }

    List<String> text() {
        List<String> text = new ArrayList<>();
        if (exists()) {
            List<Cell> line = advice.line();
            String moves = phrases.list(IntStream.range(0, Math.min(MOST_AS_TEXT, line.size()))
                    .mapToObj(step -> moverOf(step) + " " + phrases.cell(line.get(step))));
            text.add(phrases.get(line.size() > MOST_AS_TEXT ? "line.long" : "line", moves, (line.size() + 1) / 2));
            advice.forbiddenDefence().ifPresent(cell -> text.add(phrases.get("line.forbidden", phrases.cell(cell))));
        }
        return text;
    }

    private Mark moverOf(int step) {
        return step % 2 == 0 ? advice.mover() : advice.mover().opponent();
    }

    Map<Cell, String> signs() {
        return exists() ? Numbers.of(advice.board(), advice.line()) : Map.of();
    }

    /** A slide for each move, drawn over the game that the line starts from. */
    List<Slide> steps(Game game, @Nullable Game branch) {
        List<Slide> steps = new ArrayList<>();
        List<Cell> line = needsABoard() ? advice.line() : List.of();
        Board board = advice.board();
        for (Cell move : line) {
            int number = steps.size() + 1;
            String caption = phrases.get(
                    "line.step", number, line.size(), board.toMove(), phrases.cell(move), phrases.reason(board, move));
            steps.add(new Slide(caption, game, Numbers.of(advice.board(), line.subList(0, number)), branch));
            board = board.play(move);
        }
        return steps;
    }
}
