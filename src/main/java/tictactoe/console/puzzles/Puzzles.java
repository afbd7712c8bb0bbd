package tictactoe.console.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tictactoe.console.Follower;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.session.Event;

/** The door to the puzzles. Nothing behind it is loaded until one is asked for. */
public final class Puzzles implements Follower {
    private final Table table;
    private final IntConsumer solved;
    private @Nullable Course course;

    /** The consumer is told the N of each "win in N" that is solved. */
    public Puzzles(Table table, IntConsumer solved) {
        this.table = table;
        this.solved = solved;
    }

    /** Answers {@code puzzle [N]}. */
    public Reply set(String argument) {
        if (course == null) {
            course = new Course(table, solved);
        }
        return course.set(argument);
    }

    /** A move that wins in time, which the coach's need not. Empty unless a puzzle is being solved. */
    public Optional<Reply> hint() {
        return course == null || table.game().isOver()
                ? Optional.empty()
                : course.attempt().map(Attempt::hint);
    }

    @Override
    public List<Item> follow(List<Event> events) {
        return course == null ? List.of() : course.follow(events);
    }
}
