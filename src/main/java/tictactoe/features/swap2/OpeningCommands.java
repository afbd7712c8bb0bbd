package tictactoe.features.swap2;

import java.util.List;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Words;
import tictactoe.features.boards.BoardOptions;
import tictactoe.lib.players.Swap2.Choice;
import tictactoe.lib.players.Swap2.Stage;
import tictactoe.rules.Game;
import tictactoe.rules.Variant;

/** Turns swap2 on and off, takes its choices, and announces each turn of an opening. */
final class OpeningCommands implements Listener {
    private final Session session;
    private final Swap2Text text;
    private Stage announced = Stage.SETTLED;

    OpeningCommands(Session session) {
        this.session = session;
        this.text = new Swap2Text(session);
    }

    List<Command> commands() {
        return List.of(
                Command.of("swap2.command.opening", Effect.SETS_UP, Argument.EXPECTED, this::opening)
                        .completedBy(
                                start -> Words.complete(start, session.language(), "swap2.word", OpeningRule.values())),
                Command.of("swap2.command.swap", Effect.MOVES, () -> choose(Choice.SWAP)),
                Command.of("swap2.command.two", Effect.MOVES, () -> choose(Choice.TWO)));
    }

    @Override
    public void joined() {
        if (session.isGuest()) {
            roundChanged(session.table().round());
        }
    }

    @Override
    public void roundStarted() {
        announced = Stage.SETTLED;
    }

    @Override
    public void roundChanged(Round round) {
        if (text.stage() != announced && !round.game().isOver()) {
            session.print(text.announcement());
        }
        announced = text.stage();
    }

    private void choose(Choice choice) {
        Round round = session.table().round();
        Stage stage = session.modes().isPlaying() ? text.stage() : Stage.SETTLED;
        if (stage == Stage.SETTLED) {
            session.say(OpeningRule.of(round) == OpeningRule.OFF ? "swap2.is_off" : "swap2.no_choice");
        } else if (stage.choices().contains(choice)
                && session.plays(round.seats(), round.game().board().toMove())) {
            session.table().play(choice);
        } else {
            session.say("swap2.not_now", text.announcement());
        }
    }

    /** Swap2 brings gomoku's board, unless the player has chosen one that it fits. */
    private void opening(String word) throws CommandException {
        Round round = session.table().round();
        OpeningRule current = OpeningRule.of(round);
        OpeningRule rule = Words.parse("swap2.word", OpeningRule.values(), word)
                .filter(named -> named != current)
                .orElseThrow(
                        () -> new CommandException("swap2.which", Words.of("swap2.word", current, session.language())));
        Game empty = round.emptyGame();
        Game gomoku = Game.start(BoardOptions.GOMOKU, empty.rule().isTwist() ? Variant.FREESTYLE : empty.rule());
        rule.start(session.table(), rule.order().fits(empty) ? empty : gomoku);
    }
}
