package tictactoe.app.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.app.menu.MenuMode.Item;
import tictactoe.app.play.SetupCommands;
import tictactoe.app.profile.Autosave;
import tictactoe.app.profile.Profile;
import tictactoe.engine.Level;
import tictactoe.game.Player;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.text.Language;

/** {@code menu}: the game, the opponent, who starts, the language, the unfinished games and the puzzles. */
public record MenuCommand(Session session, Profile profile, Autosave autosave) implements Feature {
    private static final int MAX_GAMES_LISTED = 20;

    @Override
    public List<Command> commands() {
        return List.of(Command.of("menu", this::open));
    }

    /** The next step comes first, so that Enter starts it. */
    private void open() {
        List<Item> items = new ArrayList<>();
        profile.nextStep().ifPresent(step -> items.add(new Item(step.label(), step.start())));
        items.add(new Item(text("game", GameKind.name(session, session.round().game())), this::games));
        items.add(new Item(text("opponent", opponent()), this::opponents));
        items.add(new Item(text("first", player(Mark.X)), this::openers));
        items.add(new Item(text("puzzles"), this::puzzles));
        if (session.view().isTerminal()) {
            items.add(new Item(text("unfinished"), this::unfinished));
            items.add(command("record", "record"));
        }
        items.add(new Item(text("language"), this::languages));
        MenuMode.open(session, text("title"), items, 0, () -> new Narrator(session).showBoard(session.game()));
    }

    private void games() {
        List<GameKind> kinds = GameKind.all();
        List<Item> items = kinds.stream()
                .map(kind -> new Item(kind.label(session), () -> kind.start(session)))
                .toList();
        int current = kinds.stream()
                .map(kind -> kind.isPlayedIn(session.round()))
                .toList()
                .indexOf(true);
        submenu("game.title", items, current);
    }

    private String opponent() {
        int people = session.round().seats().people();
        return people == 1
                ? session.program()
                        .map(Player::name)
                        .orElse(level(session.round().level()))
                : text("people." + people);
    }

    private String level(Level level) {
        return level.hasName()
                ? text("level.named", level.number(), Words.of(level, session.language()))
                : text("level", level.number());
    }

    private void opponents() {
        List<Item> items = new ArrayList<>();
        Stream.of(Level.values()).forEach(level -> items.add(new Item(level(level), () -> playAgainst(level))));
        items.add(command("people.2", "players 2"));
        items.add(command("people.0", "players 0"));
        int people = session.round().seats().people();
        submenu(
                "opponent.title",
                items,
                people == 1 ? session.round().level().ordinal() : items.size() - 1 - people / 2);
    }

    /** A game against the computer that is still in play goes on at the new level. */
    private void playAgainst(Level level) {
        if (session.round().seats().people() != 1 || session.round().game().isOver()) {
            session.enter("players 1");
        }
        session.returnToPlay();
        new SetupCommands(session).setLevel(level);
    }

    private String player(Mark mark) {
        Seats seats = session.round().seats();
        return seats.people() == 2
                ? new Narrator(session).name(mark)
                : text(seats.isComputer(mark) ? "computer" : "you");
    }

    /** X always opens, so this says who has X. */
    private void openers() {
        Round round = session.round();
        Game empty = Game.start(round.game().rules(), round.game().rule());
        Seats seats = round.seats().people() == 0 ? Seats.of(1, Mark.O) : round.seats();
        Mark first = seats.firstPlayer();
        List<Item> items = Stream.of(first, first.opponent())
                .map(mark -> new Item(
                        seats.people() == 2 ? player(mark) : text(mark == first ? "you" : "computer"),
                        () -> session.start(round.replacement(empty, mark == Mark.X ? seats : seats.swapped()))))
                .toList();
        submenu("first.title", items, first == Mark.X ? 0 : 1);
    }

    private void puzzles() {
        submenu(
                "puzzles",
                List.of(
                        command("puzzle", "puzzle"),
                        command("puzzle.daily", "puzzle daily"),
                        command("puzzle.defend", "puzzle defend")),
                0);
    }

    private void unfinished() {
        List<Item> items = autosave.unfinished(MAX_GAMES_LISTED).stream()
                .map(round -> new Item(
                        text(
                                "unfinished.game",
                                GameKind.name(session, round.game()),
                                round.game().moveNumber(),
                                round.seats().people() == 1
                                        ? level(round.level())
                                        : text("people." + round.seats().people())),
                        () -> autosave.open(round)))
                .toList();
        submenu(items.isEmpty() ? "unfinished.none" : "unfinished", items, 0);
    }

    /** Each language is named in itself. */
    private void languages() {
        List<Item> items = Stream.of(Language.values())
                .map(language -> new Item(
                        language.messages("menu").get("language.own"), () -> session.enter("lang " + language)))
                .toList();
        submenu("language", items, session.language().ordinal());
    }

    private void submenu(String title, List<Item> items, int selected) {
        MenuMode.open(session, text(title), items, selected, this::open);
    }

    private Item command(String key, String line) {
        return new Item(text(key), () -> session.enter(line));
    }

    private String text(String key, Object... arguments) {
        return session.messages("menu").get(key, arguments);
    }
}
