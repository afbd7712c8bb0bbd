package tictactoe.core.terminal;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import tictactoe.core.board.BoardPrinter;
import tictactoe.core.board.Labels;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.View;
import tictactoe.core.text.Output;
import tictactoe.rules.Game;

/** Scrolling lines with no escape codes: for pipes, logs and screen readers. */
public final class PlainView implements View {
    private final Output output;
    private final Keyboard keyboard;
    private final Style style;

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
    public void draw(Session session, List<Message> messages) {
        StringBuilder lines = new StringBuilder();
        for (Message message : messages) {
            if (!message.styles().contains(style)) {
                continue;
            }
            if (message.content() instanceof Message.Text text) {
                lines.append(text.text()).append('\n');
            } else if (message.content() instanceof Message.Diagram diagram) {
                Game game = diagram.game();
                Labels labels = new Labels(session.language(), session.notation(), game.rules());
                String board = BoardPrinter.print(
                        game, diagram.labels(), session.presenters().of(game.rule()), labels);
                lines.append('\n').append(board).append("\n\n");
            }
        }
        keyboard.show(lines.toString(), session);
    }

    @Override
    public Optional<Input> read() {
        return keyboard.nextLine().map(Input.Line::new);
    }

    @Override
    public boolean watch(Future<?> search, boolean stoppable) {
        return keyboard.watch(search, stoppable);
    }

    @Override
    public void showProgress(String text) {
        output.line(text);
    }

    @Override
    public void close() {
        keyboard.close();
    }
}
