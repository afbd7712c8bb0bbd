package tictactoe.features.profile;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.core.game.Player;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.live.screen.MenuMode.Item;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.GameSetup;
import tictactoe.lib.storage.state.SolvedPuzzles;
import tictactoe.lib.storage.state.Statistics;

/** Chooses the next step from what is stored, with no search: it is on the way to the first board. */
record NextSteps(Session session, Profile profile, Statistics statistics, Optional<GameSetup> lastGame) {
    /** The menu's first item: the kind of game that was played last, and once its level is passed, the next level. */
    Optional<Item> item() {
        return game().map(game -> new Item(label(game), () -> start(session, game)));
    }

    /** The first screen's line. A streak that ends today comes first, then the ladder, the daily puzzle and the menu. */
    Optional<String> suggestion() {
        SolvedPuzzles puzzles = statistics.puzzles();
        // The date takes the time zones to load.
        boolean noDailies = puzzles.dailies().isEmpty();
        boolean dailyIsOpen = noDailies || !puzzles.dailies().contains(profile.today());
        int streak = noDailies ? 0 : puzzles.streak(profile.today());
        Optional<GameSetup> game = game();
        if (dailyIsOpen && streak > 0) {
            return Optional.of(session.text("profile.step.streak", streak + 1));
        }
        if (game.filter(next -> !next.equals(GameSetup.of(session.table().round())))
                .filter(next -> next.people() == 2 || !progress(next).isComplete())
                .isPresent()) {
            String key = session.view().style() == Style.LIVE ? "profile.step.live" : "profile.step.plain";
            return Optional.of(session.text(key, label(game.get())));
        }
        if (game.map(next -> progress(next).isComplete()).orElse(puzzles.total() > 0)) {
            return Optional.of(session.text(dailyIsOpen ? "profile.step.daily" : "profile.step.other"));
        }
        return Optional.empty();
    }

    /** A record that has no settings beside it gives its most played board. */
    private Optional<GameSetup> game() {
        Stream<GameSetup> recorded = statistics.boards().stream()
                .sorted(Comparator.comparingLong(this::gamesOn).reversed())
                .map(board -> new GameSetup(board, false, 1, Level.RANDOM.number()));
        return Stream.concat(lastGame.stream(), recorded)
                .filter(game -> game.board().start(session.presenters().rules()).isPresent())
                .findFirst()
                .map(game -> game.people() == 1 ? game.atLevel(levelAfter(game)) : game);
    }

    private int levelAfter(GameSetup game) {
        Progress progress = progress(game);
        return Math.max(game.level(), Math.min(progress.passed() + 1, progress.top()));
    }

    private long gamesOn(BoardKind board) {
        return statistics.games(board).values().stream()
                .mapToLong(games -> (long) games.won() + games.lost() + games.drawn())
                .sum();
    }

    private Progress progress(GameSetup game) {
        return new Progress(game.board(), statistics);
    }

    private String label(GameSetup game) {
        String name = new RecordReport(session.language(), session.presenters(), false).name(game.board());
        if (game.people() == 2) {
            return session.text("profile.step.friend", name);
        }
        Progress progress = progress(game);
        return progress.isComplete()
                ? session.text("profile.step.again", name, game.level())
                : session.text("profile.step.level", name, progress.task(game.level(), session.language()));
    }

    /** For a game whose rule can be played. */
    static void start(Session session, GameSetup game) {
        Round round = game.replacing(
                        session.table().round(), session.presenters().rules())
                .orElseThrow();
        Player computer = round.computer();
        session.table().start(round);
        if (!round.computer().equals(computer)) {
            // A program has taken the seat.
            session.table().setComputer(computer);
        }
    }
}
