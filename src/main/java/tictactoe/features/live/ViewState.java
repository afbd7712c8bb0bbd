package tictactoe.features.live;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Style;
import tictactoe.features.live.frame.Layout;
import tictactoe.features.live.frame.RulePainter;
import tictactoe.features.live.frame.Scene;
import tictactoe.features.live.screen.LiveMode;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.Screen;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** What the live board has been given to show, and where the player is in it: the cursor, a menu's item, a page. */
final class ViewState {
    private static final int ITEMS_PER_PAGE = 10;

    private final List<Message.Text> messages = new ArrayList<>();
    private final Map<Cell, Marker> markers = new LinkedHashMap<>();
    private @Nullable Screen screen;
    private List<String> notice = List.of();
    private Optional<String> footnote = Optional.empty();
    private boolean expired;
    private Cell cursor = new Cell(1, 1);
    private int selected;
    private OptionalInt page = OptionalInt.of(0);

    /** See {@link LiveMode}. The messages so far go when a notice comes or goes. */
    void setFixedTexts(List<String> nextNotice, Optional<String> nextFootnote) {
        if (notice.isEmpty() != nextNotice.isEmpty()) {
            messages.clear();
        }
        notice = nextNotice;
        footnote = nextFootnote;
    }

    /** A table that the player has asked for comes first. */
    boolean showsNotice() {
        return !notice.isEmpty() && messages.stream().noneMatch(Message.Text::whole);
    }

    void update(Screen next, List<Message> added) {
        followWithCursor(next.game(), RulePainter.of(next));
        if (screen == null || !screen.menu().equals(next.menu())) {
            selected = next.menu().map(Screen.Menu::selected).orElse(0);
        }
        if (expired || (screen != null && outdatesMessages(screen.game(), next.game()))) {
            messages.clear();
            page = OptionalInt.of(0);
        }
        if (expired
                || screen == null
                || !screen.game().board().equals(next.game().board())) {
            markers.clear();
        }
        expired = false;
        screen = next;
        for (Message message : added) {
            if (!message.styles().contains(Style.LIVE)) {
                continue;
            }
            if (message.content() instanceof Message.Text text) {
                messages.add(text);
            } else if (message.content() instanceof Message.Diagram diagram) {
                diagram.labels().forEach((cell, label) -> {
                    if (label instanceof Marker marker) {
                        markers.putIfAbsent(cell, marker);
                    }
                });
            }
        }
    }

    /** With no key pressed here, a game can end, which no open page may hide, or go back, or give way to the next. */
    private static boolean outdatesMessages(Game before, Game next) {
        return next.moveNumber() < before.moveNumber()
                || (!before.isOver() && next.ending().isPresent());
    }

    /** The cursor starts each game in the centre, and goes to a move that was made in answer to the prompt. */
    private void followWithCursor(Game next, RulePainter painter) {
        Game before = screen == null ? null : screen.game();
        if (before == null
                || !before.rules().equals(next.rules())
                || (next.moveNumber() <= 1 && next.moveNumber() < before.moveNumber())) {
            cursor = next.rules().centre();
        } else if (expired && screen().hasCursor() && next.moveNumber() > before.moveNumber()) {
            cursor = next.turns().get(before.moveNumber()).lastMove().orElse(cursor);
        }
        if (before == null || !before.board().equals(next.board())) {
            cursor = painter.cursorIn(next.board(), cursor);
        }
    }

    /** Whether nothing has been drawn yet. */
    boolean isEmpty() {
        return screen == null;
    }

    Screen screen() {
        return requireNonNull(screen);
    }

    /** The messages go at the next update. If none comes, they stay behind with the last board. */
    void expireMessages() {
        expired = true;
    }

    void replaceMessages(String text) {
        messages.clear();
        messages.add(new Message.Text(text, false));
    }

    /** Whether a key means anything now. If not, it is the line editor's. */
    boolean takes(Input.Key key, int pages) {
        return pages > 0 || screen().takes(key) || screen().menu().isPresent() || screen().hasCursor();
    }

    /**
     * Acts on a key, and returns what it enters, if anything.
     *
     * @param pages of the text that hides the board, which then takes every key
     */
    Optional<Input> press(Input.Key key, int pages) {
        Screen.Menu menu = screen().menu().orElse(null);
        if (pages > 0) {
            turnPage(key, pages);
        } else if (screen().takes(key)) {
            return Optional.of(key);
        } else if (key == Input.Key.ENTER) {
            return Optional.of(new Input.Line(menu == null ? cursorAsTyped() : String.valueOf(selected + 1)));
        } else if (menu != null) {
            selected = moved(selected, key, ITEMS_PER_PAGE, menu.items().size());
        } else {
            moveCursor(key);
        }
        return Optional.empty();
    }

    private String cursorAsTyped() {
        return screen().hasCursor()
                ? screen().notation().write(cursor, screen().game().rules())
                : "";
    }

    private void turnPage(Input.Key key, int pages) {
        int shown = Math.min(page.orElse(0), pages - 1);
        if (key == Input.Key.ESCAPE || (key == Input.Key.ENTER && shown == pages - 1)) {
            messages.clear();
            page = OptionalInt.empty();
        } else {
            page = OptionalInt.of(moved(shown, key, 1, pages));
        }
    }

    /** The index in a list that a key leads to. */
    private static int moved(int index, Input.Key key, int perPage, int count) {
        int next = switch (key) {
            case UP -> index - 1;
            case DOWN, ENTER -> index + 1;
            case PAGE_UP -> index - perPage;
            case PAGE_DOWN -> index + perPage;
            case HOME -> 0;
            case END -> count - 1;
            case LEFT, RIGHT, ESCAPE -> index;
        };
        return Layout.clamp(next, 0, count - 1);
    }

    private void moveCursor(Input.Key key) {
        Cell next = switch (key) {
            case UP -> new Cell(cursor.row() - 1, cursor.column());
            case DOWN -> new Cell(cursor.row() + 1, cursor.column());
            case LEFT -> new Cell(cursor.row(), cursor.column() - 1);
            case RIGHT -> new Cell(cursor.row(), cursor.column() + 1);
            default -> cursor;
        };
        cursor = screen().game().rules().contains(next)
                ? RulePainter.of(screen()).pointedAt(screen().game().board(), next)
                : cursor;
    }

    /** The footnote is left out where it takes more than a line, and the scene then has no room for it. */
    Scene scene(int width, Predicate<Scene> fits) {
        Scene whole = scene(footnote);
        boolean isShort = footnote.orElse("").length() <= width;
        return isShort || fits.test(whole) ? whole : scene(Optional.empty());
    }

    private Scene scene(Optional<String> lastText) {
        Map<Cell, Marker> all = new LinkedHashMap<>(markers);
        screen().markers().forEach(all::putIfAbsent);
        List<Message.Text> caption = screen().caption().stream()
                .map(text -> new Message.Text(text, false))
                .toList();
        List<Message.Text> texts = new ArrayList<>(messages.isEmpty() ? caption : messages);
        if (showsNotice()) {
            texts.add(0, new Message.Text(String.join("\n", notice), false));
        }
        lastText.ifPresent(line -> texts.add(new Message.Text(line, false)));
        return new Scene(screen(), cursor, all, texts, selected, page);
    }

    /** The game as it stays behind: with its messages, but no cursor and no markers. */
    Scene lastScene() {
        return new Scene(screen().asking("", List.of()), cursor, Map.of(), messages, 0, page);
    }
}
