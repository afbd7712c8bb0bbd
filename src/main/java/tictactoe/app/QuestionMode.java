package tictactoe.app;

import java.util.List;
import tictactoe.game.Round;
import tictactoe.ui.Input;
import tictactoe.ui.Screen;
import tictactoe.ui.Shortcut;

/** A question over another mode. Anything but yes is no, and {@code quit} still quits. */
public record QuestionMode(Session session, Mode below, Runnable ifYes) implements Mode {
    public static void ask(Session session, String question, Runnable ifYes) {
        session.say(question);
        session.push(new QuestionMode(session, session.mode(), ifYes));
    }

    @Override
    public Round round() {
        return below.round();
    }

    @Override
    public Screen screen() {
        Screens screens = new Screens(session);
        List<Shortcut> answers = List.of(
                Shortcut.command(screens.text("yes")),
                Shortcut.command(screens.text("no")),
                new Shortcut(Input.Key.ESCAPE, ""));
        return below.screen().asking(session.messages("game").get("prompt.confirm"), answers);
    }

    @Override
    public boolean handle(Input input) {
        String answer = input instanceof Input.Line line ? line.text() : "";
        session.pop();
        if (Words.is("yes", answer)) {
            ifYes.run();
        } else {
            session.say(session.messages("game").get("confirm.declined"));
        }
        return session.command(answer)
                .filter(command -> command.name().equals("quit"))
                .isEmpty();
    }
}
