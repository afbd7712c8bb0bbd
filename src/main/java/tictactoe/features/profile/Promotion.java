package tictactoe.features.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Result;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.live.screen.PlayModeWrapper;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.storage.state.GameSetup;

/** A level that has just been passed: it is announced, stands in the banner, and Enter plays the next. */
public final class Promotion {
    private record Pass(Result result, boolean leadsOn) {
        int level() {
            return result.strength();
        }
    }

    private final Session session;
    private final Profile profile;
    private final boolean entersNextLevel;
    private @Nullable Pass latest;

    /** A run that names its level or its seed stays at that level, so that the same keys play the same games. */
    Promotion(Session session, Profile profile, boolean levelIsFixed) {
        this.session = session;
        this.profile = profile;
        this.entersNextLevel = !levelIsFixed && session.view().style() == Style.LIVE;
    }

    /** {@code isNew} unless the level had been passed before. */
    void announce(Result result, Progress progress, boolean isNew) {
        int level = result.strength();
        Pass pass = new Pass(result, entersNextLevel && level < progress.top());
        latest = isNew || pass.leadsOn() ? pass : null;
        if (isNew) {
            session.say(
                    result.score().won() > 0 ? "profile.passed.won" : "profile.passed.held",
                    level,
                    pass.leadsOn()
                            ? session.text("profile.advice.enter", progress.task(level + 1, session.language()))
                            : profile.ladders().advice(progress.board(), level));
        }
    }

    /** Whether the player is looking at one, and so needs no tip on where to go. */
    public boolean isShown() {
        return shown().isPresent();
    }

    /** It lasts until the game, the level or the players change. */
    private Optional<Pass> shown() {
        Round round = session.table().round();
        return Optional.ofNullable(latest)
                .filter(pass -> round.result().equals(Optional.of(pass.result()))
                        && round.game().equals(pass.result().game())
                        && round.seats().people() == 1
                        && round.computer().equals(new LevelPlayer(Level.of(pass.level()))));
    }

    /** The play mode, as it is while a promotion is shown. */
    Mode wrap(Mode play) {
        return new PlayModeWrapper(session, play) {
            @Override
            public Screen screen() {
                Screen usual = super.screen();
                return shown().map(pass -> celebrate(usual, pass)).orElse(usual);
            }

            @Override
            public boolean handle(Input input) {
                Optional<Pass> pass = shown().filter(each -> each.leadsOn() && input == Input.Key.ENTER);
                pass.ifPresent(
                        each -> NextSteps.start(session, GameSetup.of(round()).atLevel(each.level() + 1)));
                return pass.isPresent() || super.handle(input);
            }
        };
    }

    private Screen celebrate(Screen usual, Pass pass) {
        List<Shortcut> footer = new ArrayList<>(usual.shortcuts());
        if (pass.leadsOn() && footer.removeIf(key -> key.input() == Input.Key.ENTER)) {
            // What Enter did before is now left to new.
            footer.addAll(0, new Screens(session).afterEnter(session.text("levels.number", pass.level() + 1), "new"));
        }
        return usual.withPanel(usual.panel().withBanner(session.text("profile.banner.passed", pass.level())))
                .asking(usual.prompt(), footer);
    }
}
