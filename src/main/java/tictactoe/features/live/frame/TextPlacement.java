package tictactoe.features.live.frame;

import java.util.List;
import java.util.Optional;

/** Where the messages go: under the board, and those that have no room there beside it, in the panel. */
record TextPlacement(List<String> beside, List<String> under) {
    /** Empty if the texts do not fit. A table is never split, or squeezed into the panel. */
    static Optional<TextPlacement> of(Scene scene, Area under, int besideWidth, int besideHeight) {
        int columns = (under.width() + 1) * under.height() + (besideWidth + 1) * Math.max(0, besideHeight);
        if (scene.textLength() > Wrapping.MAX_CHARS_A_COLUMN * Math.max(1, columns)) {
            return Optional.empty();
        }
        List<String> paragraphs = scene.paragraphs();
        boolean whole = scene.hasWholeText();
        for (int split = 0; split <= (whole || besideHeight <= 0 ? 0 : paragraphs.size()); split++) {
            List<String> beside = Wrapping.wrap(paragraphs.subList(0, split), besideWidth);
            if (beside.size() > Math.max(0, besideHeight)) {
                break;
            }
            List<String> rest = paragraphs.subList(split, paragraphs.size());
            List<String> lines = Wrapping.wrap(rest, under.width());
            if (lines.size() > under.height() && !whole) {
                lines = Wrapping.wrap(Wrapping.packed(rest, under.width()), under.width());
            }
            if (lines.size() <= under.height()) {
                return Optional.of(new TextPlacement(beside, lines));
            }
        }
        return Optional.empty();
    }
}
