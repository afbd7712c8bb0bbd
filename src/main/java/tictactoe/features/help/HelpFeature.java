package tictactoe.features.help;

import java.util.List;
import tictactoe.core.Feature;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.play.Help;
import tictactoe.core.text.Words;
import tictactoe.features.profile.ProfileFeature;
import tictactoe.rules.Game;

/** {@code help} as a short card on the live board, and tips for a player who has a profile. */
public final class HelpFeature implements Feature {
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
        Help help = new Help(session);
        if (session.view().style() == Style.LIVE) {
            session.add(List.of(help.command(topic -> help.about(topic)
                    .ifPresentOrElse(
                            session::print,
                            () -> session.show(Message.page(
                                    Words.is("help.word.all", topic) ? help.everything() : card(session)))))));
        }
        profiles.of(session).ifPresent(profile -> session.listen(new Tips(session, profile)));
    }

    private static String card(Session session) {
        Game game = session.game();
        String aim = session.text(
                game.rule().isTwist() ? session.presenter().key("aim") : "help.card.aim",
                game.rules().winLength());
        return session.text(
                "help.card", aim, session.exampleMove(), session.round().seed());
    }
}
