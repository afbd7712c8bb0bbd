package tictactoe.core.play;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.text.Words;
import tictactoe.rules.Rules;

/** {@code help}: a line on one command or rule, or all that can be typed now. */
public record Help(Session session) {
    public List<Command> commands() {
        return List.of(command(this::answer));
    }

    /** The command with any handler, for a feature that answers in its own way. */
    public Command command(Command.Handler handler) {
        return Command.of("core.command.help", Effect.SHOWS, Argument.OPTIONAL, handler)
                .completedBy(this::topics);
    }

    private List<String> topics(String start) {
        return Words.complete(
                start,
                session.language(),
                language -> Stream.concat(
                        session.modes().commands().stream().map(command -> command.word(language)),
                        session.presenters().words(language, start)));
    }

    private void answer(String topic) {
        about(topic).ifPresentOrElse(session::print, () -> session.show(Message.page(everything())));
    }

    /** Empty if the topic is no rule and no command. */
    public Optional<String> about(String topic) {
        return session.presenters()
                .named(topic)
                .map(this::explain)
                .or(() -> session.modes().command(topic).map(command -> command.help(session.language())));
    }

    /** A rule that its aim does not explain has a longer text. */
    private String explain(RulePresenter presenter) {
        Rules rules = presenter.equals(session.presenter())
                ? session.game().rules()
                : presenter.rule().usualBoard();
        return session.text(
                presenter.key(session.language().has(presenter.key("help")) ? "help" : "aim"), rules.winLength());
    }

    public String everything() {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(session.text(
                session.presenter().key("aim"), session.game().rules().winLength()));
        lines.add(session.text(session.presenter().moveForm(session.notation()) + ".help"));
        session.modes().commands().forEach(command -> lines.add(command.help(session.language())));
        return lines.toString();
    }
}
