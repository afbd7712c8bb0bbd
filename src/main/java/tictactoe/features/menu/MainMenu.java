package tictactoe.features.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.Language;
import tictactoe.features.levels.Levels;
import tictactoe.features.live.screen.MenuMode;
import tictactoe.features.live.screen.MenuMode.Item;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.profile.Profile;
import tictactoe.features.profile.ProfileFeature;
import tictactoe.features.profile.Progress;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Statistics;
import tictactoe.rules.Mark;

/** The menu and its lists. An item has the same number for everyone, always: one that may be missing comes last. */
final class MainMenu {
    /** The index of gomoku's entry in the list of games, between plain tic-tac-toe and the twists. */
    private static final int GOMOKU_PLACE = 2;

    /** How many people play with each of the first items in the list of opponents. */
    private static final List<Integer> PEOPLE = List.of(1, 2, 0);

    private final Session session;
    private final ProfileFeature profiles;

    /** The index of the item that was chosen last, where the cursor stands on the way back. */
    private int chosen;

    MainMenu(Session session, ProfileFeature profiles) {
        this.session = session;
        this.profiles = profiles;
    }

    void open() {
        String daily = session.text(isDailySolved() ? "menu.puzzles.solved" : "menu.puzzles");
        List<Item> items = List.of(
                play(),
                new Item(session.text("menu.game", gameName()), this::games),
                new Item(level("menu.current_level", LevelPlayer.levelOf(round())), this::levels),
                new Item(session.text("menu.opponent", opponent()), this::opponents),
                new Item(session.text("menu.first", player(Mark.X)), this::openers),
                new Item(daily, this::puzzles),
                new Item(session.text("menu.own_games"), () -> profiles.listGames(session, this::open)),
                command("menu.record", "record"),
                new Item(session.text("menu.language"), this::languages));
        List<Item> remembering = items.stream()
                .map(item -> new Item(item.label(), () -> {
                    chosen = items.indexOf(item);
                    item.action().run();
                }))
                .toList();
        MenuMode.open(
                session,
                session.text("menu.title"),
                remembering,
                chosen,
                () -> new Narrator(session).showBoard(session.game()));
    }

    /** Enter chooses it, so it never leaves a game that is under way, or a guest. */
    private Item play() {
        boolean underWay = (round().isBegun() && !round().game().isOver()) || session.hasRemoteOpponent();
        return profile()
                .filter(own -> !underWay)
                .flatMap(Profile::nextGame)
                .orElseGet(() -> new Item(session.text("menu.play", gameName()), this::playOn));
    }

    private void playOn() {
        session.returnToPlay();
        if (round().game().isOver()) {
            session.enter("new");
        } else {
            new Narrator(session).showBoard(session.game());
        }
    }

    private void games() {
        List<GameKind> kinds = GameKind.allButGomoku(session.presenters());
        List<Item> items = new ArrayList<>(items(kinds));
        items.add(GOMOKU_PLACE, new Item(session.text("menu.gomoku"), this::gomoku));
        int played = played(kinds);
        int selected = played(GameKind.GOMOKU) >= 0 ? GOMOKU_PLACE : played < GOMOKU_PLACE ? played : played + 1;
        submenu("menu.game.title", items, selected);
    }

    private void gomoku() {
        MenuMode.open(
                session,
                session.text("menu.gomoku.title"),
                items(GameKind.GOMOKU),
                played(GameKind.GOMOKU),
                this::games);
    }

    /** A game is ticked once all of its levels are passed. */
    private List<Item> items(List<GameKind> kinds) {
        Statistics statistics = statistics();
        return kinds.stream()
                .map(kind -> new Item(
                        ticked(
                                session.text(kind.key()),
                                new Progress(BoardKind.of(kind.empty()), statistics).isComplete()),
                        () -> kind.opening().start(session.table(), kind.empty())))
                .toList();
    }

    /** The index of the one in play, or -1. */
    private int played(List<GameKind> kinds) {
        return kinds.stream().map(kind -> kind.isPlayedIn(round())).toList().indexOf(true);
    }

    private void levels() {
        BoardKind board = BoardKind.of(round().game());
        profile()
                .ifPresentOrElse(
                        own -> own.ladders().withProgress(board, this::levels),
                        () -> levels(new Progress(board, statistics())));
    }

    /** The list holds nothing else, so that an item's number is its level's. */
    private void levels(Progress progress) {
        List<Item> items = IntStream.rangeClosed(1, progress.lastDistinct())
                .mapToObj(Level::of)
                .map(level -> new Item(
                        ticked(level("menu.level", level), level.number() <= progress.passed()),
                        () -> playAgainst(level)))
                .toList();
        submenu("menu.level.title", items, Math.min(LevelPlayer.levelOf(round()).ordinal(), items.size() - 1));
    }

    private String level(String key, Level level) {
        return session.text(
                level.hasName() ? key + ".named" : key, level.number(), Levels.word(level, session.language()));
    }

    /** A game against the computer that is still in play goes on at the new level. */
    private void playAgainst(Level level) {
        if (!session.hasRemoteOpponent()
                && (round().seats().people() != 1 || round().game().isOver())) {
            session.enter("players 1");
        }
        session.returnToPlay();
        session.enter("level " + level.number());
    }

    private String opponent() {
        int people = round().seats().people();
        return people == 1 && !(round().computer() instanceof LevelPlayer)
                ? round().computer().name(session.language())
                : session.text(session.hasRemoteOpponent() ? "menu.host" : "menu.people." + people);
    }

    private void opponents() {
        List<Item> items = new ArrayList<>();
        PEOPLE.forEach(people -> items.add(command("menu.people." + people, "players " + people)));
        session.modes().command("host").map(Command::name).ifPresent(host -> items.add(command("menu.host", host)));
        submenu("menu.opponent.title", items, PEOPLE.indexOf(round().seats().people()));
    }

    private String player(Mark mark) {
        Seats seats = round().seats();
        return seats.people() == 2
                ? new Narrator(session).name(mark)
                : session.text(seats.isComputer(mark) ? "menu.computer" : "menu.you");
    }

    /** X always opens, so this says who has X. */
    private void openers() {
        Round round = round();
        Seats seats = round.seats().people() == 0 ? Seats.of(1, Mark.O) : round.seats();
        Mark first = seats.firstPlayer();
        List<Item> items = Stream.of(first, first.opponent())
                .map(mark -> new Item(
                        seats.people() == 2 ? player(mark) : session.text(mark == first ? "menu.you" : "menu.computer"),
                        () -> session.table()
                                .start(round.replacement(round.emptyGame(), mark == Mark.X ? seats : seats.swapped()))))
                .toList();
        submenu("menu.first.title", items, first == Mark.X ? 0 : 1);
    }

    private void puzzles() {
        submenu(
                "menu.puzzles",
                List.of(
                        command("menu.puzzle", "puzzle"),
                        command(isDailySolved() ? "menu.puzzle.daily.solved" : "menu.puzzle.daily", "puzzle daily"),
                        command("menu.puzzle.defend", "puzzle defend")),
                0);
    }

    private boolean isDailySolved() {
        return statistics().puzzles().dailies().contains(profiles.today().get());
    }

    /** Each language is named in itself. */
    private void languages() {
        List<Item> items = Stream.of(Language.values())
                .map(language -> new Item(language.text("menu.language.own"), () -> session.enter("lang " + language)))
                .toList();
        submenu("menu.language", items, session.language().ordinal());
    }

    private void submenu(String titleKey, List<Item> items, int selected) {
        MenuMode.open(session, session.text(titleKey), items, selected, this::open);
    }

    private Item command(String key, String line) {
        return new Item(session.text(key), () -> session.enter(line));
    }

    private String ticked(String label, boolean passed) {
        return passed ? session.text("menu.passed", label) : label;
    }

    private String gameName() {
        return new Screens(session).name(round().game());
    }

    private Optional<Profile> profile() {
        return profiles.of(session);
    }

    /** Empty for a pipe. */
    private Statistics statistics() {
        return profile().flatMap(Profile::read).orElseGet(Statistics::new);
    }

    private Round round() {
        return session.table().round();
    }
}
