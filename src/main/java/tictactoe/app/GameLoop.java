package tictactoe.app;

import java.util.List;
import tictactoe.ui.View;

/** The whole game: draw, then let the computer move or the player answer, until the player leaves. */
public final class GameLoop {
    private final Session session;
    private final List<Feature> features;
    private final Interpreter interpreter;

    public GameLoop(Session session, List<Feature> features) {
        this.session = session;
        this.features = features;
        this.interpreter = new Interpreter(session);
        features.forEach(feature -> session.addCommands(feature.commands()));
    }

    public void run() {
        View view = session.view();
        while (session.isRunning()) {
            features.forEach(Feature::beforeDrawing);
            Mode mode = session.mode();
            view.draw(mode.screen(), session.takeMessages());
            if (!mode.takeTurn()) {
                view.read(interpreter::complete).ifPresentOrElse(interpreter::execute, session::quit);
            }
        }
    }
}
