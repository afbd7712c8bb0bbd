package tictactoe.app.help;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.rules.Rule;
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
                language -> Stream.concat(
                        session.commands().stream()
                                .map(command -> command.words(language).get(0)),
                        Words.rules(language)));
    }

    private void help(String topic) {
        Optional<Command> asked = session.command(topic);
        Optional<Rule> rule = Words.rule(topic);
        if (rule.isPresent()) {
            session.say(explain(rule.get()));
        } else if (asked.isPresent()) {
            session.say(asked.get().help(session.language()));
        } else if (Words.is("all", topic)) {
            session.show(Message.page(everything()));
        } else {
            session.show(Message.page(card()).only(Style.LIVE));
            session.show(Message.text(everything()).except(Style.LIVE));
        }
    }

    private String explain(Rule rule) {
        return rule.isTwist()
                ? session.messages("twists").get(rule.id() + ".help")
                : messages()
                        .get(
                                "aim." + rule.id(),
                                (rule.equals(session.game().rule())
                                                ? session.game().rules()
                                                : rule.usualBoard())
                                        .winLength());
    }

    private String card() {
        Rule rule = session.game().rule();
        String aim = messages()
                .get(
                        rule.isTwist() ? "aim." + rule.id() : "card.aim",
                        session.game().rules().winLength());
        return messages()
                .get("card", aim, session.exampleMove(), session.round().seed());
    }

    private String everything() {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(messages()
                .get("aim." + session.game().rule().id(), session.game().rules().winLength()));
        lines.add(messages().get("moving." + session.moveForm()));
        session.commands().forEach(command -> lines.add(command.help(session.language())));
        return lines.toString();
    }

    private Messages messages() {
        return session.messages("help");
    }
}
