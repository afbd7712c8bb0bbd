package tictactoe.features.live.screen;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import picocli.CommandLine;
import tictactoe.core.Environment;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.Launcher;
import tictactoe.core.board.Notation;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.text.Language;
import tictactoe.core.text.Output;
import tictactoe.features.boards.BoardsFeature;
import tictactoe.features.twists.TwistsFeature;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Screens for the tests of the views. */
public final class SampleScreens {
    public static final Panel PANEL = new Panel(
            "The game\nround 2",
            List.of(
                    new Panel.Player(Mark.X, "Ann", OptionalInt.of(7)),
                    new Panel.Player(Mark.O, "电脑（随机）", OptionalInt.of(4))),
            OptionalInt.of(1),
            "Your turn",
            Optional.empty());

    /** Those of every rule, as the features register them. */
    public static final RulePresenters PRESENTERS = presenters();

    private SampleScreens() {}

    private static RulePresenters presenters() {
        List<RulePresenters> found = new ArrayList<>();
        Feature spy = new Feature() {
            @Override
            public String name() {
                return "core";
            }

            @Override
            public void register(CommandLine line, Launch launch) {
                found.add(launch.presenters());
            }
        };
        Output nowhere = Output.of(OutputStream.nullOutputStream());
        new Launcher(
                        new Environment(InputStream.nullInputStream(), nowhere, nowhere),
                        List.of(new BoardsFeature(), new TwistsFeature(), spy))
                .run("--version");
        return found.get(0);
    }

    /** Takes each move's row and column. */
    public static Game game(int side, int... moves) {
        Game game = Game.start(Rules.of(side, side));
        for (int index = 0; index < moves.length; index += 2) {
            game = game.play(new Cell(moves[index], moves[index + 1]));
        }
        return game;
    }

    public static Screen of(Game game) {
        return Screen.of(
                game,
                PRESENTERS.of(game.rule()),
                Notation.ROWS,
                Language.EN,
                PANEL,
                "Move: ",
                List.of(Shortcut.command("hint")));
    }

    public static Screen.Menu menu(int items, int selected) {
        return new Screen.Menu(
                "Choose",
                IntStream.rangeClosed(1, items)
                        .mapToObj(item -> "item" + item + ".")
                        .toList(),
                selected);
    }
}
