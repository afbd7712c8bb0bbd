package tictactoe.core;

import picocli.CommandLine.Option;
import tictactoe.core.board.IllegalMoveException;
import tictactoe.core.board.Labels;
import tictactoe.core.board.MoveListRefusal;
import tictactoe.core.board.RulePresenter;
import tictactoe.rules.Game;

/** The option that starts from a list of moves. */
public final class MovesOption {
    @Option(names = "--moves", paramLabel = "LIST", order = 50)
    String moves = "";

    /** The game after the listed moves. */
    public Game playOn(Game start, Launch launch) throws UsageException {
        if (moves.isEmpty()) {
            return start;
        }
        RulePresenter presenter = launch.presenters().of(start.rule());
        Labels labels = new Labels(launch.language(), launch.notation(), start.rules());
        try {
            Game game =
                    presenter.readList(moves, start.board(), labels.notation()).playOn(start);
            return game.equals(start) ? game : game.drawnIfXMustPass();
        } catch (IllegalMoveException illegal) {
            throw new UsageException(
                    "core.usage.illegal_moves", new MoveListRefusal(presenter, labels).explain(illegal));
        }
    }
}
