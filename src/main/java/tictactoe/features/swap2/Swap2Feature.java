package tictactoe.features.swap2;

import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.UsageException;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Session;
import tictactoe.features.boards.BoardsFeature;
import tictactoe.features.coach.CoachFeature;

/** {@code --opening-rule}, {@code opening}, and the choices {@code swap} and {@code two}. */
public final class Swap2Feature implements Feature {
    private final OpeningOption option;

    public Swap2Feature(BoardsFeature boards, CoachFeature coach) {
        option = new OpeningOption(boards.options());
        coach.addAdviser(Swap2Hint::give);
    }

    @Override
    public String name() {
        return "swap2";
    }

    @Override
    public void register(CommandLine line, Launch launch) {
        line.addMixin(name(), option);
    }

    @Override
    public Round configure(Round first, Launch launch) {
        if (!launch.isLoaded()) {
            first.setTurnOrder(option.order());
        } else if (option.given()
                .filter(given -> given != OpeningRule.of(first))
                .isPresent()) {
            launch.overruled().add("--opening-rule");
        }
        return first;
    }

    @Override
    public void check(Round first) throws UsageException {
        OpeningOption.requireFits(first.turnOrder(), first.game());
    }

    @Override
    public void install(Session session) {
        OpeningCommands commands = new OpeningCommands(session);
        session.add(commands.commands());
        session.listen(commands);
        session.modes().wrapPlayMode(play -> new Swap2Mode(session, play));
    }

    @Override
    public boolean servesGuests() {
        return true;
    }
}
