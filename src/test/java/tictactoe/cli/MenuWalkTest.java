package tictactoe.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.text.Language;
import tictactoe.jar.Window;

/** Reaches every kind of game with no typing: by keys alone and by clicks alone, in both languages. */
class MenuWalkTest {
    private static final List<String> GOMOKU = List.of("gomoku", "large", "standard", "swap2", "renju");
    private static final List<String> OTHERS = List.of("big", "misere", "gravity", "vanishing", "ultimate", "classic");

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
        for (String kind : GOMOKU) {
            choose("game", "gomoku", "kind." + kind);
            move(kind.equals("swap2") ? "X" : "O");
        }
        for (String kind : OTHERS) {
            choose("game", "kind." + kind);
            move("O");
        }
        choose("opponent", "people.2");
        window.await(language.text("core.player", 2));
        choose("current_level", "level.named");
        choose("first", "computer");
        window.await(plays("X"));
        choosePuzzle("puzzle", "puzzles.how");
        choosePuzzle("puzzle.daily", "puzzles.daily");
        choosePuzzle("puzzle.defend", "puzzles.defend.how");
        choose("own_games", "game.line");
        window.await(language.text("profile.resumed.one_of_several").substring(0, 8));
        choose("language", "language.own");
    }

    /** Picks an item of the menu, and one of each list that it leads to. */
    private void choose(String... items) {
        String menu = language.text("menu.command.menu");
        window.awaitShown(menu).awaitIdle();
        if (byClicks) {
            window.click(menu);
        } else {
            window.type("\033");
        }
        for (String item : items) {
            pick(item.equals("game.line") ? "6x6" : label(item));
        }
        window.await(
                "the board",
                () -> window.text().contains(menu) && !window.text().contains(label("prompt")));
    }

    /** Waits for words of this puzzle alone: the last one is on show during the search, which an early Esc would stop. */
    private void choosePuzzle(String item, String introduction) {
        choose("puzzles", item);
        window.await(language.text(introduction, "|").split("[|.。，]", -1)[0]);
        window.awaitShown(language.text("core.command.resign"));
    }

    private void pick(String label) {
        window.awaitShown(label("prompt")).awaitIdle();
        String line = window.awaitShown(label).lines().stream()
                .filter(each ->
                        each.matches(" *>? *\\d+  " + (label.equals("6x6") ? ".*" : "") + Pattern.quote(label) + ".*"))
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
