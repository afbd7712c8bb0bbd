package tictactoe.core.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOError;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.reader.impl.completer.ArgumentCompleter.ArgumentLine;
import org.jline.utils.NonBlockingReader;
import tictactoe.core.loop.Completer;
import tictactoe.core.loop.Session;
import tictactoe.core.text.Language;
import tictactoe.core.text.LineSource;

/** JLine's reader, set up for this game: its editing keys, its history and Tab. */
public final class LineEditor {
    /** Esc alone is told from the start of another key's code by the pause after it. */
    public static final long ESCAPE_WAIT_MILLIS = 100;

    private static final long TICK_MILLIS = 50;
    /** All that a remote terminal may do to its line. Other widgets can repeat or paste text without limit, or start an editor. */
    private static final String REMOTE_WIDGETS = "self-insert|accept-line|interrupt|expand-or-complete|clear-screen"
            + "|(forward|backward)-(char|word)|(beginning|end)-of-line|(up|down)-history"
            + "|(backward-)?(delete-char|kill-word|kill-line)|delete-char-or-list|kill-whole-line";

    private static final String CTRL_Z = KeyMap.ctrl('Z');

    private final RawTerminal raw;
    private final LineReader reader;
    private final Runnable beforeSuspend;
    private volatile Completer completer = new Completer(List.of(), Language.EN);
    private boolean afterReturn;

    /** Takes what to do before Ctrl-Z hands the terminal to the shell. */
    public LineEditor(RawTerminal raw, LineReaderImpl reader, Runnable beforeSuspend) {
        this.raw = raw;
        this.reader = reader;
        this.beforeSuspend = beforeSuspend;
        reader.setParser(LineEditor::lastWord);
        reader.setCompleter((unused, line, candidates) -> choices()
                .forEach(choice -> candidates.add(new Candidate(choice, choice, null, null, null, null, false))));
        reader.option(Option.DISABLE_EVENT_EXPANSION, true)
                .option(Option.BRACKETED_PASTE, false)
                .option(Option.CASE_INSENSITIVE, true)
                .variable(LineReader.BELL_STYLE, "none")
                .variable(LineReader.BLINK_MATCHING_PAREN, 0)
                .variable(LineReader.TOO_MANY_CANDIDATES, "show");
        KeyMap<Binding> keys = requireNonNull(reader.getKeyMaps().get(LineReader.MAIN));
        keys.bind(new Reference(LineReader.UP_HISTORY), Arrow.UP.codes());
        keys.bind(new Reference(LineReader.DOWN_HISTORY), Arrow.DOWN.codes());
        keys.bind(new Reference(LineReader.BACKWARD_CHAR), Arrow.LEFT.codes());
        keys.bind(new Reference(LineReader.FORWARD_CHAR), Arrow.RIGHT.codes());
        keys.bind(new Reference(LineReader.INTERRUPT), CTRL_Z);
        keys.unbind(KeyMap.translate("^X^E"));
        Widget insert = requireNonNull(reader.getBuiltinWidgets().get(LineReader.SELF_INSERT));
        reader.getWidgets()
                .put(
                        LineReader.SELF_INSERT,
                        () -> reader.getBuffer().length() <= LineSource.MAX_LENGTH && insert.apply());
        if (raw.isRemote()) {
            reader.setOpt(Option.DISABLE_UNDO);
            reader.getWidgets().replaceAll((name, widget) -> name.matches(REMOTE_WIDGETS) ? widget : () -> true);
        } else if (Terminals.isSystem(raw.terminal())) {
            takeEarlyKeys();
        }
    }

    /** A line has at most two words to complete: a command, and all the rest, which may hold spaces. */
    private static ParsedLine lastWord(String line, int cursor, Parser.ParseContext context) {
        String typed = line.substring(0, cursor).stripLeading();
        String word = typed.substring(typed.indexOf(' ') + 1).stripLeading();
        return new ArgumentLine(word, word.length());
    }

    /** Has Tab offer the commands that work in a session now. */
    public void completeFor(Session session) {
        completer = new Completer(session.modes().commands(), session.language());
    }

    /** What Tab offers for the line so far. */
    public List<String> choices() {
        return completer.complete(reader.getBuffer().upToCursor());
    }

    /** Entering raw mode turns a Ctrl-D that is already waiting into a zero byte. */
    private void takeEarlyKeys() {
        try {
            byte[] early = raw.terminal().input().readNBytes(System.in.available());
            reader.runMacro(new String(early, UTF_8).replace("\0", KeyMap.ctrl('D')));
        } catch (IOException unreadable) {
            // The first prompt will find that out too.
        }
    }

    private void suspend() {
        if (!raw.isRemote()) {
            beforeSuspend.run();
            raw.suspend();
        }
    }

    /** The reader draws its own prompt. Empty if there is no more input. */
    public Optional<String> readLine() {
        String typed = "";
        while (true) {
            try {
                String line = reader.readLine("", null, typed);
                boolean completesCrLf = afterReturn && line.isEmpty() && "\n".equals(reader.getLastBinding());
                afterReturn = "\r".equals(reader.getLastBinding());
                if (!completesCrLf) {
                    return Optional.of(line);
                }
            } catch (UserInterruptException interrupt) {
                if (!CTRL_Z.equals(reader.getLastBinding())) {
                    throw new SignalException(SignalException.INTERRUPT);
                }
                typed = interrupt.getPartialLine();
                suspend();
            } catch (EndOfFileException | IOError gone) {
                return Optional.empty();
            }
        }
    }

    /** As {@link View#watch}. In raw mode Ctrl-C is just a key, so somebody has to listen. */
    public boolean watch(Future<?> search, boolean stoppable, Runnable tick) {
        try {
            while (!endsWithinATick(search)) {
                if (hearsEscape() && stoppable) {
                    search.cancel(true);
                } else {
                    tick.run();
                }
            }
            return true;
        } catch (InterruptedException | IOException | IOError gone) {
            return false;
        }
    }

    private static boolean endsWithinATick(Future<?> search) throws InterruptedException {
        try {
            search.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException | CancellationException seenBelow) {
            // The loop hears how it ended.
        }
        return search.isDone();
    }

    /** Keeps all other keys for the next line. Esc with more right behind it is the start of an arrow key or the like. */
    private boolean hearsEscape() throws IOException {
        NonBlockingReader keys = raw.terminal().reader();
        for (int key = keys.read(1); key >= 0; key = keys.read(1)) {
            if (key == KeyMap.esc().charAt(0) && keys.peek(TICK_MILLIS) < 0) {
                return true;
            }
            if (key == CTRL_Z.charAt(0)) {
                suspend();
            } else {
                reader.runMacro(Character.toString(key));
            }
        }
        return false;
    }
}
