package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Mode;
import tictactoe.features.live.frame.InputLine;
import tictactoe.features.live.frame.Layout;
import tictactoe.features.live.frame.Palette;
import tictactoe.features.live.frame.Scene;
import tictactoe.features.live.screen.Screen;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;
import tictactoe.rules.Variant;

/** Types every command in every mode, under every rule, and holds each to what it declares. */
class EveryCommandTest {
    /** The lines that lead to each mode from a game of two people that X is about to win or lose. */
    private static final List<String> MODES = List.of(
            "board", "resign", "menu", "goto 1", "why", "review", "setup", "puzzle 1", "puzzle defend", "save TAKEN");

    /** A command that is not named here gets no argument. */
    private static final Map<String, String> ARGUMENTS = Map.ofEntries(
            Map.entry("level", "2"),
            Map.entry("size", "3"),
            Map.entry("rule", "misere"),
            Map.entry("players", "1"),
            Map.entry("names", "Ann Bob"),
            Map.entry("notation", "rows"),
            Map.entry("lang", "en"),
            Map.entry("opening", "swap2"),
            Map.entry("puzzle", "1"),
            Map.entry("retry", "1"),
            Map.entry("goto", "0"),
            Map.entry("line", "1"),
            Map.entry("row", "1"),
            Map.entry("note", "mine"),
            Map.entry("computer", "none"),
            Map.entry("x", "1,1"),
            Map.entry("o", "1,2"),
            Map.entry("save", "FREE"),
            Map.entry("load", "TAKEN"));

    @TempDir
    private Path folder;

    private int files;

    /** A review or a puzzle is searched for once, and then put back as it was. */
    private final Map<String, Runnable> searched = new HashMap<>();

    /** The smallest boards, so that the coach answers at once. */
    static Stream<Game> games() {
        return Rule.all().stream().map(rule -> {
            int side = rule instanceof Variant
                    ? rule == Variant.RENJU ? 5 : 3
                    : rule instanceof Gravity ? 4 : rule.usualBoard().rows();
            return nearItsEnd(Game.start(rule.boardOf(side, side), rule));
        });
    }

    /** A seeded random game that somebody wins, three moves before its end. It begins three moves before that, so a review is short. */
    private static Game nearItsEnd(Game start) {
        for (long seed = 1; ; seed++) {
            Game game = start;
            while (!game.isOver() && !game.mustPass()) {
                game = game.play(Level.RANDOM.move(game.board(), seed, 1));
            }
            if (game.outcome().winner().isPresent()) {
                int first = Math.max(0, game.moveNumber() - 6);
                Game end = Game.from(
                        game.turns().get(first).previous().orElseThrow().board());
                for (Cell move : game.moves().subList(first, game.moveNumber() - 3)) {
                    end = end.play(move);
                }
                return end;
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void eachIsAnsweredAndDoesNoMoreThanItSays(Game game) throws IOException {
        Files.writeString(folder.resolve("taken.txt"), "h8 i9");
        TerminalRun run = TerminalRun.live(folder.resolve("state"), "--seed", 1, "--players", 2);
        Set<String> typed = new HashSet<>();
        for (String mode : MODES) {
            enter(run, game, mode);
            for (Command command : run.session().modes().commands()) {
                // These two end the run, or wait for somebody else.
                if (!List.of("quit", "host").contains(command.name())) {
                    typed.add(command.name());
                    if (check(run, mode, command)) {
                        enter(run, game, mode);
                    }
                }
            }
        }
        assertThat(typed).contains("undo", "hint", "swap", "record", "help").hasSizeGreaterThan(30);
        assertThat(run.type("quit").hasEnded()).isTrue();
        assertThat(run.status()).isZero();
    }

    private void enter(TerminalRun run, Game game, String mode) {
        Round round = new Round(GameTree.of(game), 1, 1, new LevelPlayer(Level.RANDOM), Seats.of(2, Mark.X));
        round.resume(Eligibility.UNAIDED);
        run.session().post(() -> run.session().table().start(round));
        if (searched.containsKey(mode)) {
            run.session().post(searched.get(mode));
            run.type("board");
            return;
        }
        Mode top = run.type(withFiles(mode)).session().mode();
        Game shown = top.round().game();
        if (mode.matches("review|puzzle.*") && !run.session().modes().isPlaying()) {
            searched.put(mode, () -> {
                top.round().retryFrom(shown);
                run.session().push(top);
            });
        }
    }

    /** Returns whether the mode or the game has changed. */
    private boolean check(TerminalRun run, String mode, Command command) {
        String line = withFiles((command.name() + " " + ARGUMENTS.getOrDefault(command.name(), "")).strip());
        Mode top = run.session().mode();
        Round round = run.round();
        Game inPlay = round.game();
        Screen before = run.screen();
        Eligibility eligibility = round.eligibility();
        String said = String.join("\n", run.answer(line));
        String where = "%s in %s, under %s".formatted(line, mode, inPlay.rule().id());

        assertThat(said + paint(run.screen()))
                .as(where)
                .doesNotContainPattern("\\{\\d|null|not a move or a command|There is no command");
        if (command.effect() == Effect.SHOWS || command.effect() == Effect.HELPS) {
            assertThat(run.round()).as(where).isSameAs(round);
            assertThat(round.game()).as(where).isEqualTo(inPlay);
        }
        if (command.effect() == Effect.SHOWS) {
            assertThat(round.eligibility()).as(where).isEqualTo(eligibility);
        }
        return run.session().mode() != top
                || run.round() != round
                || !run.screen().game().equals(before.game());
    }

    private String withFiles(String line) {
        return line.replace("TAKEN", folder.resolve("taken.txt").toString())
                .replace("FREE", folder.resolve(++files + ".sgf").toString());
    }

    /** The text of the live board at 80x24. */
    static String paint(Screen screen) {
        Scene scene =
                new Scene(screen, screen.game().rules().centre(), screen.markers(), List.of(), 0, OptionalInt.of(0));
        return new Layout(new Palette(256))
                .frame(scene, new InputLine(screen.prompt(), "", "", false), 79, 24).lines().stream()
                        .map(Object::toString)
                        .collect(Collectors.joining("\n"));
    }
}
