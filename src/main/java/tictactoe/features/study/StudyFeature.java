package tictactoe.features.study;

import tictactoe.core.Feature;
import tictactoe.core.loop.Session;

/** The study board, notes and the position editor. */
public final class StudyFeature implements Feature {
    @Override
    public String name() {
        return "study";
    }

    @Override
    public void install(Session session) {
        StudyCommands commands = new StudyCommands(session);
        session.add(commands.commands());
        session.listen(commands);
    }
}
