package tictactoe.features.twists;

import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;

/** Lets the four twists be played. Their rules are in {@code rules}, and all that is seen of them is here. */
public final class TwistsFeature implements Feature {
    @Override
    public String name() {
        return "twists";
    }

    @Override
    public void register(CommandLine line, Launch launch) {
        launch.presenters().add(new MiserePresenter());
        launch.presenters().add(new GravityPresenter());
        launch.presenters().add(new VanishingPresenter());
        launch.presenters().add(new UltimatePresenter());
    }
}
