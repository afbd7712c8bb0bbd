package tictactoe.lib.gomocup;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.players.Bot;
import tictactoe.lib.players.PlayerException;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * Another program as a player. A failure or an interrupt ends its process, and the next
 * question starts a new one.
 */
public final class ProgramPlayer implements Bot {
    /** How late a move may be: enough for a pause of the machine, or a table that is cleared before the first move. */
    private static final Duration TOLERANCE = Duration.ofMillis(500);

    /** For the answer to {@code START}, which may have to wait for a compiler or a large file. */
    private static final Duration START_TIME = Duration.ofSeconds(10);

    /**
     * Some gomoku programs, such as Rapfi, drop a command that comes before their search thread has finished after a
     * move. With every core busy, that can take several of the system's time slices.
     */
    private static final Duration PAUSE_AFTER_MOVE = Duration.ofMillis(25);

    private final List<String> command;
    private final String name;
    private final Duration moveTime;
    private final Duration startTime;
    private @Nullable Connection connection;
    /** The position as the running program knows it; null before its {@code START}. */
    private @Nullable Board known;

    /** The stones of a swap2 opening that it has seen. They are not {@link #known}: a {@code BOARD} must follow. */
    private List<Cell> opening = List.of();

    private boolean knowsRestart = true;
    private long readyNanos = System.nanoTime();

    ProgramPlayer(String command, Duration moveTime, Duration startTime) throws PlayerException {
        this.command = CommandWords.split(command);
        this.name = CommandWords.name(this.command);
        this.moveTime = moveTime;
        this.startTime = startTime;
    }

    /** Launches a command line, without a shell, and does not wait for the program to be ready. */
    public static ProgramPlayer start(String command, Duration moveTime) throws PlayerException, InterruptedException {
        ProgramPlayer program = new ProgramPlayer(command, moveTime, START_TIME);
        program.connection();
        return program;
    }

    /** A file's name, without its folder or any argument. */
    @Override
    public String name() {
        return name;
    }

    @Override
    public Cell move(Game game, long seed, int round) throws PlayerException, InterruptedException {
        prepare(game);
        try {
            Manager manager = new Manager(connection());
            Duration time = moveTime.plus(TOLERANCE);
            Optional<Cell> last = onlyUnknownMove(game);
            Cell cell = last.isPresent()
                    ? manager.askWithTurn(last.get(), game.board(), time)
                    : manager.askWithBoard(game, time);
            known = game.board().play(cell);
            opening = List.of();
            pauseAfterMove(game);
            return cell;
        } catch (PlayerException | InterruptedException stopped) {
            detach().ifPresent(Connection::kill);
            throw stopped;
        }
    }

    @Override
    public List<Cell> swap2(Game game, long seed, int round) throws PlayerException, InterruptedException {
        prepare(game);
        try {
            List<Cell> stones = new Manager(connection()).askSwap2(game, moveTime.plus(TOLERANCE));
            opening = Stream.concat(game.moves().stream(), stones.stream()).toList();
            pauseAfterMove(game);
            return stones;
        } catch (PlayerException | InterruptedException stopped) {
            detach().ifPresent(Connection::kill);
            throw stopped;
        }
    }

    private void pauseAfterMove(Game game) {
        readyNanos = System.nanoTime()
                + (game.rules().winLength() == Protocol.USUAL_WIN_LENGTH ? PAUSE_AFTER_MOVE.toNanos() : 0);
    }

    /** Sends {@code START} or {@code RESTART}, unless the program can follow this game as it is. */
    @Override
    public void prepare(Game game) throws PlayerException, InterruptedException {
        Board empty = Board.init(game.rules(), game.variant());
        try {
            TimeUnit.NANOSECONDS.sleep(readyNanos - System.nanoTime());
            boolean hasOpening = Collections.indexOfSubList(game.moves(), opening) == 0;
            if (hasOpening && (onlyUnknownMove(game).isPresent() || empty.equals(known))) {
                return;
            }
            if (known == null || !restarted(known, empty)) {
                new Manager(connection()).start(empty, startTime, moveTime);
            }
            known = empty;
            opening = List.of();
        } catch (PlayerException | InterruptedException stopped) {
            detach().ifPresent(Connection::kill);
            throw stopped;
        }
    }

    /** The last move, if that is all that the program lacks. */
    private Optional<Cell> onlyUnknownMove(Game game) {
        return game.previous().filter(before -> before.board().equals(known)).flatMap(before -> game.lastMove());
    }

    /** Not every program clears its board on a second {@code START}, so one that cannot restart is closed. */
    private boolean restarted(Board old, Board empty) throws InterruptedException {
        if (knowsRestart && old.rules().equals(empty.rules()) && old.variant() == empty.variant()) {
            try {
                new Manager(connection()).restart();
                return true;
            } catch (PlayerException unable) {
                knowsRestart = false;
                detach().ifPresent(Connection::kill);
            }
        }
        close();
        return false;
    }

    private Connection connection() throws PlayerException, InterruptedException {
        if (connection == null) {
            connection = new Connection(command);
        }
        return connection;
    }

    private Optional<Connection> detach() {
        Optional<Connection> last = Optional.ofNullable(connection);
        connection = null;
        known = null;
        return last;
    }

    /** Sends {@code END}, and then ends whatever is left of the program and of the processes that it started. */
    @Override
    public void close() {
        detach().ifPresent(Connection::end);
    }
}
