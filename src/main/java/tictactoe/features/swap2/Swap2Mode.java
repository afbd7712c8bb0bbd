package tictactoe.features.swap2;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.Session;
import tictactoe.features.live.screen.PlayModeWrapper;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.lib.players.Swap2.Choice;
import tictactoe.lib.players.Swap2.Stage;

/** The play mode, with the prompt, the status and the footer of a swap2 opening for as long as one lasts. */
final class Swap2Mode extends PlayModeWrapper {
    private final Swap2Text text;

    Swap2Mode(Session session, Mode play) {
        super(session, play);
        text = new Swap2Text(session);
    }

    private boolean asks() {
        return text.stage() != Stage.SETTLED
                && session.plays(round().seats(), game().board().toMove());
    }

    @Override
    public String prompt() {
        return asks() ? text.prompt() : super.prompt();
    }

    @Override
    public Screen screen() {
        Screen usual = super.screen();
        Screen screen = text.stage() == Stage.SETTLED
                ? usual
                : usual.withPanel(usual.panel().withStatus(text.status()));
        if (!asks()) {
            return screen;
        }
        String[] choices = text.stage().choices().stream().map(Choice::id).toArray(String[]::new);
        List<Shortcut> footer = new ArrayList<>(new Screens(session).commands(choices));
        footer.addAll(usual.shortcuts());
        return screen.asking(text.prompt(), footer).acceptingCells();
    }
}
