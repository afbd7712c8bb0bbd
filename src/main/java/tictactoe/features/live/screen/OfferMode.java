package tictactoe.features.live.screen;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;

/**
 * Asks the other person yes or no: at their own terminal if they have one, and else at the same keyboard. Whoever asked
 * does not wait. The offer lapses when the position changes, or when they leave.
 */
public final class OfferMode extends Overlay {
    /** While the round stays as it is. */
    private static final int MAX_GUEST_OFFERS = 5;

    private final Session asker;
    private final Node position;
    private final String question;
    private final Command.Action ifYes;

    private OfferMode(Session asked, Session asker, String question, Command.Action ifYes) {
        super(asked);
        this.asker = asker;
        this.position = asker.table().round().tree().current();
        this.question = question;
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
        if (asker.isGuest() && !mayAskAgain(asker)) {
            throw new CommandException("live.offer.enough");
        }
        OfferMode offer = new OfferMode(asked, asker, question.apply(asked), ifYes);
        asked.print(offer.question);
        asked.push(offer);
        if (!asked.equals(asker)) {
            asker.say("live.offer.sent");
        }
    }

    /** So that a guest cannot keep the host from moving. */
    private static boolean mayAskAgain(Session guest) {
        Round round = guest.table().round();
        return IntStream.range(0, MAX_GUEST_OFFERS)
                .anyMatch(count -> guest.isFirstTime("offer " + List.of(round.number(), round.version(), count)));
    }

    @Override
    public Screen screen() {
        Screen below = screenBelow();
        return QuestionMode.yesOrNo(session, below.showing(below.game(), below.markers(), List.of(question)));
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

    /**
     * Input that is no answer may have been under way when the offer came. Enter alone is ignored. Any other line
     * declines, and is then read as usual.
     */
    @Override
    public boolean handle(Input input) {
        if (input instanceof Input.Line line && line.text().isBlank() && !asker.equals(session)) {
            session.print(question);
            return true;
        }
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
