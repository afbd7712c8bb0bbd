package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tictactoe.console.GameLoop;
import tictactoe.console.Table;
import tictactoe.console.terminal.Views;
import tictactoe.console.view.View;
import tictactoe.engine.Level;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.session.Session;
import tictactoe.storage.Failure;
import tictactoe.storage.Loaded;
import tictactoe.storage.Saves;
import tictactoe.text.Language;

/** The game: sets up the first round, from the options or from a file, and starts the loop. */
@Command(
        name = "tictactoe",
        subcommands = {SolveCommand.class, EngineCommand.class, MatchCommand.class},
        scope = ScopeType.INHERIT,
        abbreviateSynopsis = true,
        sortOptions = false)
final class PlayCommand implements Program {
    enum Opener {
        YOU,
        COMPUTER
    }

    /** A seed from the clock stays short enough to read out and type again. */
    private static final long CLOCK_SEEDS = 1_000_000_000;

    @Mixin
    BoardOptions board = new BoardOptions();

    @Option(names = "--level", paramLabel = "L")
    @Nullable
    Level level;

    @Option(names = "--first", paramLabel = "WHO")
    @Nullable
    Opener first;

    @Option(names = "--players", paramLabel = "0|1|2", converter = Converters.People.class)
    @Nullable
    Integer people;

    @Option(names = "--seed", paramLabel = "S")
    @Nullable
    Long seed;

    @Option(names = "--load", paramLabel = "FILE", converter = Converters.NotEmpty.class)
    @Nullable
    String load;

    @Option(names = "--save", paramLabel = "FILE", converter = Converters.NotEmpty.class)
    @Nullable
    String save;

    @Option(names = "--plain", arity = "0")
    boolean plain;

    @Option(names = "--no-board", arity = "0")
    boolean noBoard;

    @Option(names = "--mouse", arity = "0")
    boolean mouse;

    @Option(names = "--lang", paramLabel = "en|zh", scope = ScopeType.INHERIT)
    @Nullable
    Language language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT)
    boolean version;

    Language language() {
        return language == null ? Language.ofLocale() : language;
    }

    @Override
    public int run(Streams streams, Language language) throws UsageError, Failure {
        Saves saves = new Saves(language);
        List<String> notes = new ArrayList<>();
        Round round = load == null ? fresh(board.rules(language)) : resume(load, saves, notes);
        if (save != null) {
            saves.startKeeping(save, round);
        }
        boolean toReview = round.game().isOver() && people == null;
        try (View view = Views.open(streams.in(), streams.out(), language, style(), mouse)) {
            Table table = new Table(new Session(round), view, language);
            Features features = new Features(table, saves);
            new GameLoop(table, features.commands()::obey, features.followers())
                    .run(notes, round.seating() == Seating.COMPUTERS && !toReview);
        }
        saves.requireKept();
        return 0;
    }

    private View.Style style() {
        if (noBoard) {
            return View.Style.WORDS;
        }
        return plain ? View.Style.PLAIN : View.Style.LIVE;
    }

    private Round fresh(Rules rules) {
        return new Round(
                Game.start(rules),
                seed == null ? System.currentTimeMillis() % CLOCK_SEEDS : seed,
                1,
                requireNonNullElse(level, Level.RANDOM),
                Seating.of(requireNonNullElse(people, 1), first == Opener.COMPUTER ? Mark.O : Mark.X));
    }

    private Round resume(String name, Saves saves, List<String> notes) throws UsageError, Failure {
        Loaded loaded =
                Loaded.read(name, fresh(Rules.of(3, 3)), new Loaded.Asked(1, null, board.winLength, null), language());
        Round round = loaded.round();
        board.requireMatching(name, round.game().rules(), language());
        saves.adopt(loaded.file());
        notes.addAll(loaded.notes());
        if (seed != null && seed != round.seed()) {
            notes.add(language().messages("cli").get("unused", "--seed"));
        }
        if (first != null) {
            notes.add(language().messages("cli").get("unused", "--first"));
        }
        return round.withPeople(requireNonNullElse(people, round.seating().people()))
                .with(requireNonNullElse(level, round.level()));
    }
}
