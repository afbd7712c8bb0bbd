package tictactoe.app.play;

import java.util.List;
import tictactoe.app.Command;
import tictactoe.app.Mode;
import tictactoe.app.Narrator;
import tictactoe.app.Screens;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.game.Credit;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.game.Round;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Screen;

/** The game itself: a person moves, the computer answers, and after the result comes the next round. */
public final class PlayMode implements Mode {
    private final Session session;
    private final Narrator narrator;
    private final boolean oneGame;

    /** With {@code oneGame}, the run ends at the first result. */
    public PlayMode(Session session, boolean oneGame) {
        this.session = session;
        this.narrator = new Narrator(session);
        this.oneGame = oneGame;
    }

    @Override
    public Round round() {
        return session.round();
    }

    @Override
    public Screen screen() {
        return new Screens(session).play();
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of(
                        "undo", Command.Argument.OPTIONAL, argument -> narrator.undo(round(), argument, round()::undo)),
                Command.of("redo", this::redo),
                Command.of("new", this::nextRound).neverSuggested(),
                Command.of("resign", this::resign).neverSuggested(),
                Command.of("quit", session::quit).neverSuggested());
    }

    @Override
    public boolean takeTurn() {
        if (game().mustPass()) {
            say("must_pass");
            play(Cell.PASS);
            return true;
        }
        if (round().computerToMove()) {
            new ComputerTurn(session).move().ifPresent(this::play);
            return true;
        }
        if (oneGame && game().isOver()) {
            session.quit();
        }
        return !session.isRunning();
    }

    /** After a result, Enter or yes plays again, and no quits. */
    @Override
    public boolean handle(Input input) {
        if (game().isOver() && Words.isYes(input)) {
            nextRound();
            return true;
        }
        if (game().isOver() && input instanceof Input.Line line && Words.is("no", line.text())) {
            session.quit();
            return true;
        }
        return false;
    }

    @Override
    public void play(List<Cell> cells) {
        if (cells.size() > 1) {
            // A pasted list moves for the computer too.
            round().limitCredit(Credit.AIDED);
        }
        cells.forEach(this::play);
    }

    void play(Cell move) {
        play(Move.last(game().after(move)));
    }

    private void play(Move move) {
        round().play(move);
        narrator.sayMove(round());
    }

    private void resign() {
        if (game().isOver()) {
            say("refusal.game_over");
        } else {
            play(new Move.Resign(game().board().toMove()));
        }
    }

    private void redo() {
        boolean redone = redoStep();
        if (!redone) {
            say("refusal.nothing_to_redo");
        }
        while (redone && (round().computerToMove() || game().mustPass())) {
            redone = redoStep();
        }
    }

    /** A step may be an opening's choice, which is no move. */
    private boolean redoStep() {
        Node before = round().tree().current();
        boolean redone = round().redo();
        if (!round().tree().current().equals(before)) {
            narrator.sayMove(round());
        }
        return redone;
    }

    private void nextRound() {
        Game empty = Game.start(game().rules(), game().rule());
        session.start(round().next(empty, round().firstSeats().swapped()));
    }

    private void say(String key) {
        session.say(session.messages("game").get(key));
    }
}
