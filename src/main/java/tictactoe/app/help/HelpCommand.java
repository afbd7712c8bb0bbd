package tictactoe.app.help;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.rules.Rules;
import tictactoe.text.Messages;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** {@code help}: a short card on the live board, a line on one command, or all of it. */
public record HelpCommand(Session session) implements Feature {
    @Override
    public List<Command> commands() {
        return List.of(Command.of("help", Command.Argument.OPTIONAL, this::help).completedBy(this::topics));
    }

    private List<String> topics(String start) {
        return Words.complete(
                start,
                session.language(),
                language -> session.commands().stream()
                        .map(command -> command.words(language).get(0)));
    }

    private void help(String topic) {
        Optional<Command> asked = session.command(topic);
        if (asked.isPresent()) {
            session.say(asked.get().help(session.language()));
        } else if (Words.is("all", topic)) {
            session.show(Message.page(everything()));
        } else {
            session.show(Message.page(card()).only(Style.LIVE));
            session.show(Message.text(everything()).except(Style.LIVE));
        }
    }

    private String card() {
        Rules rules = session.game().rules();
        return messages()
                .get(
                        "card",
                        rules.winLength(),
                        session.labels().cell(rules.centre()),
                        session.round().seed());
    }

    private String everything() {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(messages()
                .about("aim", session.game().variant(), session.game().rules().winLength()));
        lines.add(messages().about("moving", session.notation()));
        session.commands().forEach(command -> lines.add(command.help(session.language())));
        return lines.toString();
    }

    private Messages messages() {
        return session.messages("help");
    }
}
