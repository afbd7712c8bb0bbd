package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import tictactoe.core.loop.Message;
import tictactoe.features.live.frame.InputLine;
import tictactoe.features.live.frame.Layout;
import tictactoe.features.live.frame.Palette;
import tictactoe.features.live.frame.Scene;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.file.GameFile;
import tictactoe.lib.format.file.TextFormat;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/** The part of {@link Scaling} that times the text formats and a long comment, at one size and at ten times that. */
final class TextScaling {
    private static final int RUNS = 7;

    private interface Task {
        Callable<?> ofSize(int bytes);
    }

    private TextScaling() {}

    static void run() throws Exception {
        Game game = Game.start(Rules.of(15, 15));
        for (int move = 0; move < 30; move++) {
            game = game.play(new Cell(1 + move / 3, 1 + move * 4 % 15));
        }
        for (TextFormat format :
                List.of(TextFormat.PLAY_OK, TextFormat.LETTERS, TextFormat.COMMAS, TextFormat.GOMOCALC)) {
            String one = format.write(game) + "\n1-0\n";
            compare(format + ", every game read and written as SGF", 40_000, bytes -> () -> {
                GameFile.copyGames(stream(filled(one, bytes)), OutputStream.nullOutputStream());
                return null;
            });
        }
        for (TextFormat format : List.of(TextFormat.PISKVORK, TextFormat.DIAGRAM)) {
            String one = format.write(game) + "\n\n";
            compare(
                    format + ", with lines of words",
                    40_000,
                    bytes -> () -> GameFile.read(
                            stream(one + filled("A line of words about the game\n", bytes)), LoadOptions.DEFAULT));
        }
        compare("a comment, drawn first", 200_000, bytes -> {
            Scene scene = commented(bytes);
            return () -> draw(new Layout(new Palette(256)), scene);
        });
        compare("a comment, drawn again", 200_000, bytes -> {
            Scene scene = commented(bytes);
            Layout layout = new Layout(new Palette(256));
            return () -> draw(layout, scene);
        });
    }

    private static void compare(String name, int bytes, Task task) throws Exception {
        Callable<?> small = task.ofSize(bytes);
        Callable<?> large = task.ofSize(10 * bytes);
        Samples smallTimes = new Samples();
        Samples largeTimes = new Samples();
        large.call();
        for (int run = 0; run < RUNS; run++) {
            time(small, smallTimes);
            time(large, largeTimes);
        }
        System.out.printf(
                "%s, %,d and %,d KB: %.1f and %.1f ms, %.1f times%n",
                name,
                bytes / 1000,
                bytes / 100,
                smallTimes.median(),
                largeTimes.median(),
                largeTimes.median() / smallTimes.median());
    }

    private static void time(Callable<?> task, Samples samples) throws Exception {
        long start = System.nanoTime();
        task.call();
        samples.addMillisSince(start);
    }

    private static String filled(String piece, int bytes) {
        return piece.repeat(bytes / piece.length());
    }

    private static ByteArrayInputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static Scene commented(int bytes) {
        List<Message.Text> comment = List.of(new Message.Text(filled("words in one paragraph ", bytes), false));
        return new Scene(
                SampleScreens.of(SampleScreens.game(15)), new Cell(8, 8), Map.of(), comment, 0, OptionalInt.of(0));
    }

    private static Object draw(Layout layout, Scene scene) {
        return layout.frame(scene, new InputLine("", "", "", false), 79, 24).lines();
    }
}
