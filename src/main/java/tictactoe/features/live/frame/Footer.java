package tictactoe.features.live.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.core.loop.Input;
import tictactoe.core.text.Language;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.features.live.screen.TextWidth;

/** The last line of the window: the keys that work now, and commands to click. */
record Footer(Palette palette, Language language) {
    /** The key's name or the command stands on a button, and the label after it. */
    private record Entry(String button, String label, Optional<Input> input) {
        int width() {
            return TextWidth.of(button) + 3 + (label.isEmpty() ? 0 : TextWidth.of(label) + 2);
        }
    }

    /** The view's own keys come first, but are the first to go if the line is too short. */
    void paint(Frame frame, Area line, Screen screen) {
        List<Entry> entries = entries(screen.shortcuts());
        List<Entry> own = new ArrayList<>();
        if (screen.hasCursor() || screen.menu().isPresent()) {
            own.add(new Entry(language.text("live.key.arrows"), language.text("live.move"), Optional.empty()));
            if (!screen.takes(Input.Key.ENTER)) {
                own.add(entry(new Shortcut(
                        Input.Key.ENTER, language.text(screen.hasCursor() ? "live.play" : "live.choose"))));
            }
        }
        if (width(own) + width(entries) <= line.width()) {
            entries.addAll(0, own);
        }
        paintEntries(frame, line, entries);
    }

    /** For a text that stands in the board's place. */
    void paintPager(Frame frame, Area line, int page, int pages) {
        List<Shortcut> keys = page + 1 < pages
                ? List.of(
                        new Shortcut(Input.Key.ENTER, language.text("live.more", page + 1, pages)),
                        new Shortcut(Input.Key.ESCAPE, language.text("live.back")))
                : List.of(new Shortcut(Input.Key.ENTER, language.text("live.back")));
        paintEntries(frame, line, entries(keys));
    }

    private List<Entry> entries(List<Shortcut> shortcuts) {
        return shortcuts.stream()
                .filter(shortcut -> !shortcut.label().isEmpty())
                .map(this::entry)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Entry entry(Shortcut shortcut) {
        return shortcut.input() instanceof Input.Key key
                ? new Entry(language.about("live.key", key), shortcut.label(), Optional.of(key))
                : new Entry(shortcut.label(), "", Optional.of(shortcut.input()));
    }

    private void paintEntries(Frame frame, Area line, List<Entry> all) {
        List<Entry> entries = all;
        while (width(entries) > line.width()) {
            entries = entries.subList(0, entries.size() - 1);
        }
        int x = line.x() + (line.width() - width(entries) + 1) / 2;
        for (Entry entry : entries) {
            int end =
                    frame.write(x, line.y(), " " + entry.button() + " ", palette.highlight(Colour.TEXT, Colour.BUTTON));
            frame.write(end + 1, line.y(), entry.label(), palette.faint());
            Area area = new Area(x, line.y(), entry.width() - 1, 1);
            entry.input().ifPresent(input -> frame.onClick(area, input));
            x += entry.width();
        }
    }

    private static int width(List<Entry> entries) {
        return entries.stream().mapToInt(Entry::width).sum();
    }
}
