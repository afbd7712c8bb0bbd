package tictactoe.ui;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.text.Language;

/** SampleScreens for the tests of the views. */
public final class SampleScreens {
    public static final Panel PANEL = new Panel(
            "The game\nround 2",
            List.of(
                    new Panel.Player(Mark.X, "Ann", OptionalInt.of(7)),
                    new Panel.Player(Mark.O, "电脑（随机）", OptionalInt.of(4))),
            OptionalInt.of(1),
            "Your turn",
            Optional.empty());

    private SampleScreens() {}

    /** Takes each move's row and column. */
    public static Game game(int side, int... moves) {
        Game game = Game.start(Rules.of(side, side));
        for (int index = 0; index < moves.length; index += 2) {
            game = game.play(new Cell(moves[index], moves[index + 1]));
        }
        return game;
    }

    public static Screen of(Game game) {
        return Screen.of(game, Notation.ROWS, Language.EN, PANEL, "Move: ", List.of(Shortcut.command("hint")));
    }

    public static Menu menu(int items, int selected) {
        return new Menu(
                "Choose",
                IntStream.rangeClosed(1, items)
                        .mapToObj(item -> "item" + item + ".")
                        .toList(),
                selected);
    }
}
