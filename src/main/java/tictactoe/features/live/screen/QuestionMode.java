package tictactoe.features.live.screen;

import java.util.List;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;

/** A question over another mode. Anything but yes is no, and {@code quit} still quits. */
public final class QuestionMode extends Overlay {
    private final Command.Action ifYes;

    private QuestionMode(Session session, Command.Action ifYes) {
        super(session);
        this.ifYes = ifYes;
    }

    public static void ask(Session session, String question, Command.Action ifYes) {
        session.print(question);
        session.push(new QuestionMode(session, ifYes));
    }

    @Override
    public Screen screen() {
        return yesOrNo(session, screenBelow());
    }

    static Screen yesOrNo(Session session, Screen below) {
        List<Shortcut> answers = List.of(
                Shortcut.command(session.text("live.yes")),
                Shortcut.command(session.text("live.no")),
                new Shortcut(Input.Key.ESCAPE, ""));
        return below.asking(session.text("live.prompt.confirm"), answers);
    }

    @Override
    public boolean handle(Input input) {
        session.pop();
        if (input.is("core.word.yes")) {
            session.attempt(ifYes);
        } else {
            session.say("live.confirm.declined");
        }
        return !input.is("core.command.quit");
    }
}
