package tictactoe.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.core.board.Notation;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.loop.GameLoop;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Table;
import tictactoe.core.loop.View;
import tictactoe.core.play.BoardCommands;
import tictactoe.core.play.Help;
import tictactoe.core.play.Narrator;
import tictactoe.core.play.PlayMode;
import tictactoe.core.play.SettingCommands;
import tictactoe.core.terminal.RawTerminal;
import tictactoe.core.text.Language;

/** What the core and the features share while they start a run, and how a terminal joins it. */
public final class Launch {
    private final Environment environment;
    private final Language language;
    private final List<Feature> features;
    private final GameLoop loop = new GameLoop();
    private final RulePresenters presenters = new RulePresenters();
    private final SeedOption seed = new SeedOption(this);
    private final List<String> overruled = new ArrayList<>();
    private Optional<Function<RawTerminal, View>> liveView = Optional.empty();
    private Notation notation = Notation.ROWS;
    private boolean loaded;

    Launch(Environment environment, Language language, List<Feature> features) {
        this.environment = environment;
        this.language = language;
        this.features = features;
    }

    public Environment environment() {
        return environment;
    }

    public Language language() {
        return language;
    }

    List<Feature> features() {
        return features;
    }

    public GameLoop loop() {
        return loop;
    }

    public RulePresenters presenters() {
        return presenters;
    }

    /** The game's own {@code --seed}. */
    public SeedOption seed() {
        return seed;
    }

    /** Makes the view for a terminal that can redraw. Without one, every terminal gets plain lines. */
    public Optional<Function<RawTerminal, View>> liveView() {
        return liveView;
    }

    public void setLiveView(Function<RawTerminal, View> factory) {
        liveView = Optional.of(factory);
    }

    /** For {@code --moves}, and for a new session. */
    public Notation notation() {
        return notation;
    }

    public void setNotation(Notation first) {
        notation = first;
    }

    /** Whether the first round is a stored one. */
    public boolean isLoaded() {
        return loaded;
    }

    void setLoaded(boolean stored) {
        loaded = stored;
    }

    /** The options that a stored round has settled otherwise. The feature that loaded it tells the player. */
    public List<String> overruled() {
        return overruled;
    }

    /**
     * Seats a terminal at the table, on the loop's thread. The first one is the host, and all others are guests.
     *
     * @param oneGame whether it leaves at the first result
     */
    public Session join(Table table, View view, Language spoken, boolean oneGame) {
        Session session = new Session(loop, table, view, presenters, spoken, notation);
        session.push(new PlayMode(session, oneGame));
        session.listen(new Narrator(session));
        for (Feature feature : features) {
            if (!session.isGuest() || feature.servesGuests()) {
                feature.install(session);
            }
        }
        session.add(new SettingCommands(session).commands());
        session.add(new BoardCommands(session).commands());
        session.add(new Help(session).commands());
        session.tell(Listener::joined);
        return session;
    }
}
