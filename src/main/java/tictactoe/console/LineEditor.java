package tictactoe.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;

/**
 * JLine's reader, for editing and history, driven key by key: its owner draws, and {@link Tty} sets the terminal's
 * modes. JLine's several hundred default bindings are slow to set up, so it has only those of {@link Key}.
 */
final class LineEditor extends LineReaderImpl {
    private static final int LONGEST_SEQUENCE = 32;

    private static final long ESCAPE_WAIT_MILLIS = 200;
    private String lastCode = "";
    private int typedAhead;

    LineEditor(Terminal terminal) {
        super(terminal, "tictactoe", new HashMap<>());
        setOpt(Option.DISABLE_EVENT_EXPANSION);
        history.attach(this);
    }

    @Override
    protected Map<String, Widget> builtinWidgets() {
        return Map.of();
    }

    @Override
    public Map<String, KeyMap<Binding>> defaultKeyMaps() {
        return new HashMap<>();
    }

    /** Call it on entering key-by-key mode, which turns a Ctrl-D that is already waiting into a zero byte. */
    void noteTypedAhead() {
        try {
            typedAhead = System.in.available();
        } catch (IOException unknown) {
            typedAhead = 0;
        }
    }

    /**
     * Waits for a key.
     *
     * @throws InputEnded on Ctrl-D in an empty line, or when the terminal is gone
     */
    Key readKey() {
        boolean afterReturn = lastCode.equals("\r");
        lastCode = readCode();
        Key key = typedAhead > 0 && lastCode.equals("\0") ? Key.CTRL_D : Key.of(lastCode);
        typedAhead = Math.max(0, typedAhead - lastCode.getBytes(UTF_8).length);
        if (key == Key.CTRL_D && isEmpty()) {
            throw new InputEnded();
        }
        return afterReturn && lastCode.equals("\n") ? Key.UNKNOWN : key;
    }

    /** Reading an escape sequence to its end, known or not, keeps all of it out of the line. */
    private String readCode() {
        try {
            StringBuilder code = new StringBuilder().appendCodePoint(nextCharacter());
            if (code.charAt(0) == '\033' && "[Obf".indexOf(peekCharacter(ESCAPE_WAIT_MILLIS)) >= 0) {
                do {
                    code.appendCodePoint(nextCharacter());
                } while (!isWhole(code.toString()));
            }
            return code.toString();
        } catch (IOError | EndOfFileException | IllegalStateException gone) {
            throw new InputEnded();
        }
    }

    /** A sequence ends at its first letter or the like, but an old-style mouse report has three more characters. */
    private static boolean isWhole(String sequence) {
        char last = sequence.charAt(sequence.length() - 1);
        if (sequence.length() == 2) {
            return last != '[' && last != 'O';
        }
        return sequence.startsWith("\033[M")
                ? sequence.length() >= 6
                : last < ' ' || last >= '@' || sequence.length() >= LONGEST_SEQUENCE;
    }

    private int nextCharacter() {
        int character = readCharacter();
        if (character < 0) {
            throw new InputEnded();
        }
        return character;
    }

    /** What followed the first two characters of the last {@link Key#SEQUENCE}. */
    String lastSequence() {
        return lastCode.substring(2);
    }

    boolean isEmpty() {
        return buf.length() == 0;
    }

    String beforeCursor() {
        return buf.upToCursor();
    }

    /** Edits the line. Enter is for the owner, who then calls {@link #takeLine}. */
    void edit(Key key) {
        // JLine's edits repeat so many times, and some count it down.
        count = 1;
        switch (key) {
            case TEXT -> type(lastCode);
            case BACKSPACE -> backwardDeleteChar();
            case DELETE, CTRL_D -> deleteChar();
            case LEFT, BACK -> backwardChar();
            case RIGHT, FORWARD -> forwardChar();
            case WORD_BACK -> backwardWord();
            case WORD_FORWARD -> forwardWord();
            case HOME -> beginningOfLine();
            case END -> endOfLine();
            case CUT_TO_START -> buf.backspace(buf.cursor());
            case CUT_TO_END -> buf.delete(buf.length() - buf.cursor());
            case CUT_WORD -> backwardDeleteWord();
            case UP, OLDER -> upHistory();
            case DOWN, NEWER -> downHistory();
            case TAB -> type(" ");
            case ENTER, REDRAW, ESCAPE, SEQUENCE, UNKNOWN -> {}
        }
    }

    /** One character past the limit is kept, so that the line is still refused as too long. */
    void type(String text) {
        if (buf.length() <= LineSource.MAX_LENGTH) {
            buf.write(text);
        }
    }

    /** Empties the line, and returns it after adding it to the history. */
    String takeLine() {
        String line = finishBuffer();
        buf.clear();
        modifiedHistory.clear();
        history.moveToEnd();
        return line;
    }

    PromptLine promptLine(String prompt, int width) {
        return PromptLine.of(prompt, buf.upToCursor(), buf.substring(buf.cursor()), width);
    }
}
