package tictactoe.features.live.screen;

import java.util.Optional;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.Session;
import tictactoe.rules.Game;

/** A mode that lies over another one, and shares its round. */
public abstract class Overlay implements LiveMode {
    protected final Session session;
    private final Mode below;

    /** It lies over the mode that is on top now. */
    protected Overlay(Session session) {
        this.session = session;
        this.below = session.mode();
    }

    @Override
    public Round round() {
        return below.round();
    }

    @Override
    public Game game() {
        return below.game();
    }

    @Override
    public boolean isSeparateGame() {
        return below.isSeparateGame();
    }

    @Override
    public Optional<String> footnote() {
        return below instanceof LiveMode live ? live.footnote() : Optional.empty();
    }

    protected Screen screenBelow() {
        return new Screens(session).of(below);
    }
}
