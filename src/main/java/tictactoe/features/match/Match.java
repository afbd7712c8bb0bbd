package tictactoe.features.match;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import tictactoe.lib.players.Bot;

/** Plays the games of a match, perhaps several at once, and hands them over in their order. */
public final class Match implements AutoCloseable {
    /** Enough that one long game leaves no job idle. */
    private static final int GAMES_AHEAD_PER_JOB = 16;

    private final MatchConfig config;
    private final List<Bot> players = new ArrayList<>();
    private final BlockingQueue<Referee> idle = new LinkedBlockingQueue<>();
    private final Queue<Future<MatchGame>> ahead = new ArrayDeque<>();
    private final ExecutorService jobs;
    private int begun;

    public Match(MatchConfig config) {
        this.config = config;
        jobs = Executors.newFixedThreadPool(config.jobs());
    }

    /** Call with A and then with B, once for each job. The match closes its players. */
    public void add(Bot player) {
        players.add(player);
        if (players.size() % 2 == 0) {
            idle.add(new Referee(players.get(players.size() - 2), player));
        }
    }

    MatchConfig config() {
        return config;
    }

    /** Two players of one name are told apart by their side. */
    String name(Side side) {
        String a = players.get(0).name();
        String b = players.get(1).name();
        return (side == Side.A ? a : b) + (a.equals(b) ? "-" + side : "");
    }

    /** Waits for the next game in order of number, however many later ones have ended. Call once for each game. */
    public MatchGame next() throws LaunchException, InterruptedException {
        while (begun < config.games() && ahead.size() < GAMES_AHEAD_PER_JOB * config.jobs()) {
            int number = ++begun;
            ahead.add(jobs.submit(() -> playGame(number)));
        }
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        try {
            return ahead.remove().get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof LaunchException failure) {
                throw failure;
            }
            if (e.getCause() instanceof InterruptedException shuttingDown) {
                throw shuttingDown;
            }
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new IllegalStateException(e);
        }
    }

    private MatchGame playGame(int number) throws LaunchException, InterruptedException {
        Referee referee = idle.take();
        try {
            return referee.play(number, config);
        } finally {
            idle.add(referee);
        }
    }

    /** Stops the games that are under way, and ends the programs. */
    @Override
    public void close() {
        jobs.shutdownNow();
        try {
            jobs.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        players.forEach(Bot::close);
    }
}
