package tictactoe.app.study;

import java.util.List;
import tictactoe.app.Markers;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.StepMode;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.text.Messages;
import tictactoe.ui.Input;
import tictactoe.ui.Screen;

/** Walks through a round's tree, while the game waits where it is. A move here is only tried, and counts nowhere. */
final class StudyMode extends StepMode {
    private Node node;

    StudyMode(Session session, Node first) {
        super(session, "replay", "hint");
        this.node = first;
    }

    static String caption(Session session, Game game, int moves) {
        Messages messages = session.messages("game");
        return game.moveNumber() == 0
                ? messages.get("replay.start", moves)
                : messages.get("replay.move", new Narrator(session).lastMove(game), game.moveNumber(), moves);
    }

    @Override
    public Game game() {
        return round().tree().gameAt(node);
    }

    @Override
    public Screen screen() {
        Game game = game();
        int moves = round().tree().gameAt(lastOfLine()).moveNumber();
        return screen(
                        game,
                        Markers.ofMoves(game.turns()),
                        List.of(caption(session, game, moves)),
                        game.moveNumber(),
                        moves)
                .acceptingCells();
    }

    private Node lastOfLine() {
        Node last = node;
        while (!last.children().isEmpty()) {
            last = last.children().get(0);
        }
        return last;
    }

    @Override
    protected void step(Input.Key key) {
        List<Node> line = lastOfLine().path();
        node = line.get(moved(line.indexOf(node), key, line.size()));
    }

    @Override
    public void play(List<Cell> cells) {
        for (Cell cell : cells) {
            node = round().tryMove(node, new Move.Place(cell));
        }
    }
}
