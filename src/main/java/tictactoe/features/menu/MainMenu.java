package tictactoe.features.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.Language;
import tictactoe.features.levels.Levels;
import tictactoe.features.live.screen.MenuMode;
import tictactoe.features.live.screen.MenuMode.Item;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.profile.Autosave;
import tictactoe.features.profile.Profile;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Mark;

/** The game, the opponent, who starts, the puzzles, the language and, with a profile, the unfinished games and the record. */
record MainMenu(Session session, Optional<Profile> profile) {
    private static final int MAX_GAMES_LISTED = 20;

    /** The next step comes first, so that Enter starts it. */
    void open() {
        List<Item> items = new ArrayList<>();
        profile.flatMap(Profile::nextStep).ifPresent(items::add);
        items.add(new Item(session.text("menu.game", new Screens(session).name(round().game())), this::games));
        items.add(new Item(session.text("menu.opponent", opponent()), this::opponents));
        items.add(new Item(session.text("menu.first", player(Mark.X)), this::openers));
        items.add(new Item(session.text("menu.puzzles"), this::puzzles));
        profile.ifPresent(own -> {
            items.add(new Item(session.text("menu.unfinished"), () -> unfinished(own.games())));
            items.add(command("menu.record", "record"));
        });
        items.add(new Item(session.text("menu.language"), this::languages));
        MenuMode.open(
                session, session.text("menu.title"), items, 0, () -> new Narrator(session).showBoard(session.game()));
    }

    private void games() {
        List<GameKind> kinds = GameKind.all(session.presenters());
        List<Item> items = kinds.stream()
                .map(kind ->
                        new Item(session.text(kind.key()), () -> kind.opening().start(session.table(), kind.empty())))
                .toList();
        submenu(
                "menu.game.title",
                items,
                kinds.stream().map(kind -> kind.isPlayedIn(round())).toList().indexOf(true));
    }

    private String opponent() {
        return round().computer() instanceof LevelPlayer || round().seats().people() != 1
                ? opponent(round())
                : round().computer().name(session.language());
    }

    private String opponent(Round round) {
        int people = round.seats().people();
        return people == 1 ? level(LevelPlayer.levelOf(round)) : session.text("menu.people." + people);
    }

    private String level(Level level) {
        return session.text(
                level.hasName() ? "menu.level.named" : "menu.level",
                level.number(),
                Levels.word(level, session.language()));
    }

    private void opponents() {
        List<Item> items = new ArrayList<>();
        Stream.of(Level.values()).forEach(level -> items.add(new Item(level(level), () -> playAgainst(level))));
        items.add(command("menu.people.2", "players 2"));
        items.add(command("menu.people.0", "players 0"));
        int people = round().seats().people();
        submenu(
                "menu.opponent.title",
                items,
                people == 1 ? LevelPlayer.levelOf(round()).ordinal() : items.size() - 1 - people / 2);
    }

    /** A game against the computer that is still in play goes on at the new level. */
    private void playAgainst(Level level) {
        if (round().seats().people() != 1 || round().game().isOver()) {
            session.enter("players 1");
        }
        session.returnToPlay();
        Levels.set(session, level);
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
                        command("menu.puzzle.daily", "puzzle daily"),
                        command("menu.puzzle.defend", "puzzle defend")),
                0);
    }

    private void unfinished(Autosave games) {
        List<Item> items = games.unfinished(MAX_GAMES_LISTED).stream()
                .map(round -> new Item(
                        session.text(
                                "menu.unfinished.game",
                                new Screens(session).name(round.game()),
                                round.game().moveNumber(),
                                opponent(round)),
                        () -> games.open(round)))
                .toList();
        submenu(items.isEmpty() ? "menu.unfinished.none" : "menu.unfinished", items, 0);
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

    private Round round() {
        return session.table().round();
    }
}
