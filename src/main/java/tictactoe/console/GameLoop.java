package tictactoe.console;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.rules.Game;
import tictactoe.session.Action;
import tictactoe.session.Event;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.session.Session;

/** Asks whoever is to move, lets the session judge the answer, and has the narrator tell what came of it. */
public final class GameLoop {
    private final Session session;
    private final Messages messages;
    private final View view;
    private final Saves saves;
    private final Narrator narrator;
    private final Commentator commentator;
    private final RequestParser parser;
    private boolean quit;

    public GameLoop(Round first, Messages messages, View view, Saves saves) {
        this.session = new Session(first);
        this.messages = messages;
        this.view = view;
        this.saves = saves;
        this.narrator = new Narrator(session, messages, view);
        this.commentator = new Commentator(messages, view);
        this.parser = new RequestParser(messages);
    }

    /**
     * Plays until the player quits or the input ends.
     *
     * @param notes what to say once the board is shown
     * @param oneGame whether to stop at the first result instead
     */
    public void run(List<String> notes, boolean oneGame) {
        narrator.tell(session.introduce());
        for (String note : notes) {
            view.say(note);
        }
        try {
            while (!quit && !(oneGame && game().isOver())) {
                if (session.round().computerToMove()) {
                    playComputer();
                } else {
                    answer(parser.parse(view.read(narrator.prompt()), game()));
                }
            }
        } catch (InputEnded ended) {
            quit = true;
        }
    }

    private void playComputer() {
        if (session.round().seating() == Seating.COMPUTERS) {
            view.pause();
        }
        view.thinking();
        perform(session.computerMove());
    }

    /** The file comes first, so that a move on the screen is never missing from it. */
    private void perform(Action action) {
        List<Event> events = session.apply(action);
        Optional<String> trouble = saves.keep(session.round());
        narrator.tell(events);
        if (trouble.isPresent()) {
            view.say(trouble.get());
        }
    }

    private void answer(Request request) {
        if (request instanceof Request.Move move) {
            perform(new Action.Play(move.cell()));
        } else if (request instanceof Request.Unclear unclear) {
            view.say(unclear.answer());
        } else if (request instanceof Request.Order order) {
            try {
                obey(order.command(), order.argument());
            } catch (Failure failure) {
                view.say(requireNonNull(failure.getMessage()));
            }
        }
    }

    private void obey(Command command, String argument) throws Failure {
        switch (command) {
            case HELP -> view.say(messages.get("help.prompt", game().rules().winLength()));
            case QUIT -> quit = true;
            case NEW -> newRound();
            case UNDO -> perform(Action.Simple.UNDO);
            case REDO -> perform(Action.Simple.REDO);
            case RESIGN -> perform(Action.Simple.RESIGN);
            case HINT -> commentator.hint(game());
            case LEVEL -> setLevel(argument);
            case REVIEW -> commentator.review(game());
            case REPLAY -> narrator.replay();
            case SAVE -> save(FileName.unquote(argument));
            case LOAD -> load(FileName.unquote(argument));
        }
    }

    private void newRound() {
        if (mayDropGame()) {
            perform(Action.Simple.NEW_ROUND);
        }
    }

    private void setLevel(String word) {
        Level level = LevelWords.parse(word);
        if (level == null) {
            view.say(messages.get(
                    "level.which", messages.about("level", session.round().level())));
        } else {
            perform(new Action.SetLevel(level));
        }
    }

    private void save(String typed) throws Failure {
        String name = typed.isEmpty() ? Saves.freeName() : typed;
        if (saves.wouldReplace(name)) {
            if (!view.isTerminal()) {
                view.say(messages.get("save.exists", name));
                return;
            }
            if (!confirm(messages.get("confirm.replace", name))) {
                return;
            }
        }
        saves.write(name, session.round());
        view.say(messages.get("save.done", name));
    }

    private void load(String name) throws Failure {
        if (name.isEmpty()) {
            view.say(messages.get("load.which"));
            return;
        }
        Saves.Loaded loaded = saves.read(name, session.round(), null);
        if (mayDropGame()) {
            saves.adopt(loaded);
            Optional<String> stopped = saves.stopKeeping();
            perform(new Action.Load(loaded.round()));
            loaded.notes().forEach(view::say);
            stopped.ifPresent(view::say);
        }
    }

    private boolean mayDropGame() {
        return !view.isTerminal()
                || game().isOver()
                || game().lastMove().isEmpty()
                || confirm(messages.get("confirm.drop"));
    }

    private boolean confirm(String question) {
        view.say(question);
        boolean yes = RequestParser.isYes(view.readAnswer(messages.get("prompt.confirm")));
        if (!yes) {
            view.say(messages.get("confirm.declined"));
        }
        return yes;
    }

    private Game game() {
        return session.round().game();
    }
}
