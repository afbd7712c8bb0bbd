package tictactoe.console.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.console.view.Item;
import tictactoe.console.view.Slide;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** What the live board has been given to show, and where the player's cursor is. */
final class Stage {
    private final List<String> news = new ArrayList<>();
    private boolean newsIsStale;
    private String heading = "";
    private String score = "";
    private @Nullable Game game;
    private Cell cursor = new Cell(1, 1);
    private Map<Cell, String> signs = Map.of();
    private List<Slide> slides = List.of();
    private int slide;

    void take(Item item) {
        if (newsIsStale) {
            news.clear();
            newsIsStale = false;
        }
        if (item instanceof Item.Line line) {
            news.add(line.text());
        } else if (item instanceof Item.Heading given) {
            heading = given.text();
            score = given.score();
        } else if (item instanceof Item.Score given) {
            score = given.text();
        } else if (item instanceof Item.Board board) {
            setBoard(board.game(), board.byPerson());
        } else if (item instanceof Item.Signs given) {
            signs = given.signs();
        } else if (item instanceof Item.Slides given) {
            slides = given.slides();
            slide = 0;
        }
    }

    /** The cursor starts each game in the centre, and follows a person's moves. */
    private void setBoard(Game next, boolean byPerson) {
        if (byPerson) {
            cursor = next.lastMove().orElseThrow();
        } else if (game == null || next.lastMove().isEmpty() || !next.rules().contains(cursor)) {
            cursor = next.rules().centre();
        }
        game = next;
        signs = Map.of();
    }

    /** The news goes when something else is shown. If nothing is, it stays behind with the last board. */
    void expireNews() {
        newsIsStale = true;
    }

    void dropNews() {
        news.clear();
    }

    boolean isOpen() {
        return !requireNonNull(game).isOver() && !isBrowsing();
    }

    Cell cursor() {
        return cursor;
    }

    /** Stays where it is for a cell off the board. */
    void setCursor(Cell cell) {
        cursor = requireNonNull(game).rules().contains(cell) ? cell : cursor;
    }

    /** Slides stand in for the game and the news until the player leaves them. */
    boolean isBrowsing() {
        return !slides.isEmpty();
    }

    void turnSlides(int steps) {
        slide = Layout.clamp(slide + steps, 0, slides.size() - 1);
    }

    String slideNumber() {
        return (slide + 1) + "/" + slides.size();
    }

    void leaveSlides() {
        slides = List.of();
    }

    Scene scene(boolean withCursor) {
        List<String> facts = List.of(heading, score);
        if (isBrowsing()) {
            Slide shown = slides.get(slide);
            return new Scene(shown.game(), null, shown.signs(), facts, List.of(shown.caption()));
        }
        return new Scene(requireNonNull(game), withCursor ? cursor : null, signs, facts, news);
    }
}
