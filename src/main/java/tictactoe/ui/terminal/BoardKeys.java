package tictactoe.ui.terminal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.Reference;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Cursor;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.InfoCmp.Capability;
import tictactoe.rules.Cell;
import tictactoe.ui.Input;

/** The widgets that make JLine's reader a live board. Each leaves its key to JLine while a line is being typed. */
final class BoardKeys {
    private static final int MAX_CHOICES_SHOWN = 24;

    private final LiveView view;
    private final ViewState state;
    private final LineEditor keyboard;
    private final LineReader reader;

    BoardKeys(LiveView view, ViewState state, LineEditor keyboard) {
        this.view = view;
        this.state = state;
        this.keyboard = keyboard;
        this.reader = keyboard.reader();
    }

    void install(boolean mouse) {
        reader.option(Option.ERASE_LINE_ON_FINISH, true).option(Option.MOUSE, mouse);
        // A list of choices under the prompt would push the board off the screen, so it is shown as a message.
        reader.option(Option.AUTO_LIST, false)
                .option(Option.AUTO_MENU, false)
                .variable(LineReader.TOO_MANY_CANDIDATES, "hide");
        for (Arrow arrow : Arrow.values()) {
            Widget edit = keyboard.builtin(
                    ((Reference) keyboard.keys().getBound(arrow.codes().get(0))).name());
            keyboard.keys().bind((Widget) () -> move(arrow) || edit.apply(), arrow.codes());
        }
        keyboard.keys().bind((Widget) () -> press(Input.Key.ESCAPE), KeyMap.esc());
        keyboard.keys().bind((Widget) this::turnPage, "\033[6~");
        before(LineReader.BEGINNING_OF_LINE, () -> press(Input.Key.HOME));
        before(LineReader.END_OF_LINE, () -> press(Input.Key.END));
        before(LineReader.EXPAND_OR_COMPLETE, this::listChoices);
        reader.getWidgets().put(LineReader.MOUSE, this::click);
        reader.getWidgets().put(LineReader.CALLBACK_INIT, this::followResizes);
        reader.getWidgets().put("refit", this::refit);
    }

    /** JLine's own widget runs if this one returns false. */
    private void before(String name, Widget first) {
        reader.getWidgets()
                .put(name, () -> first.apply() || keyboard.builtin(name).apply());
    }

    private boolean move(Arrow arrow) {
        if (press(Input.Key.valueOf(arrow.name()))) {
            return true;
        }
        if (reader.getBuffer().length() > 0 || !state.screen().cursor()) {
            return false;
        }
        state.setCursor(
                new Cell(state.cursor().row() + arrow.rows, state.cursor().column() + arrow.columns));
        view.uncoverBoard();
        return setPrompt(view.prompt());
    }

    /** Ends the reading with a key, if the screen takes it and nothing is typed. */
    private boolean press(Input.Key key) {
        if (reader.getBuffer().length() > 0 || !state.screen().keys().contains(key)) {
            return false;
        }
        view.answer(key);
        return enterAnEmptyLine();
    }

    private boolean turnPage() {
        state.turnPage();
        return setPrompt(view.prompt());
    }

    private boolean listChoices() {
        List<String> choices = keyboard.choices();
        if (choices.size() > 1) {
            state.replaceMessages(
                    choices.stream().limit(MAX_CHOICES_SHOWN).map(String::strip).collect(Collectors.joining("  "))
                            + (choices.size() > MAX_CHOICES_SHOWN ? "  ..." : ""));
            setPrompt(view.prompt());
        }
        return false;
    }

    /** A click is reported by its place in the window, so the terminal is asked where the prompt is. */
    private boolean click() {
        MouseEvent event = reader.readMouseEvent();
        if (event.getType() != MouseEvent.Type.Pressed
                || event.getButton() != MouseEvent.Button.Button1
                || !state.screen().cursor()) {
            return true;
        }
        Cursor prompt = reader.getTerminal().getCursorPosition(key -> reader.runMacro(Character.toString(key)));
        Optional<Cell> cell =
                prompt == null ? Optional.empty() : view.cellAt(prompt.getY() - event.getY(), event.getX());
        cell.ifPresent(state::setCursor);
        cell.ifPresent(clicked -> view.answer(state.cursorAsTyped()));
        return cell.isPresent() && enterAnEmptyLine();
    }

    private boolean enterAnEmptyLine() {
        reader.getBuffer().clear();
        return keyboard.builtin(LineReader.ACCEPT_LINE).apply();
    }

    /** The reader takes the signal for as long as it reads, and only notes the new size. */
    private boolean followResizes() {
        Terminal.SignalHandler noteSize = reader.getTerminal().handle(Signal.WINCH, Terminal.SignalHandler.SIG_IGN);
        reader.getTerminal().handle(Signal.WINCH, signal -> {
            noteSize.handle(signal);
            try {
                reader.callWidget("refit");
            } catch (IllegalStateException lineWasEntered) {
                // The next drawing measures the window again.
            }
        });
        return true;
    }

    /** Wipes the old board, which the terminal may have cut or wrapped, and draws one that fits. */
    private boolean refit() {
        reader.callWidget(LineReader.REDRAW_LINE);
        setPrompt("");
        reader.callWidget(LineReader.REDISPLAY);
        reader.getTerminal().puts(Capability.clr_eos);
        setPrompt(view.prompt());
        reader.callWidget(LineReader.REDISPLAY);
        return true;
    }

    private boolean setPrompt(String prompt) {
        ((LineReaderImpl) reader).setPrompt(prompt);
        return true;
    }
}
