package tictactoe.features.live.frame;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.core.loop.Message;
import tictactoe.features.live.screen.TextWidth;

/**
 * A scene's texts, broken into lines.
 *
 * @param longest the width of the longest line
 */
record WrappedText(List<String> lines, int longest) {
    /** Keeps the texts on show, so that drawing a long one again costs only what is seen of it. */
    static final class Cache {
        /** A frame asks for two, and a window that is being resized for ever new ones. */
        private static final int MAX_WIDTHS = 4;

        private final Map<Integer, WrappedText> byWidth = new HashMap<>();
        private List<Message.Text> texts = List.of();

        WrappedText of(Scene scene, int width) {
            if (!texts.equals(scene.texts()) || byWidth.size() > MAX_WIDTHS) {
                byWidth.clear();
            }
            texts = List.copyOf(scene.texts());
            return byWidth.computeIfAbsent(width, key -> {
                List<String> lines = Wrapping.wrap(scene.paragraphs(), width);
                return new WrappedText(
                        lines, lines.stream().mapToInt(TextWidth::of).max().orElse(0));
            });
        }
    }
}
