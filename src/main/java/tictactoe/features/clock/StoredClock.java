package tictactoe.features.clock;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.game.Turn;
import tictactoe.lib.format.sgf.SgfTimes;
import tictactoe.rules.Mark;

/** A round's clock lives in its tree, with a time on each move. So a save holds it, and {@code undo} gives time back. */
record StoredClock(Round round) {
    Optional<TimeControl> control() {
        return SgfTimes.hasClock(tree())
                ? Optional.of(new TimeControl(SgfTimes.initial(tree()), SgfTimes.increment(tree())))
                : Optional.empty();
    }

    void set(TimeControl control) {
        SgfTimes.setClock(tree(), control.initial(), control.increment());
    }

    /** The clock in the position on show, standing still. */
    Optional<Clock> read() {
        return control().map(control -> replay(control).stoppedAfter(SgfTimes.used(tree())));
    }

    private Clock replay(TimeControl control) {
        Deque<Node> line = new ArrayDeque<>();
        for (Node node = tree().current();
                !node.equals(tree().root());
                node = node.parent().orElseThrow()) {
            line.push(node);
        }
        Turn turn = round.turnAt(tree().root());
        Clock clock = Clock.of(control, playerToMove(turn));
        for (Node node : line) {
            Duration left = SgfTimes.left(node, toMove(turn)).orElse(clock.atTurnStart(clock.player()));
            turn = turn.after(node.move());
            clock = clock.afterMove(left, playerToMove(turn));
        }
        return clock;
    }

    /** Puts on the move that has just been made what its player has left, by the clock of the position before. */
    void writeMove(Clock before, Instant now) {
        Node node = tree().current();
        if (!round.firstSeats().isComputer(before.player())) {
            boolean handsOver = !(node.move() instanceof Move.End) && playerToMove(round.turn()) != before.player();
            Duration left = handsOver ? before.leftWithIncrement(now) : before.left(before.player(), now);
            SgfTimes.setLeft(tree(), node, toMove(round.turnAt(node.parent().orElseThrow())), left);
        }
    }

    void writeUsed(Duration used) {
        if (SgfTimes.hasClock(tree())) {
            SgfTimes.setUsed(tree(), used);
        }
    }

    /** The player who has a mark in a position, as a {@link Clock} names them. */
    static Mark playerOf(Mark mark, Turn turn) {
        return turn.isSwapped() ? mark.opponent() : mark;
    }

    private static Mark playerToMove(Turn turn) {
        return playerOf(toMove(turn), turn);
    }

    private static Mark toMove(Turn turn) {
        return turn.game().board().toMove();
    }

    private GameTree tree() {
        return round.tree();
    }
}
