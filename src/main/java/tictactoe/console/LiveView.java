package tictactoe.console;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tictactoe.notation.TypedText;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** One board, redrawn in place. Arrow keys and clicks end up as the line that the player could have typed. */
final class LiveView implements View {
    private static final long THINKING_SHOWS_AFTER_MILLIS = 300;
    private static final long WATCHING_PACE_MILLIS = 400;
    private static final int MOST_CHOICES_SHOWN = 24;

    private final Tty tty;
    private final LineEditor editor;
    private final Messages messages;
    private final LiveScreen screen;
    private final @Nullable Clicks clicks;
    /** The timer of the search that is running, if one is. */
    private @Nullable Thread timer;
    /** A command that was typed over a replay, and ended it. */
    private @Nullable String typedEarly;

    LiveView(Tty tty, Messages messages, boolean mouse) {
        this.tty = tty;
        this.editor = tty.editor();
        this.messages = messages;
        this.screen = new LiveScreen(tty);
        this.clicks = mouse ? new Clicks(tty.screen()) : null;
        tty.take(screen, mouse);
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public void begin(String heading, String score) {
        synchronized (tty) {
            screen.setHeading(heading);
            screen.setScore(score);
        }
    }

    @Override
    public void score(String score) {
        synchronized (tty) {
            screen.setScore(score);
        }
    }

    @Override
    public void say(String text) {
        synchronized (tty) {
            screen.addNews(text);
        }
    }

    @Override
    public void show(Game game) {
        synchronized (tty) {
            screen.setGame(game);
        }
    }

    @Override
    public void follow(Cell move) {
        synchronized (tty) {
            screen.setCursor(move);
        }
    }

    @Override
    public void point(Cell cell) {
        synchronized (tty) {
            screen.point(cell);
        }
    }

    @Override
    public void thinking() {
        synchronized (tty) {
            prompt("", false);
            timer = new Thread(this::showThinkingLater, "thinking");
            timer.setDaemon(true);
            timer.start();
        }
    }

    private void showThinkingLater() {
        sleep(THINKING_SHOWS_AFTER_MILLIS);
        synchronized (tty) {
            if (Thread.currentThread().equals(timer)) {
                prompt(messages.get("live.thinking"), false);
            }
        }
    }

    @Override
    public void progress(String text) {
        prompt(text, false);
    }

    @Override
    public void pause() {
        prompt(messages.get("live.watching"), false);
        sleep(WATCHING_PACE_MILLIS);
        synchronized (tty) {
            screen.expireNews();
        }
    }

    @Override
    public String read(String prompt) {
        return read(prompt, true);
    }

    @Override
    public String readAnswer(String prompt) {
        return read(prompt, false);
    }

    private String read(String prompt, boolean choosing) {
        String line = typedEarly;
        typedEarly = null;
        while (line == null) {
            prompt(prompt, choosing);
            Key key = editor.readKey();
            synchronized (tty) {
                line = press(key);
            }
        }
        synchronized (tty) {
            if (!line.isBlank() || !choosing) {
                screen.expireNews();
            }
        }
        return line;
    }

    /** Returns a line once there is one. */
    private @Nullable String press(Key key) {
        boolean onBoard = screen.isChoosing() && editor.isEmpty();

        if (key == Key.ENTER) {
            return onBoard ? screen.cursor().toString() : editor.takeLine();
        }
        if (key == Key.SEQUENCE) {
            Clicks.Place click = clicks == null ? null : clicks.accept(editor.lastSequence());
            Cell cell = click == null || !screen.isChoosing() ? null : screen.cellAt(click);
            return cell == null ? null : cell.toString();
        }
        if (onBoard && key.isArrow()) {
            screen.moveCursor(key);
        } else if (key == Key.TAB) {
            complete();
        } else {
            tty.edit(key);
        }
        return null;
    }

    private void complete() {
        Completion completion = Completion.of(editor.beforeCursor(), messages.language());
        editor.type(completion.addition());
        List<String> choices = completion.choices();
        if (choices.size() > 1) {
            screen.expireNews();
            screen.addNews(Messages.harmless(choices.stream()
                            .limit(MOST_CHOICES_SHOWN)
                            .map(String::strip)
                            .collect(Collectors.joining("  ")))
                    + (choices.size() > MOST_CHOICES_SHOWN ? "  ..." : ""));
        }
    }

    @Override
    public void browse(List<Slide> slides) {
        int index = 0;
        while (index >= 0 && !slides.isEmpty()) {
            synchronized (tty) {
                screen.setSlide(slides.get(index));
                prompt(messages.get("live.browsing", index + 1, slides.size()), false);
            }
            Key key = editor.readKey();
            synchronized (tty) {
                screen.setSlide(null);
                index = step(key, index, slides.size() - 1);
            }
        }
    }

    /** The slide to show next, or -1 to leave. A lone "q" leaves the slides, as in a pager, and not the game. */
    private int step(Key key, int index, int last) {
        if (key == Key.ENTER || key == Key.ESCAPE) {
            String line = editor.takeLine();
            typedEarly =
                    key == Key.ESCAPE || line.isBlank() || TypedText.fold(line).equals("q") ? null : line;
            return -1;
        }
        if (editor.isEmpty() && (key.isArrow() || key == Key.HOME || key == Key.END)) {
            return key == Key.HOME
                    ? 0
                    : key == Key.END ? last : Layout.clamp(index + key.rowStep() + key.columnStep(), 0, last);
        }
        tty.edit(key);
        return index;
    }

    /** Draws everything, with this as the last line. */
    private void prompt(String prompt, boolean choosing) {
        synchronized (tty) {
            timer = null;
            screen.setPrompt(prompt, choosing);
            tty.repaint();
        }
    }

    private static void sleep(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        tty.handBack();
    }
}
