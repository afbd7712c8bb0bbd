package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Node;
import tictactoe.core.text.CommandException;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.storage.LoadedGame;
import tictactoe.lib.storage.state.RecordFile;
import tictactoe.lib.storage.state.StateFolder;
import tictactoe.lib.storage.state.Statistics;
import tictactoe.rules.Game;

/** Types every command in a seeded mix, and checks the files and the record against a simple model. */
class NothingIsLostTest {
    private static final List<String> HARMLESS = List.of(
            "hint",
            "why",
            "analyse",
            "threats",
            "board",
            "row 2",
            "moves",
            "record",
            "help",
            "notation rows",
            "nonsense",
            "review",
            "replay",
            "goto 1",
            "lines",
            "line 1",
            "menu",
            "setup / 2 2",
            "lang en");
    private static final List<String> OTHER_GAMES = List.of(
            "new", "size 3", "size 4 3", "rule freestyle", "players 1", "players 2", "puzzle / hint / resign / new");

    /** One copy of a game. All copies of it have the same {@code identity}, which a game gets with its first move. */
    private record Copy(Object identity, int people, int level, int lowest, boolean counts, Game shown) {}

    private static final int NO_LEVEL = Integer.MAX_VALUE;

    @TempDir
    Path folder;

    private final Set<Game> played = new HashSet<>();
    private final Set<Game> autosaved = new HashSet<>();
    private final Set<Game> saved = new HashSet<>();
    private final Map<Object, String> record = new HashMap<>();
    private final List<Copy> unfinished = new ArrayList<>();
    private final List<String> typed = new ArrayList<>();
    private TerminalRun run;
    private Copy inFile;
    private boolean autosaving = true;

    // The copy in play.
    private Object identity;
    private int people = 1;
    private int level = 1;
    private int lowest = NO_LEVEL;
    private int countedLevel = 1;
    private boolean counts = true;
    private boolean begun;
    private boolean enteredHere;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void noMoveIsMissingFromDiskAndTheRecordIsRight(int seed) throws Exception {
        Random random = new Random(seed);
        run = TerminalRun.live(folder.resolve("state"), "--seed", seed, "--save", folder.resolve("auto.sgf"));
        for (int step = 0; step < 250; step++) {
            // Opening a file ends --save, so the first steps open none.
            step(random, random.nextInt(step < 150 ? 21 : 24));
            if (autosaving) {
                autosaved.add(shown());
            }
            assertThat(recordOnDisk()).as("after %s", typed).containsExactlyInAnyOrderElementsOf(record.values());
        }
        assertThat(record).isNotEmpty();
        assertOnDisk(played, "state");
        assertOnDisk(autosaved, "auto");
        assertOnDisk(saved, "mine");
    }

    private void step(Random random, int choice) {
        boolean wasOver = shown().isOver();
        switch (choice) {
            case 0 -> play("resign");
            case 1 -> undo("undo " + (1 + random.nextInt(2)));
            case 2 -> {
                type("redo");
                noteResult();
            }
            case 3 -> {
                type("retry " + (1 + random.nextInt(4)));
                counts &= !wasOver || shown().isOver();
            }
            case 4 -> {
                level = 1 + random.nextInt(2);
                type("level " + level);
            }
            case 5, 6 -> {
                type(HARMLESS.get(random.nextInt(HARMLESS.size())));
                if (!run.screen().prompt().matches("(Your move|[XO] to move|Next).*")) {
                    type("ESCAPE");
                }
            }
            case 7 -> {
                type("save " + folder.resolve("mine.sgf"));
                saved.add(shown());
                inFile =
                        new Copy(identity, people, wasOver ? countedLevel : level, lowest, counts && !wasOver, shown());
            }
            case 8 -> startAnother(OTHER_GAMES.get(random.nextInt(OTHER_GAMES.size())));
            case 21 -> load();
            case 22, 23 -> resume();
            default -> {
                if (wasOver && choice > 16) {
                    startAnother("ENTER");
                } else {
                    play((1 + random.nextInt(3)) + " " + (1 + random.nextInt(3)));
                }
            }
        }
    }

    private void play(String line) {
        Game before = shown();
        type(line);
        if (!shown().equals(before)) {
            begun = true;
            identity = requireNonNullElse(identity, new Object());
            played.add(shown());
            if (people == 1 && shown().moveNumber() > before.moveNumber() + 1) {
                lowest = Math.min(lowest, level);
            }
            countedLevel = lowest == NO_LEVEL ? level : lowest;
            noteResult();
        }
    }

    private void noteResult() {
        if (shown().isOver() && begun && counts && people == 1 && !record.containsKey(identity)) {
            String result = run.said()
                    .lines()
                    .filter(line -> line.matches("([XO] wins|Draw).*"))
                    .reduce("", (a, b) -> b);
            if (!result.isEmpty()) {
                record.put(
                        identity,
                        countedLevel
                                + (result.contains("you won")
                                        ? " won"
                                        : result.startsWith("Draw") ? " drawn" : " lost"));
                enteredHere = true;
            }
        }
    }

    private void undo(String line) {
        type(line);
        if (enteredHere && counts && !shown().isOver()) {
            record.remove(identity);
            enteredHere = false;
        }
    }

    private void startAnother(String line) {
        Copy old = copyInPlay();
        type(line);
        open(
                old,
                new Copy(
                        null,
                        line.startsWith("players") ? line.charAt(8) - '0' : people,
                        level,
                        shown().moveNumber() > 0 ? level : NO_LEVEL,
                        true,
                        shown()),
                false);
    }

    private void load() {
        if (inFile != null) {
            Copy old = copyInPlay();
            type("load " + folder.resolve("mine.sgf"));
            assertThat(shown()).isEqualTo(inFile.shown());
            open(old, inFile, false);
            autosaving = false;
        }
    }

    /** Whichever game comes back has to be one that was left unfinished. */
    private void resume() {
        Copy old = copyInPlay();
        type("resume");
        if (run.said().contains("as you left it")) {
            List<Copy> alike = unfinished.stream()
                    .filter(copy -> copy.shown().equals(shown()))
                    .toList();
            assertThat(alike).as("after %s", typed).isNotEmpty();
            Copy resumed = alike.get(alike.size() - 1);
            unfinished.remove(resumed);
            open(old, resumed, true);
            autosaving = false;
        }
    }

    private Copy copyInPlay() {
        return new Copy(identity, people, level, lowest, counts, shown());
    }

    private void open(Copy old, Copy next, boolean resumed) {
        if (begun && !old.shown().isOver()) {
            unfinished.add(old);
        }
        identity = next.identity();
        people = next.people();
        level = next.level();
        lowest = next.lowest();
        countedLevel = lowest == NO_LEVEL ? level : lowest;
        counts = next.counts();
        begun = resumed;
        enteredHere = false;
    }

    private void type(String lines) {
        typed.add(lines);
        run.said();
        run.type(lines);
    }

    private Game shown() {
        return run.screen().game();
    }

    /** A line for each game, such as "2 won". */
    private List<String> recordOnDisk() throws CommandException {
        Statistics statistics = new RecordFile(new StateFolder(folder.resolve("state"))).read();
        List<String> games = new ArrayList<>();
        statistics
                .boards()
                .forEach(board -> statistics.games(board).forEach((against, score) -> {
                    games.addAll(Collections.nCopies(score.won(), against + " won"));
                    games.addAll(Collections.nCopies(score.lost(), against + " lost"));
                    games.addAll(Collections.nCopies(score.drawn(), against + " drawn"));
                }));
        return games;
    }

    /** Looks in every game of every file or folder whose name has this start. */
    private void assertOnDisk(Set<Game> games, String start) throws IOException, CommandException {
        Set<Game> found = new HashSet<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(
                            path -> folder.relativize(path).toString().matches(start + ".*\\.sgf"))
                    .toList()) {
                int count = Files.readString(file).split("GM\\[", -1).length - 1;
                for (int game = 1; game <= count; game++) {
                    GameTree tree = LoadedGame.read(
                                    file.toString(), new LoadOptions(game, null, null, null, null, 0, Level.RANDOM))
                            .round()
                            .tree();
                    collect(tree, tree.root(), found);
                }
            }
        }
        assertThat(found)
                .containsAll(games.stream()
                        .filter(game -> game.previous().isPresent())
                        .toList());
    }

    private static void collect(GameTree tree, Node node, Set<Game> found) {
        found.add(tree.gameAt(node));
        node.children().forEach(child -> collect(tree, child, found));
    }
}
