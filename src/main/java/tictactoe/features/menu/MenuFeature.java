package tictactoe.features.menu;

import java.util.List;
import tictactoe.core.Feature;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.features.profile.ProfileFeature;

/** {@code menu}, which Esc opens wherever it does not leave a mode. */
public final class MenuFeature implements Feature {
    private final ProfileFeature profiles;

    public MenuFeature(ProfileFeature profiles) {
        this.profiles = profiles;
    }

    @Override
    public String name() {
        return "menu";
    }

    @Override
    public void install(Session session) {
        session.add(List.of(
                Command.of("menu.command.menu", Effect.SETS_UP, () -> new MainMenu(session, profiles).open())
                        .impliedBy(input -> input == Input.Key.ESCAPE)));
    }
}
