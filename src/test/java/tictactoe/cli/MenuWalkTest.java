package tictactoe.cli;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.text.Language;
import tictactoe.jar.Window;

/** Reaches every kind of game with no typing: by keys alone and by clicks alone, in both languages. */
class MenuWalkTest {
    private static final List<String> KINDS = List.of(
            "four",
            "gomoku",
            "large",
            "standard",
            "swap2",
            "renju",
            "misere",
            "gravity",
            "vanishing",
            "ultimate",
            "classic");

    @TempDir
    Path folder;

    private Window window;
    private Language language;
    private boolean byClicks;

    @AfterEach
    void close() {
        window.close();
    }

    @ParameterizedTest
    @CsvSource({"EN,false", "EN,true", "ZH,false", "ZH,true"})
    void everyKindOfGameIsReachedAndPlayed(Language spoken, boolean clicks) {
        language = spoken;
        byClicks = clicks;
        window = WindowRun.open(folder, "--seed", 42, "--lang", spoken.name());
        for (String kind : KINDS) {
            choose("game", "kind." + kind);
            move(kind.equals("swap2") ? "X" : "O");
        }
        choose("opponent", "people.2");
        window.await(language.text("core.player", 2));
        choose("opponent", "level.named");
        choose("first", "computer");
        window.await(plays("X"));
        for (String puzzle : List.of("puzzle", "puzzle.daily", "puzzle.defend")) {
            choose("puzzles", puzzle);
            window.await(language.text("core.command.resign"));
        }
        choose("unfinished", "unfinished.game");
        window.await(language.text("profile.resumed.one_of_several").substring(0, 8));
        choose("language", "language.own");
    }

    /** Picks an item of the menu, and one of the list that it opens. */
    private void choose(String item, String subItem) {
        String menu = language.text("menu.command.menu");
        window.awaitShown(menu);
        if (byClicks) {
            window.click(menu);
        } else {
            window.type("\033");
        }
        pick(label(item));
        String before = label("record");
        window.await("the next list", () -> !window.text().contains(before));
        pick(subItem.equals("unfinished.game") ? "3x3" : label(subItem));
        window.await(
                "the board",
                () -> window.text().contains(menu) && !window.text().contains(label("prompt")));
    }

    private void pick(String label) {
        window.awaitShown(label("prompt"));
        String line = window.awaitShown(label).lines().stream()
                .filter(each -> each.matches(" *>? *\\d+  .*") && each.contains(label))
                .findFirst()
                .orElseThrow();
        if (byClicks) {
            window.click(line.replaceFirst("^ *>? *", ""));
        } else {
            int number = Integer.parseInt(line.replaceFirst("^\\D*(\\d+).*", "$1"));
            window.type("\033[H" + "\033[B".repeat(number - 1) + "\r");
        }
    }

    /** The words that a message of the menu starts with. */
    private String label(String key) {
        String twist = key.replaceFirst("kind\\.(.*)", "twists.$1.menu");
        return language.text(language.has("menu." + key) ? "menu." + key : twist, "|", "|", "|")
                .split("\\|", -1)[0]
                .strip();
    }

    private void move(String lastMover) {
        if (byClicks) {
            window.click(2, 2);
        } else {
            window.type("\r");
        }
        window.await(plays(lastMover));
    }

    private String plays(String mark) {
        return language.text("core.plays", mark, "");
    }
}
