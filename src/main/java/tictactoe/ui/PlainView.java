package tictactoe.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import tictactoe.text.Messages;
import tictactoe.text.Output;

/** Scrolling lines with no escape codes: for pipes, logs and screen readers. */
public final class PlainView implements View {
    private final Output output;
    private final Keyboard keyboard;
    private final Style style;
    private String prompt = "";
    private Optional<Menu> menu = Optional.empty();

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
    public boolean isTerminal() {
        return keyboard.isTerminal();
    }

    @Override
    public Optional<Input> read(Function<String, List<String>> completer) {
        menu.ifPresent(this::print);
        return keyboard.readLine(prompt, completer).map(Input.Line::new);
    }

    private void print(Menu shown) {
        output.line(Messages.harmless(shown.title()));
        for (int index = 0; index < shown.items().size(); index++) {
            output.line(
                    "  " + (index + 1) + ". " + Messages.harmless(shown.items().get(index)));
        }
    }

    @Override
    public void draw(Screen screen, List<Message> messages) {
        prompt = screen.prompt();
        menu = screen.menu();
        for (Message message : messages) {
            if (!message.styles().contains(style)) {
                continue;
            }
            if (message.content() instanceof Message.Text text) {
                output.line(text.text());
            } else if (message.content() instanceof Message.Diagram diagram) {
                output.line("\n" + BoardText.of(diagram.game(), diagram.markers(), screen.notation()) + "\n");
            }
        }
    }

    @Override
    public <T> T await(Function<Consumer<String>, T> search) {
        return keyboard.await(() -> search.apply(output::line), false).orElseThrow();
    }

    @Override
    public <T> Optional<T> awaitOrCancel(Function<Consumer<String>, T> search) {
        return keyboard.await(() -> search.apply(output::line), true);
    }

    @Override
    public void close() {
        keyboard.close();
    }
}
