package tictactoe.match;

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
import java.util.function.Consumer;

/** Plays the games of a match, perhaps several at once, and hands them over in their order. */
public final class Match implements AutoCloseable {
    /** Enough that one long game leaves no job idle. */
    private static final int GAMES_AHEAD_PER_JOB = 16;

    private final Terms terms;
    private final List<Player> players = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final BlockingQueue<Referee> idle = new LinkedBlockingQueue<>();
    private final ExecutorService jobs;

    private Match(Terms terms) {
        this.terms = terms;
        jobs = Executors.newFixedThreadPool(terms.jobs());
    }

    /** Launches the programs, a copy of each for every job. */
    public static Match open(Terms terms) throws NoStart, InterruptedException {
        Match match = new Match(terms);
        try {
            for (int job = 0; job < Math.min(terms.jobs(), terms.games()); job++) {
                match.idle.add(new Referee(match.seat(terms.a()), match.seat(terms.b())));
            }
            return match;
        } catch (NoStart | InterruptedException stopped) {
            match.close();
            throw stopped;
        }
    }

    private Player seat(Entrant entrant) throws NoStart, InterruptedException {
        Player player = Player.of(entrant, terms);
        players.add(player);
        names.add(player.name());
        return player;
    }

    Terms terms() {
        return terms;
    }

    /** Two players of one name are told apart by their side. */
    String name(Side side) {
        String name = names.get(side == Side.A ? 0 : 1);
        return names.get(0).equals(names.get(1)) ? name + "-" + side : name;
    }

    /** After an interrupt, the games that were handed over are the first ones, not the quickest. */
    public void play(Consumer<Played> eachGame) throws InterruptedException {
        Queue<Future<Played>> ahead = new ArrayDeque<>();
        for (int begun = 0; begun < terms.games() || !ahead.isEmpty(); ) {
            if (begun < terms.games() && ahead.size() < GAMES_AHEAD_PER_JOB * terms.jobs()) {
                int number = ++begun;
                ahead.add(jobs.submit(() -> playGame(number)));
            } else {
                eachGame.accept(await(ahead.remove()));
            }
        }
    }

    private Played playGame(int number) throws InterruptedException {
        Referee referee = idle.take();
        try {
            return referee.play(number, terms.opening(number));
        } finally {
            idle.add(referee);
        }
    }

    private static Played await(Future<Played> game) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        try {
            return game.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InterruptedException shuttingDown) {
                throw shuttingDown;
            }
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new IllegalStateException(e);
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
        players.forEach(Player::close);
    }
}
