package tictactoe.console;

import java.util.List;
import tictactoe.rules.Game;

/** Scrolling lines with no escape codes: for pipes, logs and screen readers. */
final class PlainView implements View {
    private final Output output;
    private final Keyboard keyboard;

    PlainView(Output output, Keyboard keyboard) {
        this.output = output;
        this.keyboard = keyboard;
    }

    @Override
    public boolean isTerminal() {
        return keyboard.isTerminal();
    }

    @Override
    public void begin(String heading, String score) {
        say(heading);
    }

    @Override
    public void score(String score) {
        say(score);
    }

    @Override
    public void say(String text) {
        output.line(text);
    }

    @Override
    public void show(Game game) {
        output.line("\n" + BoardText.of(game) + "\n");
    }

    @Override
    public String read(String prompt) {
        return keyboard.readLine(prompt);
    }

    @Override
    public void progress(String text) {
        say(text);
    }

    @Override
    public void browse(List<Slide> slides) {
        for (Slide slide : slides) {
            say(slide.caption());
            show(slide.game());
        }
    }

    @Override
    public void close() {
        keyboard.close();
    }
}
