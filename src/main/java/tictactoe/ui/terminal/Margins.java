package tictactoe.ui.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tictactoe.rules.Rules;
import tictactoe.ui.BoardText;

/** The room beside and under a board, and where the panel and the messages go in it. */
final class Margins {
    record Text(List<String> beside, List<String> under) {}

    /** Kept free for messages, so that the board and the prompt stay put from move to move. */
    static final int MESSAGE_LINES = 3;

    static final int GUTTER = 2;
    private static final int NARROWEST_COLUMN = 16;

    private final Scene scene;
    private final int width;
    private final int side;
    private final int besideLines;
    private final int underLines;

    Margins(BoardText board, Scene scene, int width, int height) {
        Rules rules = scene.game().rules();
        this.scene = scene;
        this.width = width;
        side = width - board.width(rules.columns()) - GUTTER;
        underLines = height - board.height(rules.rows());
        besideLines = side < NARROWEST_COLUMN ? 0 : Math.min(board.height(rules.rows()), height - MESSAGE_LINES);
    }

    /** Whether the whole board fits, with the panel and the usual messages. */
    boolean holdThePanel() {
        return side + GUTTER >= 0 && withPanel(List.of()).isPresent();
    }

    /** Text takes no row from a board that fits the window: the panel give way first, and then messages comes in pages. */
    Text fill(String more) {
        return withPanel(scene.messages())
                .orElseGet(() -> underLines < MESSAGE_LINES ? overTheBoard() : messagesAlone(more));
    }

    private Optional<Text> withPanel(List<String> texts) {
        List<String> messages = padded(Wrapping.wrap(texts, width));
        List<String> under = join(List.of(""), join(Wrapping.wrap(scene.panel(), width), messages));
        if (under.size() <= underLines) {
            return Optional.of(new Text(List.of(), under));
        }
        List<String> panel = panelBeside();
        if (panel.isEmpty() || underLines < MESSAGE_LINES) {
            return Optional.empty();
        }
        if (messages.size() <= underLines) {
            return Optional.of(new Text(panel, messages));
        }
        return inTwoParts(join(panel, List.of("")), texts);
    }

    /** As many of the last paragraphs as fit go under the board, where lines are long, and the others beside it. */
    private Optional<Text> inTwoParts(List<String> top, List<String> texts) {
        List<String> paragraphs = texts.stream().flatMap(String::lines).toList();
        int split = 0;
        while (split < paragraphs.size()
                && Wrapping.wrap(paragraphs.subList(split, paragraphs.size()), width)
                                .size()
                        > underLines) {
            split++;
        }
        List<String> beside = join(top, Wrapping.wrap(paragraphs.subList(0, split), side));
        return beside.size() <= besideLines
                ? Optional.of(new Text(beside, Wrapping.wrap(paragraphs.subList(split, paragraphs.size()), width)))
                : Optional.empty();
    }

    /** The messages starts beside the board and runs on under it, unless it fits there whole. */
    private Text messagesAlone(String more) {
        List<String> messages = Wrapping.wrap(scene.messages(), width);
        if (messages.size() <= underLines) {
            return new Text(List.of(), padded(messages));
        }
        return besideLines == 0
                ? paged(more)
                : inTwoParts(List.of(), scene.messages()).orElseGet(() -> paged(more));
    }

    private Text paged(String more) {
        int beside = underLines > besideLines ? 0 : besideLines;
        int perPage = beside + underLines - 1;
        List<String> lines = Wrapping.wrap(scene.messages(), line -> line % perPage < beside ? side : width);
        if (lines.size() > perPage) {
            int start = scene.page() % ((lines.size() - 1) / perPage + 1) * perPage;
            lines = join(
                    lines.subList(start, Math.min(lines.size(), start + perPage)),
                    Wrapping.wrap(List.of(more), width).subList(0, 1));
        }
        int split = Math.min(beside, lines.size());
        return new Text(lines.subList(0, split), lines.subList(split, lines.size()));
    }

    /** The board scrolls in any case, and makes room. */
    private Text overTheBoard() {
        List<String> messages = padded(Wrapping.wrap(scene.messages(), width));
        List<String> panel = panelBeside();
        return new Text(panel, panel.isEmpty() ? join(Wrapping.wrap(scene.panel(), width), messages) : messages);
    }

    /** Empty if they do not fit there. */
    private List<String> panelBeside() {
        List<String> panel = besideLines <= 0 ? List.of() : Wrapping.wrap(Wrapping.clauses(scene.panel()), side);
        return panel.size() <= besideLines ? panel : List.of();
    }

    private static List<String> padded(List<String> messages) {
        return join(messages, Collections.nCopies(Math.max(0, MESSAGE_LINES - messages.size()), ""));
    }

    private static List<String> join(List<String> first, List<String> second) {
        List<String> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
