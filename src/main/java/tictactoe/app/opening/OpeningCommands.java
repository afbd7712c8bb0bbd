package tictactoe.app.opening;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.app.play.PlayMode;
import tictactoe.app.play.SetupCommands;
import tictactoe.game.Round;
import tictactoe.game.Swap2;
import tictactoe.game.Swap2.Choice;
import tictactoe.game.Swap2.Stage;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Turns swap2 on and off, takes its choices, and keeps a {@link Swap2Mode} on top for as long as an opening lasts. */
public final class OpeningCommands implements Feature {
    /** The board that swap2 brings, unless the player has chosen one that it fits. */
    public static final Rules GOMOKU = Rules.of(15, 15);

    private final Session session;
    private final Swap2Text text;
    private @Nullable Round announcedRound;
    private Stage announced = Stage.SETTLED;

    public OpeningCommands(Session session) {
        this.session = session;
        this.text = new Swap2Text(session);
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("opening", Command.Argument.EXPECTED, this::opening)
                        .completedBy(start -> Words.complete(start, session.language(), OpeningRule.values())),
                Command.of("swap", () -> choose(Choice.SWAP)),
                Command.of("two", () -> choose(Choice.TWO)));
    }

    @Override
    public void beforeDrawing() {
        Round round = session.round();
        boolean underWay = round.swap2().isUnderWay(round.game());
        if (underWay && session.mode() instanceof PlayMode play) {
            session.push(new Swap2Mode(session, play));
        } else if (!underWay && session.mode() instanceof Swap2Mode) {
            session.pop();
        }
        Stage stage = text.stage();
        Stage before = round.equals(announcedRound) ? announced : Stage.SETTLED;
        if (stage != before && !round.game().isOver()) {
            session.say(text.announcement());
        }
        announcedRound = round;
        announced = stage;
    }

    private void choose(Choice choice) {
        Stage stage = session.mode() instanceof Swap2Mode ? text.stage() : Stage.SETTLED;
        if (stage.choices().contains(choice)) {
            session.round().choose(choice);
        } else if (stage != Stage.SETTLED) {
            session.say(text.get("not_now", text.announcement()));
        } else {
            session.say(text.get(session.round().swap2().isOn() ? "no_choice" : "is_off"));
        }
    }

    private void opening(String word) {
        OpeningRule current = OpeningRule.of(session.round());
        Words.parse(OpeningRule.values(), word)
                .filter(rule -> rule != current)
                .ifPresentOrElse(
                        this::start, () -> session.say(text.get("which", Words.of(current, session.language()))));
    }

    /** Starts a round under an opening rule, in which the first player opens. */
    public void start(OpeningRule rule) {
        Game game = session.round().game();
        Game empty = Game.start(game.rules(), game.rule());
        if (rule == OpeningRule.SWAP2 && !Swap2.fits(empty)) {
            empty = Game.start(GOMOKU, empty.rule().isTwist() ? Variant.FREESTYLE : empty.rule());
        }
        new SetupCommands(session).start(empty);
        session.round().setSwap2(rule.start());
    }
}
