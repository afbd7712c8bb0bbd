package tictactoe.features.help;

import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tictactoe.core.Feature;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.play.Help;
import tictactoe.core.text.Words;
import tictactoe.features.profile.ProfileFeature;

/** In a terminal, {@code help} is short and {@code help all} whole. A player who has a profile also gets tips. */
public final class HelpFeature implements Feature {
    private static final String ALL = "help.word.all";

    private final ProfileFeature profiles;

    public HelpFeature(ProfileFeature profiles) {
        this.profiles = profiles;
    }

    @Override
    public String name() {
        return "help";
    }

    @Override
    public void install(Session session) {
        if (session.view().isTerminal()) {
            session.add(List.of(command(session)));
        }
        profiles.of(session).ifPresent(profile -> session.listen(new Tips(session, profile)));
    }

    @Override
    public boolean servesGuests() {
        return true;
    }

    private static Command command(Session session) {
        Help help = new Help(session);
        Command command = help.command(topic -> help.about(topic)
                .ifPresentOrElse(
                        session::print,
                        () -> session.show(Message.page(Words.is(ALL, topic) ? help.everything() : card(session)))));
        return command.completedBy(start -> Stream.concat(
                        Words.complete(start, session.language(), language -> language.words(ALL).stream()).stream(),
                        command.completer().apply(start).stream())
                .toList());
    }

    private static String card(Session session) {
        boolean live = session.view().style() == Style.LIVE;
        StringJoiner lines = new StringJoiner("\n");
        lines.add(session.text(
                session.presenter().key("aim"), session.game().rules().winLength()));
        if (!session.game().isOver()) {
            lines.add(session.text(live ? "help.card.move.live" : "help.card.move.plain", session.exampleMove()));
        }
        Moment.of(session).commands(session).stream()
                .filter(command -> !command.name().equals("help"))
                .sorted(Comparator.comparing(command -> command.name().equals("quit")))
                .forEach(command -> lines.add(command.help(session.language())));
        lines.add(session.text("help.card.more"));
        if (live) {
            lines.add(session.text("help.card.mouse", session.round().seed()));
        }
        return lines.toString();
    }
}
