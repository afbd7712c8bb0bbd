package tictactoe.console.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.text.Output;

/** Scrolling lines with no escape codes: for pipes, logs and screen readers. */
public final class PlainView implements View {
    private final Output output;
    private final Keyboard keyboard;
    private final Style style;
    private Notation notation = Notation.ROWS;

    public PlainView(Output output, Keyboard keyboard, Style style) {
        this.output = output;
        this.keyboard = keyboard;
        this.style = style;
    }

    @Override
    public Style style() {
        return style;
    }

    @Override
    public void label(Notation chosen) {
        notation = chosen;
    }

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
            } else if (item instanceof Item.Board board && style == Style.PLAIN) {
                print(board.game(), Map.of());
            } else if (item instanceof Item.Diagram diagram) {
                print(diagram.game(), diagram.signs());
            } else if (item instanceof Item.Slides slides) {
                for (Slide slide : slides.slides()) {
                    output.line(slide.caption());
                    if (style == Style.PLAIN) {
                        print(slide.game(), slide.signs());
                    }
                }
            }
        }
    }

    private void print(Game game, Map<Cell, String> signs) {
        output.line("\n" + BoardText.of(game, signs, notation) + "\n");
    }

    @Override
    public <T> T await(Function<Consumer<String>, T> search) {
        return keyboard.await(() -> search.apply(output::line), false).orElseThrow();
    }

    @Override
    public <T> Optional<T> attempt(Function<Consumer<String>, T> search) {
        return keyboard.await(() -> search.apply(output::line), true);
    }

    @Override
    public void close() {
        keyboard.close();
    }
}
