package tictactoe.features.live;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.Terminal;
import tictactoe.core.loop.Input;
import tictactoe.core.terminal.Arrow;
import tictactoe.core.terminal.LineEditor;
import tictactoe.core.text.NumberParser;

/**
 * JLine's reader as the input line of a frame: it edits as usual, but leaves all drawing to the live view. It offers
 * the view the arrows and the like while nothing is typed, and the clicks.
 */
final class FrameReader extends LineReaderImpl {
    /** The highest button code that means anything here. */
    private static final int WHEEL_DOWN = 65;

    /** A mouse report that goes on for longer is none. */
    private static final int MAX_REPORT_LENGTH = 24;

    /** Shift, Alt, Ctrl and motion. */
    private static final int MODIFIER_BITS = 4 | 8 | 16 | 32;

    private final LiveView view;
    private boolean awaitsRelease;

    FrameReader(Terminal terminal, LiveView view) {
        super(terminal, "tictactoe", null);
        this.view = view;
    }

    /** Comes after the editor has bound its own keys, which stay in use for a line that is being typed. */
    void bindKeys() {
        // The view shows the choices, as a message.
        option(Option.AUTO_LIST, false).option(Option.AUTO_MENU, false).variable(TOO_MANY_CANDIDATES, "hide");
        KeyMap<Binding> keys = requireNonNull(getKeyMaps().get(MAIN));
        for (Arrow arrow : Arrow.values()) {
            offer(keys, Input.Key.valueOf(arrow.name()), arrow.codes());
        }
        offer(keys, Input.Key.HOME, List.of("\033[H", "\033OH", "\033[1~", "\033[7~"));
        offer(keys, Input.Key.END, List.of("\033[F", "\033OF", "\033[4~", "\033[8~"));
        offer(keys, Input.Key.PAGE_UP, List.of("\033[5~"));
        offer(keys, Input.Key.PAGE_DOWN, List.of("\033[6~"));
        offer(keys, Input.Key.ESCAPE, List.of(KeyMap.esc()));
        keys.setAmbiguousTimeout(LineEditor.ESCAPE_WAIT_MILLIS);
        getWidgets().put(MOUSE, this::click);
        getWidgets().put(CLEAR_SCREEN, view::invalidate);
        getWidgets().put(EXPAND_OR_COMPLETE, () -> {
            view.listChoices();
            return expandOrComplete();
        });
    }

    private void offer(KeyMap<Binding> keys, Input.Key key, List<String> codes) {
        for (String code : codes) {
            Binding bound = keys.getBound(code);
            Widget edit = bound == null ? () -> true : getWidget(bound);
            keys.bind((Widget) () -> (buf.length() == 0 && view.press(key)) || edit.apply(), code);
        }
    }

    private boolean click() {
        String prefix = bindingReader.getLastBinding();
        StringBuilder sent = new StringBuilder();
        MouseEvent event = terminal.readMouseEvent(
                () -> {
                    int character = sent.length() < MAX_REPORT_LENGTH ? bindingReader.readCharacter() : -1;
                    sent.append((char) character);
                    return character;
                },
                prefix);
        if (button(prefix, sent.toString()) > WHEEL_DOWN) {
            return true;
        }
        if (event.getType() == MouseEvent.Type.Wheel) {
            view.scroll(event.getButton() == MouseEvent.Button.WheelUp ? Input.Key.UP : Input.Key.DOWN);
        } else if (event.getType() == MouseEvent.Type.Pressed) {
            // A button acts when it is released, or a click on "quit" would leave its second half to the shell.
            boolean left = event.getButton() == MouseEvent.Button.Button1;
            awaitsRelease = left && !view.hasCellsOn(event.getY());
            if (left && !awaitsRelease) {
                view.click(event.getX(), event.getY());
            }
        } else if (event.getType() == MouseEvent.Type.Released && awaitsRelease) {
            awaitsRelease = false;
            view.click(event.getX(), event.getY());
        }
        return true;
    }

    /** JLine reports Back and Forward as the first buttons, and the side wheel as the wheel. The code tells them apart. */
    private static int button(String prefix, String sent) {
        int code = prefix.endsWith("<")
                ? NumberParser.parse(sent.split("\\D", 2)[0]).orElse(Integer.MAX_VALUE)
                : sent.charAt(0) - ' ';
        return code & ~MODIFIER_BITS;
    }

    /** Ends the reading with an empty line, whatever was typed. */
    void finishEmpty() {
        buf.clear();
        acceptLine();
    }

    @Override
    protected void redisplay(boolean flush) {
        // JLine puts the prompt of a search in the history under the line.
        String search = post == null ? "" : "  " + post.get().toString().strip();
        view.showTyped(buf.upToCursor(), buf.substring(buf.cursor()) + search);
    }

    @Override
    protected void handleSignal(Terminal.Signal signal) {
        lock.lock();
        try {
            if (reading) {
                if (signal == Terminal.Signal.CONT) {
                    terminal.enterRawMode();
                }
                view.invalidate();
                redisplay();
            }
        } finally {
            lock.unlock();
        }
    }

    /** JLine would move to a new line, and stop tracking clicks. */
    @Override
    protected void cleanup() {
        post = null;
        history.moveToEnd();
    }
}
