package tictactoe.features.clock;

import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Words;
import tictactoe.lib.format.sgf.SgfTimes;

/** The time control that new rounds get, and the command {@code clock}. A stored game brings its own, or none. */
final class ClockSetting implements Listener {
    private final Session session;
    private final Timekeeper keeper;
    private final ClockDisplay display;
    private Optional<TimeControl> chosen;

    ClockSetting(Session session, Timekeeper keeper, ClockDisplay display, Optional<TimeControl> chosen) {
        this.session = session;
        this.keeper = keeper;
        this.display = display;
        this.chosen = chosen;
    }

    @Override
    public void roundStarting(Round next) {
        if (next.tree().root().children().isEmpty() && !SgfTimes.hasTimes(next.tree())) {
            chosen.ifPresent(new StoredClock(next)::set);
        }
    }

    @Override
    public void roundStarted() {
        chosen = keeper.clock().map(Clock::control).or(() -> chosen);
    }

    Command command() {
        return Command.of("clock.command.clock", Effect.SETS_UP, Argument.EXPECTED, this::run)
                .completedBy(start -> Words.complete(
                        start,
                        session.language(),
                        language -> Stream.of("1+0", "3+2", "5+3", "10+5", language.word("clock.word.off"))));
    }

    private void run(String argument) throws CommandException {
        if (argument.isEmpty()) {
            sayState();
        } else if (ClockOption.isOff(argument)) {
            choose(Optional.empty());
        } else {
            TimeControl control = TimeControl.parse(argument).orElseThrow(() -> new CommandException("clock.how"));
            if (!session.view().isTerminal()) {
                throw new CommandException("clock.needs_terminal");
            }
            choose(Optional.of(control));
        }
    }

    private void sayState() {
        Optional<TimeControl> own = keeper.clock().map(Clock::control);
        own.ifPresentOrElse(control -> session.say("clock.is", control), () -> session.say("clock.is_off"));
        display.sayTimes();
        if (!own.equals(chosen)) {
            sayNext(session);
        }
    }

    private void choose(Optional<TimeControl> control) {
        chosen = control;
        Round round = session.table().round();
        StoredClock stored = new StoredClock(round);
        if (!isFresh(round)) {
            session.table().sessions().forEach(this::sayNext);
            return;
        }
        if (control.isPresent()) {
            stored.set(control.get());
        } else if (stored.control().isPresent()) {
            SgfTimes.removeClock(round.tree());
        }
        keeper.reload();
        for (Session each : session.table().sessions()) {
            control.ifPresentOrElse(set -> each.say("clock.set", set), () -> each.say("clock.set_off"));
        }
        display.sayTimes();
    }

    private void sayNext(Session told) {
        chosen.ifPresentOrElse(control -> told.say("clock.next", control), () -> told.say("clock.next_off"));
    }

    /** Whether no person has moved in it yet, and no other program has timed it. The computer may have opened. */
    private static boolean isFresh(Round round) {
        if (round.game().isOver() || (SgfTimes.hasTimes(round.tree()) && !SgfTimes.hasClock(round.tree()))) {
            return false;
        }
        return round.tree().end().path().stream()
                .flatMap(node -> node.parent().stream())
                .map(round::turnAt)
                .allMatch(turn ->
                        round.seatsAt(turn).isComputer(turn.game().board().toMove()));
    }
}
