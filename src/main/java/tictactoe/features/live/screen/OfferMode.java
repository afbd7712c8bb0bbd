package tictactoe.features.live.screen;

import java.util.function.Function;
import java.util.stream.Stream;
import tictactoe.core.game.Node;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;

/**
 * Asks the other person yes or no: at their own terminal if they have one, and else at the same keyboard. Whoever asked
 * does not wait. The offer lapses when the position changes, or when they leave.
 */
public final class OfferMode extends Overlay {
    private final Session asker;
    private final Node position;
    private final Command.Action ifYes;

    private OfferMode(Session asked, Session asker, Command.Action ifYes) {
        super(asked);
        this.asker = asker;
        this.position = asker.table().round().tree().current();
        this.ifYes = ifYes;
    }

    /**
     * A command that calls this has the effect {@link Command.Effect#MOVES}, as one that changes the game is asked about
     * already.
     *
     * @param question gives its words for the terminal that is asked
     * @throws CommandException if the other person is away, or has an offer to answer already
     */
    public static void ask(Session asker, Function<Session, String> question, Command.Action ifYes)
            throws CommandException {
        Session asked = asker.table().sessions().stream()
                .filter(each -> each.equals(asker) != asker.hasRemoteOpponent())
                .findFirst()
                .orElseThrow(() -> new CommandException("live.offer.away"));
        if (asked.mode() instanceof OfferMode) {
            throw new CommandException("live.offer.pending");
        }
        asked.print(question.apply(asked));
        asked.push(new OfferMode(asked, asker, ifYes));
        if (!asked.equals(asker)) {
            asker.say("live.offer.sent");
        }
    }

    @Override
    public Screen screen() {
        return QuestionMode.yesOrNo(session, screenBelow());
    }

    @Override
    public boolean awaitsInput() {
        return asker.isRunning() && session.table().round().tree().current().equals(position);
    }

    @Override
    public void takeTurn() {
        session.pop();
        tellBoth("live.offer.lapsed");
    }

    /** A line that is no answer may have been under way when the offer came. It declines, and is then read as usual. */
    @Override
    public boolean handle(Input input) {
        boolean stands = awaitsInput();
        session.pop();
        if (stands && input.is("core.word.yes")) {
            asker.attempt(ifYes);
            return true;
        }
        tellBoth(stands ? "live.offer.declined" : "live.offer.lapsed");
        if (input instanceof Input.Line line && !input.is("core.word.yes") && !input.is("core.word.no")) {
            session.enter(line.text());
        }
        return true;
    }

    private void tellBoth(String key) {
        Stream.of(asker, session).distinct().forEach(each -> each.say(key));
    }
}
