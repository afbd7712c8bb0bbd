package tictactoe.console;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * What the live board shows, and its drawing. Signals and the thinking timer draw from other threads, so all use of it
 * holds the terminal's lock.
 */
final class LiveScreen implements Tty.Painter {
    private final Tty tty;
    private final Layout layout;
    private final List<String> news = new ArrayList<>();
    private boolean newsIsStale;
    private String heading = "";
    private String score = "";
    private @Nullable Game game;
    private Cell cursor = new Cell(1, 1);
    private @Nullable Cell pointed;
    private @Nullable Slide slide;
    private String prompt = "";
    private boolean choosing;
    private int promptLine;

    LiveScreen(Tty tty) {
        this.tty = tty;
        this.layout = new Layout(Palette.of(tty.terminal()));
    }

    void setHeading(String heading) {
        this.heading = heading;
    }

    void setScore(String score) {
        this.score = score;
    }

    /** The cursor starts each game in the centre. */
    void setGame(Game next) {
        if (game == null || next.lastMove().isEmpty() || !next.rules().contains(cursor)) {
            cursor = next.rules().centre();
        }
        game = next;
        pointed = null;
    }

    void addNews(String text) {
        dropStaleNews();
        news.add(text);
    }

    /** The news goes when something else is shown. If nothing is, it stays behind with the last board. */
    void expireNews() {
        newsIsStale = true;
    }

    private void dropStaleNews() {
        if (newsIsStale) {
            news.clear();
        }
        newsIsStale = false;
    }

    /** Shows a slide in place of the game and the news; null goes back to them. */
    void setSlide(@Nullable Slide slide) {
        this.slide = slide;
    }

    /** The cursor shows only while the player is choosing a cell. */
    void setPrompt(String prompt, boolean choosing) {
        dropStaleNews();
        this.prompt = prompt;
        this.choosing = choosing && !requireNonNull(game).isOver();
    }

    boolean isChoosing() {
        return choosing;
    }

    void point(Cell cell) {
        pointed = cell;
    }

    Cell cursor() {
        return cursor;
    }

    void setCursor(Cell cell) {
        cursor = cell;
    }

    /** Stops at the edges. */
    void moveCursor(Key arrow) {
        Cell next = new Cell(cursor.row() + arrow.rowStep(), cursor.column() + arrow.columnStep());
        cursor = requireNonNull(game).rules().contains(next) ? next : cursor;
        uncoverBoard();
    }

    /** Drops long news that takes room from the board. */
    private void uncoverBoard() {
        if (layout.isCrowded()) {
            news.clear();
        }
    }

    @Nullable
    Cell cellAt(Clicks.Place place) {
        return layout.cellAt(promptLine - place.linesUp(), place.column());
    }

    @Override
    public void paint() {
        List<AttributedString> lines = linesAbovePrompt();
        PromptLine typing = tty.editor().promptLine(prompt, tty.screen().width());
        promptLine = lines.size();
        lines.add(typing.text());
        tty.screen().paint(lines, typing.cursorColumn());
    }

    /** The game stays behind without a cursor, a prompt or trailing empty lines. */
    @Override
    public void paintLast() {
        choosing = false;
        slide = null;
        uncoverBoard();
        List<AttributedString> lines = linesAbovePrompt();
        while (!lines.isEmpty() && lines.get(lines.size() - 1).length() == 0) {
            lines.remove(lines.size() - 1);
        }
        if (!lines.isEmpty()) {
            tty.screen().paint(lines, lines.get(lines.size() - 1).columnLength());
        }
    }

    private List<AttributedString> linesAbovePrompt() {
        if (game == null) {
            return new ArrayList<>();
        }
        List<String> facts = List.of(heading, score);
        Scene scene = slide == null
                ? new Scene(game, choosing ? cursor : null, pointed, facts, news)
                : new Scene(slide.game(), null, slide.pointed(), facts, List.of(slide.caption()));
        return new ArrayList<>(
                layout.lines(scene, tty.screen().width(), tty.screen().height() - 1));
    }
}
