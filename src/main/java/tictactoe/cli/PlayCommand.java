package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tictactoe.console.GameLoop;
import tictactoe.console.Opponent;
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
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        abbreviateSynopsis = true,
        sortOptions = false)
final class PlayCommand implements Callable<Integer> {
    enum Opener {
        YOU,
        COMPUTER
    }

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

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    PositionOptions position = new PositionOptions();

    @Option(names = "--save", paramLabel = "FILE", converter = Converters.NotEmpty.class)
    @Nullable
    String save;

    @Mixin
    OpponentOptions opponent = new OpponentOptions();

    @Option(names = "--plain", arity = "0")
    boolean plain;

    @Option(names = "--no-board", arity = "0")
    boolean noBoard;

    @Option(names = "--mouse", arity = "0")
    boolean mouse;

    @Mixin
    LanguageOption languageOption = new LanguageOption();

    private final Streams streams;
    private final Language language;

    PlayCommand(Streams streams, Language language) {
        this.streams = streams;
        this.language = language;
    }

    @Override
    public Integer call() throws UsageException, Failure {
        Saves saves = new Saves(language);
        List<String> notes = new ArrayList<>();
        Optional<Loaded> loaded = position.load(board, round(Game.start(Rules.of(3, 3))), language);
        Round round = loaded.isEmpty() ? round(board.start(language)) : resume(loaded.get(), saves, notes);
        round = round.with(position.playOn(round.game(), board, language));
        if (save != null) {
            saves.startKeeping(save, round);
        }
        boolean toReview = round.game().isOver() && people == null;
        try (View view = Views.open(streams.in(), streams.out(), language, style(), mouse);
                Opponent computer = opponent.open(language, notes)) {
            Table table = new Table(new Session(round), view, language);
            table.setNotation(position.notation(board));
            table.setChosenRule(board.rule);
            table.setOpponent(computer);
            loaded.ifPresent(file -> notes.addAll(table.letterNote().afterLoading(file)));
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

    private Round round(Game game) {
        return new Round(
                game,
                seed.orFromClock(),
                1,
                requireNonNullElse(level, Level.RANDOM),
                Seating.of(requireNonNullElse(people, 1), first == Opener.COMPUTER ? Mark.O : Mark.X));
    }

    private Round resume(Loaded loaded, Saves saves, List<String> notes) {
        Round round = loaded.round();
        saves.adopt(loaded.file());
        notes.addAll(loaded.notes());
        notes.addAll(board.unusedIn(round.game(), language));
        if (seed.given != null && seed.given != round.seed()) {
            notes.add(language.messages("cli").get("unused", "--seed"));
        }
        if (first != null) {
            notes.add(language.messages("cli").get("unused", "--first"));
        }
        return round.withPeople(requireNonNullElse(people, round.seating().people()))
                .with(requireNonNullElse(level, round.level()));
    }
}
