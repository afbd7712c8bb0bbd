package tictactoe.console.view;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import tictactoe.rules.Game;
import tictactoe.text.Output;

/** Scrolling lines with no escape codes: for pipes, logs and screen readers. */
public record PlainView(Output output, Keyboard keyboard) implements View {

    @Override
    public boolean isTerminal() {
        return keyboard.isTerminal();
    }

    @Override
    public String read(String prompt) {
        return keyboard.readLine(prompt);
    }

    @Override
    public void draw(List<Item> items) {
        for (Item item : items) {
            if (item instanceof Item.Line line) {
                output.line(line.text());
            } else if (item instanceof Item.Heading heading) {
                output.line(heading.text());
            } else if (item instanceof Item.Score score) {
                output.line(score.text());
            } else if (item instanceof Item.Board board) {
                print(board.game());
            } else if (item instanceof Item.Slides slides) {
                for (Slide slide : slides.slides()) {
                    output.line(slide.caption());
                    print(slide.game());
                }
            }
        }
    }

    private void print(Game game) {
        output.line("\n" + BoardText.of(game) + "\n");
    }

    @Override
    public <T> T await(Function<Consumer<String>, T> search) {
        return keyboard.await(() -> search.apply(output::line));
    }

    @Override
    public void close() {
        keyboard.close();
    }
}
