package tictactoe.core.loop;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import tictactoe.core.board.Labels;
import tictactoe.core.board.Notation;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** One terminal at a {@link Table}: its view, its modes and commands, its language, and the messages yet to be drawn. */
public final class Session {
    /** Whose moves are typed here, of the people in the round's {@link Seats#players}. */
    public enum Role {
        EVERYONE,
        FIRST_PLAYER,
        SECOND_PLAYER
    }

    private final GameLoop loop;
    private final Table table;
    private final View view;
    private final Waiter waiter;
    private final RulePresenters presenters;
    private final boolean guest;
    private final ModeStack modes;
    private final List<Listener> listeners = new ArrayList<>();
    private final List<Message> messages = new ArrayList<>();
    private final Set<String> mentioned = new HashSet<>();
    private boolean running = true;
    private Role role = Role.EVERYONE;
    private Language language;
    private Notation notation;

    public Session(
            GameLoop loop, Table table, View view, RulePresenters presenters, Language language, Notation notation) {
        this.loop = loop;
        this.table = table;
        this.view = view;
        this.waiter = new Waiter(view, this::post, this::quit);
        this.presenters = presenters;
        this.guest = !table.sessions().isEmpty();
        this.modes = new ModeStack(guest);
        this.language = language;
        this.notation = notation;
        table.add(this);
    }

    /** Draws, and then has the mode take its turn or the player answer, unless that is under way. */
    void refresh() {
        isolated(this::drawAndWait);
    }

    private void drawAndWait() {
        boolean idle = !waiter.isSearching();
        boolean asks = idle && mode().awaitsInput() && !waiter.isReading();
        if (asks) {
            tell(Listener::awaitingInput);
        }
        view.draw(this, List.copyOf(messages));
        messages.clear();
        if (asks) {
            waiter.read(input -> attempt(() -> new Interpreter(this).execute(input)));
        } else if (idle && !mode().awaitsInput()) {
            mode().takeTurn();
            if (!waiter.isSearching()) {
                // The turn is over already, so nothing else would wake the loop.
                loop.post(() -> {});
            }
        }
    }

    /** Any thread may call this. The event is dropped if the player has left by then. */
    public void post(Runnable event) {
        loop.post(() -> {
            if (running) {
                isolated(() -> attempt(event::run));
            }
        });
    }

    /** Whatever fails for a guest, Ctrl-C included, ends that session alone. */
    private void isolated(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | VirtualMachineError failure) {
            if (!guest) {
                throw failure;
            }
            quit();
            loop.post(() -> {});
        }
    }

    /** Tells the player why an action failed, if it does. */
    public void attempt(Command.Action action) {
        try {
            action.run();
        } catch (CommandException e) {
            print(e.describe(language));
        } catch (PostponedException e) {
            attempt(() -> e.keeper.keep(action));
        } catch (OutOfMemoryError e) {
            say("core.out_of_memory");
        }
    }

    public Table table() {
        return table;
    }

    public View view() {
        return view;
    }

    /** Whether it joined a table that another terminal had opened. */
    public boolean isGuest() {
        return guest;
    }

    public void setRole(Role next) {
        role = next;
    }

    /** Whether the other person plays at another terminal, or will when they are back. */
    public boolean hasRemoteOpponent() {
        return role != Role.EVERYONE;
    }

    /** Against such a person, nothing may help a player before the result. */
    public boolean isHelpOff() {
        return hasRemoteOpponent() && !table.round().game().isOver();
    }

    /** Whether the person who has this mark sits here. */
    public boolean plays(Seats seats, Mark mark) {
        return !seats.isComputer(mark)
                && (role == Role.EVERYONE || (role == Role.FIRST_PLAYER) == (mark == seats.firstPlayer()));
    }

    public ModeStack modes() {
        return modes;
    }

    public Mode mode() {
        return modes.top();
    }

    /** The round on show, which is the one that commands act on. */
    public Round round() {
        return mode().round();
    }

    /** The position on show. */
    public Game game() {
        return mode().game();
    }

    public void push(Mode mode) {
        modes.push(mode);
    }

    public void pop() {
        modes.pop();
    }

    /** Leaves every mode above the first. */
    public void returnToPlay() {
        while (!modes.isPlaying()) {
            pop();
        }
    }

    /** Adds commands that work in every mode. The first of a name hides any later one. */
    public void add(List<Command> commands) {
        modes.addGeneral(commands);
    }

    /** Acts as if the player had typed a line. */
    public void enter(String line) {
        new Interpreter(this).execute(new Input.Line(line));
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    public void stopListening(Listener listener) {
        listeners.remove(listener);
    }

    public void tell(Consumer<Listener> event) {
        List.copyOf(listeners).forEach(event);
    }

    /**
     * Runs a search off the loop's thread, which gets its answer as an event. No line is read here until then.
     *
     * @param search may report its progress to the consumer that it is given
     */
    public <T> void search(Function<Consumer<String>, T> search, Consumer<T> then) {
        waiter.search(search, false, answer -> answer.ifPresent(then));
    }

    /** As {@link #search}, but Esc in a terminal interrupts it, and then there is no answer. */
    public <T> void searchOrStop(Function<Consumer<String>, T> search, Consumer<Optional<T>> then) {
        waiter.search(search, true, then);
    }

    /** Does what Esc does to a {@link #searchOrStop search}, if one is running. */
    public void stopSearch() {
        waiter.stopSearch();
    }

    public RulePresenters presenters() {
        return presenters;
    }

    /** Of the position on show. */
    public RulePresenter presenter() {
        return presenters.of(game().rule());
    }

    /** The player's choice returns after a rule that has its own. */
    public Notation notation() {
        return presenter().takesAnyNotation() ? notation : presenter().usualNotation();
    }

    public void setNotation(Notation chosen) {
        notation = chosen;
    }

    public Labels labels() {
        return new Labels(language, notation(), game().rules());
    }

    public String exampleMove() {
        return presenter().exampleMove(labels());
    }

    public Language language() {
        return language;
    }

    public void setLanguage(Language chosen) {
        language = chosen;
    }

    public String text(String key, Object... arguments) {
        return language.text(key, arguments);
    }

    public void say(String key, Object... arguments) {
        print(text(key, arguments));
    }

    /** For a text that is already in words. */
    public void print(String text) {
        show(Message.text(text));
    }

    public void show(Message message) {
        messages.add(message);
    }

    /** For what is said only once in a run. */
    public boolean isFirstTime(String subject) {
        return mentioned.add(subject);
    }

    public boolean isRunning() {
        return running;
    }

    public void quit() {
        running = false;
    }

    void close() {
        waiter.close();
        isolated(view::close);
    }
}
