package tictactoe.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tictactoe.console.Failure;
import tictactoe.console.GameLoop;
import tictactoe.console.Messages;
import tictactoe.console.Saves;
import tictactoe.console.View;
import tictactoe.console.Views;
import tictactoe.engine.Level;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.session.Round;
import tictactoe.session.Seating;

/** Sets up the first round, from the options or from a file, and starts the game loop. */
final class PlayCommand {
    /** A seed from the clock stays short enough to read out and type again. */
    private static final long CLOCK_SEEDS = 1_000_000_000;

    private final Options options;
    private final Messages messages;
    private final Saves saves;
    private final List<String> notes = new ArrayList<>();

    PlayCommand(Options options, Messages messages) {
        this.options = options;
        this.messages = messages;
        this.saves = new Saves(messages);
    }

    void run(Views views) throws UsageError, Failure {
        String load = options.text("--load");
        String save = options.text("--save");
        Round round = load == null ? fresh(options.rules()) : resume(load);
        if (save != null) {
            saves.startKeeping(save, round);
        }
        boolean toReview = round.game().isOver() && !options.has("--players");
        try (View view = views.open(messages, options.has("--plain"), options.has("--mouse"))) {
            new GameLoop(round, messages, view, saves).run(notes, round.seating() == Seating.COMPUTERS && !toReview);
        }
        saves.requireKept();
    }

    private Round fresh(Rules rules) throws UsageError {
        Long seed = options.number("--seed", Long.MIN_VALUE, Long.MAX_VALUE);
        boolean computerOpens = "computer".equals(options.oneOf("--first", List.of("you", "computer")));
        return new Round(
                Game.start(rules),
                seed == null ? System.currentTimeMillis() % CLOCK_SEEDS : seed,
                1,
                Objects.requireNonNullElse(options.level(), Level.RANDOM),
                seating(1, computerOpens ? Mark.O : Mark.X));
    }

    private Seating seating(int usualPeople, Mark yours) throws UsageError {
        long people = Objects.requireNonNullElse(options.number("--players", 0, 2), (long) usualPeople);
        if (people == 1) {
            return yours == Mark.X ? Seating.YOU_X : Seating.YOU_O;
        }
        return people == 0 ? Seating.COMPUTERS : Seating.TWO_PEOPLE;
    }

    private Round resume(String name) throws UsageError, Failure {
        Rules size = options.size();
        Round asked = fresh(Rules.of(3, 3));
        Saves.Loaded loaded = saves.read(name, asked, options.winLength());
        Round round = loaded.round();
        Rules rules = round.game().rules();
        if (size != null && (size.rows() != rules.rows() || size.columns() != rules.columns())) {
            throw contradiction("--size", name, rules);
        }
        if (Objects.requireNonNullElse(options.winLength(), rules.winLength()) != rules.winLength()) {
            throw contradiction("--win", name, rules);
        }
        saves.adopt(loaded);
        notes.addAll(loaded.notes());
        if (options.has("--seed") && asked.seed() != round.seed()) {
            notes.add(messages.get("load.unused", "--seed"));
        }
        if (options.has("--first")) {
            notes.add(messages.get("load.unused", "--first"));
        }
        Seating saved = round.seating();
        Mark yours = saved.people() != 1 ? round.game().board().toMove() : saved.isComputer(Mark.X) ? Mark.O : Mark.X;
        return round.with(seating(saved.people(), yours))
                .with(Objects.requireNonNullElse(options.level(), round.level()));
    }

    private UsageError contradiction(String option, String file, Rules rules) {
        return new UsageError(
                messages.get("usage.contradicts", option, file, rules.rows(), rules.columns(), rules.winLength()));
    }
}
