package tictactoe.core;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.RandomPlayer;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.Table;
import tictactoe.core.loop.View;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The game: sets up the first round from the options, opens the terminal, and runs the loop. */
@Command(
        name = "tictactoe",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        abbreviateSynopsis = true,
        sortOptions = false)
public final class PlayCommand implements Callable<Integer> {
    /** What a subcommand does in the host's session before anything is drawn. An exception ends the run. */
    public interface Prelude {
        void run(Session host) throws CommandException;
    }

    enum Opener {
        YOU,
        COMPUTER
    }

    @Option(names = "--first", paramLabel = "WHO", order = 30)
    @Nullable
    Opener first;

    @Option(names = "--players", paramLabel = "0|1|2", converter = Converters.People.class, order = 31)
    @Nullable
    Integer people;

    @Mixin
    SeedOption seed;

    @Mixin
    MovesOption moves = new MovesOption();

    @Option(names = "--plain", arity = "0", order = 80)
    boolean plain;

    @Option(names = "--no-board", arity = "0", order = 81)
    boolean noBoard;

    @Mixin
    LanguageOption language = new LanguageOption();

    private final Launch launch;

    PlayCommand(Launch launch) {
        this.launch = launch;
        this.seed = launch.seed();
    }

    @Override
    public Integer call() throws CommandException, InterruptedException {
        int count = requireNonNullElse(people, 1);
        return play(Seats.of(count, count == 1 && first == Opener.COMPUTER ? Mark.O : Mark.X), host -> {});
    }

    /** Runs the game, and returns the exit status. The seats are for a round that is not a stored one. */
    public int play(Seats seats, Prelude prelude) throws CommandException, InterruptedException {
        Round round = firstRound(seats);
        // A finished game of two computers is opened to be looked at, unless --players asks to watch.
        boolean oneGame =
                round.seats().people() == 0 && (people != null || !round.game().isOver());
        Style style = noBoard ? Style.WORDS : plain ? Style.PLAIN : Style.LIVE;
        Table table = new Table(round);
        View view = launch.environment().views().open(style, launch);
        boolean done;
        try {
            prelude.run(launch.join(table, view, launch.language(), oneGame));
            launch.loop().run(table);
        } finally {
            done = close(table);
        }
        return done ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** False if a feature failed. All have finished before anything is printed, as the output may be what has failed. */
    private boolean close(Table table) {
        Language spoken = table.sessions().get(0).language();
        List<String> lastWords = new ArrayList<>();
        List<CommandException> failures = table.close(lastWords::add);
        lastWords.forEach(launch.environment().out()::line);
        failures.forEach(
                failure -> launch.environment().err().line(spoken.text("core.usage.error", failure.describe(spoken))));
        return failures.isEmpty();
    }

    private Round firstRound(Seats seats) throws CommandException {
        Optional<Round> stored = Optional.empty();
        for (Feature feature : launch.features()) {
            stored = stored.isPresent() ? stored : feature.load(launch);
        }
        launch.setLoaded(stored.isPresent());
        Round round = stored.map(this::reseat).orElseGet(() -> newRound(seats));
        for (Feature feature : launch.features()) {
            round = feature.configure(round, launch);
        }
        round.playGiven(moves.playOn(round.game(), launch));
        for (Feature feature : launch.features()) {
            feature.check(round);
        }
        return round;
    }

    private Round newRound(Seats seats) {
        return new Round(new GameTree(Board.init(Rules.of(3, 3))), seed.orFromClock(), 1, new RandomPlayer(), seats);
    }

    /** Someone who is newly alone against the computer takes the side to move. */
    private Round reseat(Round stored) {
        if (people != null && people != stored.seats().people()) {
            stored.setSeats(Seats.of(people, people == 1 ? stored.game().board().toMove() : Mark.X));
        }
        if (seed.given().filter(given -> given != stored.seed()).isPresent()) {
            launch.overruled().add("--seed");
        }
        if (first != null) {
            launch.overruled().add("--first");
        }
        return stored;
    }
}
