package tictactoe.ui.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Message;
import tictactoe.ui.Screen;
import tictactoe.ui.Style;

/** What the live board has been given to show, and where the player's cursor is. */
final class ViewState {
    private final List<String> messages = new ArrayList<>();
    private final Map<Cell, String> markers = new LinkedHashMap<>();
    private @Nullable Screen screen;
    private Cell cursor = new Cell(1, 1);
    private boolean expired;
    private int page;

    void update(Screen next, List<Message> added) {
        followWithCursor(next.game());
        if (expired) {
            messages.clear();
            page = 0;
        }
        if (expired || screen == null || !screen.game().equals(next.game())) {
            markers.clear();
        }
        expired = false;
        screen = next;
        for (Message message : added) {
            if (!message.styles().contains(Style.LIVE)) {
                continue;
            }
            if (message.content() instanceof Message.Text text) {
                messages.add(text.text());
            } else if (message.content() instanceof Message.Diagram diagram) {
                diagram.markers().forEach(markers::putIfAbsent);
            }
        }
    }

    /** The cursor starts each game in the centre, and goes to a move that was made in answer to the prompt. */
    private void followWithCursor(Game next) {
        Game before = screen == null ? null : screen.game();
        if (before == null
                || !before.rules().equals(next.rules())
                || (next.moveNumber() <= 1 && next.moveNumber() < before.moveNumber())) {
            cursor = next.rules().centre();
        } else if (expired && screen().cursor() && next.moveNumber() > before.moveNumber()) {
            cursor = next.turns().get(before.moveNumber()).lastMove().orElse(cursor);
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

    void dropMessages() {
        messages.clear();
        page = 0;
    }

    void replaceMessages(String text) {
        dropMessages();
        messages.add(text);
    }

    void turnPage() {
        page++;
    }

    /** The cursor's cell as the player would type it. */
    Input cursorAsTyped() {
        return new Input.Line(screen().notation().write(cursor, screen().game().rules()));
    }

    Cell cursor() {
        return cursor;
    }

    /** Stays where it is for a cell off the board. */
    void setCursor(Cell cell) {
        cursor = screen().game().rules().contains(cell) ? cell : cursor;
    }

    Scene scene(boolean withCursor) {
        Screen shown = screen();
        Map<Cell, String> all = new LinkedHashMap<>(markers);
        shown.markers().forEach(all::putIfAbsent);
        List<String> text = messages.isEmpty() ? shown.caption() : messages;
        return new Scene(shown.game(), shown.notation(), withCursor ? cursor : null, all, shown.panel(), text, page);
    }
}
