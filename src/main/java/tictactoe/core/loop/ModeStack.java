package tictactoe.core.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import tictactoe.core.game.Eligibility;
import tictactoe.core.text.Words;

/** A session's modes, with the play mode at the bottom, and the commands that work in them. */
public final class ModeStack {
    private final Deque<Mode> modes = new ArrayDeque<>();
    private final List<Command> general = new ArrayList<>();
    private final List<String> afterResult = new ArrayList<>();
    private final boolean guest;
    private UnaryOperator<Command> guard = UnaryOperator.identity();

    ModeStack(boolean guest) {
        this.guest = guest;
    }

    Mode top() {
        return modes.getFirst();
    }

    void push(Mode mode) {
        modes.push(mode);
    }

    void pop() {
        modes.pop().close();
    }

    /** Whether the play mode is on top. */
    public boolean isPlaying() {
        return modes.size() == 1;
    }

    /** Puts a mode in the play mode's place that passes on to it whatever it does not change. */
    public void wrapPlayMode(UnaryOperator<Mode> wrapper) {
        modes.addLast(wrapper.apply(modes.removeLast()));
    }

    void addGeneral(List<Command> commands) {
        general.addAll(commands);
    }

    /** Has the prompt name a general command after a result. */
    public void offerAfterResult(String commandKey) {
        afterResult.add(commandKey);
    }

    public List<String> offeredAfterResult() {
        return List.copyOf(afterResult);
    }

    /** Puts something in front of every command, of any mode, that may refuse it or put it off. */
    public void guardCommands(UnaryOperator<Command> next) {
        guard = next;
    }

    /** The commands that work now: those of the modes from the top down, then the general ones. */
    public List<Command> commands() {
        Map<String, Command> byName = new LinkedHashMap<>();
        for (Mode mode : modes) {
            mode.commands().forEach(command -> byName.putIfAbsent(command.name(), command));
        }
        general.forEach(command -> byName.putIfAbsent(command.name(), command));
        byName.values().removeIf(command -> guest && !command.effect().isOpenToGuests());
        return byName.values().stream().map(guard).toList();
    }

    /** The command that a typed word stands for. */
    public Optional<Command> command(String typed) {
        return commands().stream()
                .filter(command -> Words.is(command.key(), typed))
                .findFirst();
    }

    /** Leaves the modes above the one that has this command. False for a general command, which leaves none. */
    boolean returnToOwnerOf(Command command) {
        Predicate<Mode> owns =
                mode -> mode.commands().stream().anyMatch(own -> own.name().equals(command.name()));
        boolean owned = modes.stream().anyMatch(owns);
        while (owned && !owns.test(top())) {
            pop();
        }
        return owned;
    }

    /** Help counts in the round on show, and in those below it that it could have been about. A guest's counts nowhere. */
    public void countHelp() {
        if (guest) {
            return;
        }
        for (Mode mode : modes) {
            mode.round().limitEligibility(Eligibility.AIDED);
            if (mode.isSeparateGame()) {
                return;
            }
        }
    }
}
