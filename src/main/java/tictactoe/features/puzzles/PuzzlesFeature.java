package tictactoe.features.puzzles;

import java.util.List;
import tictactoe.core.Feature;
import tictactoe.core.loop.Session;
import tictactoe.features.profile.ProfileFeature;

/** {@code puzzle}. */
public final class PuzzlesFeature implements Feature {
    private final ProfileFeature profiles;

    public PuzzlesFeature(ProfileFeature profiles) {
        this.profiles = profiles;
    }

    @Override
    public String name() {
        return "puzzles";
    }

    @Override
    public void install(Session session) {
        session.add(List.of(new PuzzleCommand(session, profiles).command()));
    }
}
