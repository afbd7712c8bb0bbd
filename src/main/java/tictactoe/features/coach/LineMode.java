package tictactoe.features.coach;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.Markers;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.StepMode;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** {@code why}: a forcing line, a move at a time, each with its reason. */
public final class LineMode extends StepMode {
    private final Game start;
    private final List<Cell> line;
    private int index;

    private LineMode(Session session, Game start, List<Cell> line) {
        super(session, "live.line");
        this.start = start;
        this.line = line;
    }

    /** Plain output prints all of the steps at once. */
    public static void open(Session session, Game start, List<Cell> line) {
        LineMode mode = new LineMode(session, start, line);
        if (session.view().style() == Style.LIVE) {
            session.push(mode);
        } else {
            IntStream.range(0, line.size()).mapToObj(mode::caption).forEach(session::print);
            session.show(
                    Message.diagram(start, Markers.ofLine(start.board(), line)).only(Style.PLAIN));
        }
    }

    @Override
    public Game game() {
        return start;
    }

    @Override
    public Screen screen() {
        Map<Cell, Marker> markers = Markers.ofLine(start.board(), line.subList(0, index + 1));
        return screen(start, markers, List.of(caption(index)), index + 1, line.size());
    }

    private String caption(int step) {
        Phrases phrases = new Phrases(session);
        Board board = start.board();
        for (Cell earlier : line.subList(0, step)) {
            board = board.after(earlier);
        }
        Cell move = line.get(step);
        return phrases.text(
                move.isPass() ? "coach.line.step.pass" : "coach.line.step",
                step + 1,
                line.size(),
                board.toMove(),
                phrases.cell(move),
                phrases.reason(board, move));
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("coach.command.why", Effect.SHOWS, () -> step(Input.Key.RIGHT)));
    }

    @Override
    protected void step(Input.Key key) {
        index = moved(index, key, line.size());
    }

    /** The numbered marks are not on the board, so a move is played in the mode below, if that has this position. */
    @Override
    public void play(List<Cell> cells) {
        leave();
        if (session.game().equals(start)) {
            session.mode().play(cells);
        } else {
            session.say("coach.line.no_move");
        }
    }
}
