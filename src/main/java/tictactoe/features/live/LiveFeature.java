package tictactoe.features.live;

import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;

/** Gives a terminal that can redraw the live board. */
public final class LiveFeature implements Feature {
    @Option(names = "--mouse", arity = "0", negatable = true, fallbackValue = "true", order = 82)
    boolean mouse = true;

    @Override
    public String name() {
        return "live";
    }

    @Override
    public void register(CommandLine line, Launch launch) {
        line.addMixin(name(), this);
        launch.setLiveView(raw -> new LiveView(raw, mouse || raw.isRemote()));
    }

    /** Plain output has the seed on its first line. Here it stays behind with the last board. */
    @Override
    public void install(Session session) {
        if (session.view().style() == Style.LIVE) {
            session.listen(new Listener() {
                @Override
                public void exiting(Consumer<String> out) {
                    if (!session.hasRemoteOpponent()) {
                        out.accept(session.text(
                                "live.seed", session.table().round().seed()));
                    }
                }
            });
        }
    }
}
