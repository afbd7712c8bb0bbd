package tictactoe.cli;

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
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.files.FileCommands;
import tictactoe.app.files.SaveOption;
import tictactoe.app.opening.OpeningRule;
import tictactoe.app.play.PlayMode;
import tictactoe.engine.Level;
import tictactoe.game.GameTree;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Mark;
import tictactoe.storage.LoadedGame;
import tictactoe.storage.SaveFiles;
import tictactoe.storage.StorageException;
import tictactoe.text.Language;
import tictactoe.ui.Style;
import tictactoe.ui.View;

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

    @Mixin
    OpeningOption opening = new OpeningOption();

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

    @Option(names = "--mouse", arity = "0", negatable = true, fallbackValue = "true")
    boolean mouse = true;

    @Mixin
    LanguageOption languageOption = new LanguageOption();

    private final Environment environment;
    private final Language language;

    PlayCommand(Environment environment, Language language) {
        this.environment = environment;
        this.language = language;
    }

    @Override
    public Integer call() throws UsageException, StorageException {
        SaveFiles saves = new SaveFiles();
        Optional<LoadedGame> loaded = position.load(board, seed.orFromClock(), level(), language);
        Round round = loaded.isPresent() ? override(loaded.get().round()) : firstRound();
        if (opponent.command != null) {
            BoardOptions.requireProgramCanPlay(round.game(), language);
        }
        loaded.ifPresent(saves::adopt);
        round.playGiven(position.playOn(round.game(), board, language));
        OpeningOption.requireFits(round.swap2(), round.game(), language);
        List<String> keptIn = save == null ? List.of() : saves.startAutosave(save, round);
        View view = environment.views().open(style(), mouse);
        Session session = new Session(view, language, position.notation(board), round);
        Optional.ofNullable(position.notation).ifPresent(session::setNotation);
        session.setChosenRule(board.rule);
        List<String> failures = opponent.start(session);
        // A finished game of two computers is opened to be looked at, unless --players asks to watch.
        session.push(new PlayMode(
                session,
                round.seats().people() == 0 && (people != null || !round.game().isOver())));
        new Narrator(session).introduce();
        SaveOption saveOption = new SaveOption(session, saves, save);
        FileCommands files = new FileCommands(session, saves, saveOption);
        loaded.ifPresent(files::sayNotes);
        loaded.ifPresent(file -> unusedOptions(round).forEach(session::say));
        failures.forEach(session::say);
        saveOption.sayKeptIn(keptIn);
        Application application = new Application(session, files, saveOption, environment);
        return application.run(environment.out(), environment.err()) ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Style style() {
        if (noBoard) {
            return Style.WORDS;
        }
        return plain ? Style.PLAIN : Style.LIVE;
    }

    private Level level() {
        return requireNonNullElse(level, Level.RANDOM);
    }

    private Round firstRound() throws UsageException {
        int count = requireNonNullElse(people, 1);
        Seats seats = Seats.of(count, count == 1 && first == Opener.COMPUTER ? Mark.O : Mark.X);
        Round round = new Round(GameTree.of(opening.start(board, language)), seed.orFromClock(), 1, level(), seats);
        round.setSwap2(opening.swap2());
        return round;
    }

    /** Someone who is newly alone against the computer takes the side to move. */
    private Round override(Round loaded) {
        if (people != null && people != loaded.seats().people()) {
            loaded.setSeats(Seats.of(people, people == 1 ? loaded.game().board().toMove() : Mark.X));
        }
        loaded.setLevel(requireNonNullElse(level, loaded.level()));
        return loaded;
    }

    private List<String> unusedOptions(Round loaded) {
        List<String> notes = new ArrayList<>(board.unusedIn(loaded.game(), language));
        if (seed.given != null && seed.given != loaded.seed()) {
            notes.add(language.messages("cli").get("unused", "--seed"));
        }
        if (opening.given != null && opening.given != OpeningRule.of(loaded)) {
            notes.add(language.messages("cli").get("unused", "--opening-rule"));
        }
        if (first != null) {
            notes.add(language.messages("cli").get("unused", "--first"));
        }
        return notes;
    }
}
