package tictactoe.features.live.screen;

import java.util.List;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.Session;
import tictactoe.rules.Cell;

/** Stands in for the play mode, to change what it shows. See {@link ModeStack#wrapPlayMode}. */
public abstract class PlayModeWrapper implements LiveMode {
    protected final Session session;
    private final Mode wrapped;

    protected PlayModeWrapper(Session session, Mode wrapped) {
        this.session = session;
        this.wrapped = wrapped;
    }

    @Override
    public Screen screen() {
        return new Screens(session).of(wrapped);
    }

    @Override
    public String prompt() {
        return wrapped.prompt();
    }

    @Override
    public Round round() {
        return wrapped.round();
    }

    @Override
    public List<Command> commands() {
        return wrapped.commands();
    }

    @Override
    public boolean awaitsInput() {
        return wrapped.awaitsInput();
    }

    @Override
    public void takeTurn() {
        wrapped.takeTurn();
    }

    @Override
    public boolean handle(Input input) {
        return wrapped.handle(input);
    }

    @Override
    public void play(List<Cell> cells) {
        wrapped.play(cells);
    }
}
