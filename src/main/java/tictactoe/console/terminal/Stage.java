package tictactoe.console.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.console.view.Item;
import tictactoe.console.view.Slide;
import tictactoe.format.Notation;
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
    private Notation notation = Notation.ROWS;
    private final Map<Cell, String> signs = new LinkedHashMap<>();
    private int page;
    private @Nullable Carousel slides;

    void take(Item item) {
        if (newsIsStale) {
            news.clear();
            signs.clear();
            page = 0;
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
            given.signs().forEach(signs::putIfAbsent);
        } else if (item instanceof Item.Diagram diagram) {
            diagram.signs().forEach(signs::putIfAbsent);
        } else if (item instanceof Item.Slides given) {
            slides = given.slides().isEmpty() ? null : new Carousel(given.slides());
        }
    }

    /** The cursor starts each game in the centre, and follows a person's moves. */
    private void setBoard(Game next, boolean byPerson) {
        if (byPerson) {
            cursor = next.lastMove().orElse(cursor);
        } else if (game == null || next.lastMove().isEmpty() || !next.rules().equals(game.rules())) {
            cursor = next.rules().centre();
        }
        game = next;
        signs.clear();
    }

    /** The news goes when something else is shown. If nothing is, it stays behind with the last board. */
    void expireNews() {
        newsIsStale = true;
    }

    void dropNews() {
        news.clear();
    }

    void turnPage() {
        page++;
    }

    void label(Notation chosen) {
        notation = chosen;
    }

    /** The cursor's cell as the player would type it. */
    String cursorAsTyped() {
        return notation.write(cursor, requireNonNull(game).rules());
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
        return slides != null;
    }

    void turnSlides(Consumer<Carousel> turn) {
        turn.accept(requireNonNull(slides));
        page = 0;
    }

    String slideNumber() {
        return requireNonNull(slides).number();
    }

    /** Returns the branch of the slide that was on show. */
    Optional<Game> leaveSlides() {
        Game branch = slides == null ? null : slides.shown().branch();
        slides = null;
        page = 0;
        return Optional.ofNullable(branch);
    }

    Scene scene(boolean withCursor) {
        List<String> facts = List.of(heading, score);
        if (slides != null) {
            Slide shown = slides.shown();
            return new Scene(shown.game(), notation, null, shown.signs(), facts, List.of(shown.caption()), page);
        }
        return new Scene(requireNonNull(game), notation, withCursor ? cursor : null, signs, facts, news, page);
    }
}
