package tictactoe.app.puzzle;

import java.util.List;
import java.util.Optional;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.profile.Profile;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.PuzzleSeries;
import tictactoe.format.NumberText;
import tictactoe.rules.Game;

/** {@code puzzle [N]}: sets the next puzzle, which is longer or shorter by how the last one went. */
public final class PuzzleCommand implements Feature {
    private final Session session;
    private final Profile profile;
    private final PuzzleSeries series = new PuzzleSeries();
    private int nextLength = 1;

    public PuzzleCommand(Session session, Profile profile) {
        this.session = session;
        this.profile = profile;
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("puzzle", Command.Argument.OPTIONAL, this::set));
    }

    void set(String argument) {
        int wanted =
                argument.isEmpty() ? nextLength : NumberText.parse(argument).orElse(0);
        if (wanted < 1 || wanted > Puzzle.MAX_MOVES) {
            say("which", Puzzle.MAX_MOVES);
            return;
        }
        Game game = session.game();
        long seed = session.round().seed();
        Optional<Optional<Puzzle>> found =
                session.view().awaitOrCancel(progress -> series.next(game.rules(), game.rule(), seed, wanted));
        if (found.isEmpty() || found.get().isEmpty()) {
            say(found.isEmpty() ? "stopped" : "none");
        } else if (found.get().get().moves() < wanted && !argument.isEmpty()) {
            say("too_long", wanted, found.get().get().moves());
        } else {
            open(found.get().get());
        }
    }

    private void open(Puzzle puzzle) {
        series.take(puzzle);
        nextLength = puzzle.moves();
        session.returnToPlay();
        session.push(new PuzzleMode(session, puzzle, this));
        new Narrator(session).showBoard(puzzle.game());
        say("goal", puzzle.solver(), puzzle.moves());
        if (session.isFirstTime("puzzle")) {
            say("how");
        }
    }

    void solved(Puzzle puzzle, boolean unaided) {
        profile.addPuzzle(puzzle.moves());
        nextLength = Math.min(Puzzle.MAX_MOVES, puzzle.moves() + (unaided ? 1 : 0));
    }

    void givenUp(Puzzle puzzle) {
        nextLength = Math.max(1, puzzle.moves() - 1);
    }

    private void say(String key, Object... arguments) {
        session.say(session.messages("puzzle").get(key, arguments));
    }
}
