package tictactoe.gomocup;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.engine.TimedPlayer;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Where the engine's moves come from. A move ends early when its thread is interrupted. */
public abstract sealed class Thinker {
    /** The detail is what the search saw, for a manager that asks. */
    record Thought(Cell cell, Optional<String> detail) {}

    /** As strong as the manager's limits allow. */
    public static Thinker byTheClock() {
        return new Timed();
    }

    /** As a level plays at the console, whatever the time limits are. */
    public static Thinker atLevel(Level level, long seed) {
        return new AtLevel(level, seed);
    }

    abstract void startGame(Rules rules, Variant variant);

    abstract Thought think(Board board, Limits limits, long millisGone);

    /** What it takes for tables that do not shrink with the memory limit. */
    long fixedTableBytes() {
        return 0;
    }

    /** Drops what earlier searches have learnt. */
    void forget() {}

    private static final class Timed extends Thinker {
        /** What a player was made for. */
        private record Make(Board empty, long tableBytes) {}

        private boolean warm;
        private @Nullable Make make;
        private @Nullable TimedPlayer player;

        /** A turn's time leaves out {@code START}, so the JVM gets its first practice here. */
        @Override
        void startGame(Rules rules, Variant variant) {
            if (!warm) {
                TimedPlayer.warmUp(rules, variant);
            }
            warm = true;
        }

        @Override
        Thought think(Board board, Limits limits, long millisGone) {
            long start = System.nanoTime();
            Make needed = new Make(Board.init(board.rules(), board.variant()), limits.tableBytes());
            if (player == null || !needed.equals(make)) {
                player = null;
                limits.memory().collectGarbage();
                player = new TimedPlayer(needed.empty(), needed.tableBytes());
                make = needed;
            }
            Duration time =
                    Duration.ofMillis(limits.thinkingMillis() - millisGone).minusNanos(System.nanoTime() - start);
            TimedPlayer.Choice choice = player.move(board, time, limits.nodes());
            String score = choice.depth() == 0 ? "none" : String.valueOf(choice.score());
            return new Thought(
                    choice.cell(),
                    Optional.of("depth " + choice.depth() + " score " + score + " nodes " + choice.nodes()));
        }

        @Override
        void forget() {
            player = null;
        }
    }

    private static final class AtLevel extends Thinker {
        private final Level level;
        private final long seed;
        private int round;

        AtLevel(Level level, long seed) {
            this.level = level;
            this.seed = seed;
        }

        @Override
        void startGame(Rules rules, Variant variant) {
            round++;
        }

        @Override
        Thought think(Board board, Limits limits, long millisGone) {
            return new Thought(level.move(board, seed, round), Optional.empty());
        }

        /** A level's tables have a fixed size, or its moves would depend on the limit. */
        @Override
        long fixedTableBytes() {
            return 80 * Memory.MEGABYTE;
        }
    }
}
