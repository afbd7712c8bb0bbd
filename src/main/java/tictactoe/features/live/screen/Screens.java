package tictactoe.features.live.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.game.Round;
import tictactoe.core.game.Score;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.Language;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Puts together what the live board shows around a round: the panel, the prompt and the footer. */
public record Screens(Session session) {
    private static final int SMALLEST_GOMOKU_BOARD = 10;

    public Screen of(Mode mode) {
        return mode instanceof LiveMode live ? live.screen() : play();
    }

    /** The round in play, with the score. */
    private Screen play() {
        Round round = session.table().round();
        Score score = session.table().score();
        Mark first = seats(round).firstPlayer();
        List<Panel.Player> players = List.of(
                player(round, first, OptionalInt.of(score.won())),
                player(round, first.opponent(), OptionalInt.of(score.lost())));
        String title = title(round.game()) + session.text("live.round", round.number());
        Panel panel = new Panel(title, players, OptionalInt.of(score.drawn()), turn(round), banner(round));
        List<Shortcut> footer = round.game().isOver()
                ? afterEnter(session.text("live.next_round"), "review", "undo", "save", "help", "quit")
                : commands("help", "hint", "undo", "new", "quit");
        return of(round, panel, withMenu(footer));
    }

    /** A round that has a task, and no score. */
    public Panel taskPanel(Round round, String task) {
        Mark first = round.seats().firstPlayer();
        List<Panel.Player> players = List.of(
                player(round, first, OptionalInt.empty()), player(round, first.opponent(), OptionalInt.empty()));
        return new Panel(title(round.game()), players, OptionalInt.empty(), task, Optional.empty());
    }

    public Screen of(Round round, Panel panel, List<Shortcut> footer) {
        Screen screen = Screen.of(
                round.game(),
                session.presenters().of(round.game().rule()),
                session.notation(),
                session.language(),
                panel,
                round.game().isOver() ? promptAfterResult() : new Narrator(session).prompt(round),
                footer);
        return session.plays(round.seats(), round.game().board().toMove()) ? screen : screen.inOthersTurn();
    }

    /** On the live board, the footer names the commands. */
    public String promptAfterResult() {
        return session.view().style() == Style.LIVE
                ? session.text("live.prompt.over")
                : new Narrator(session).promptAfterResult();
    }

    /** The same footer with Esc for the menu, so that every game can be reached with no typing. */
    public List<Shortcut> withMenu(List<Shortcut> footer) {
        List<Shortcut> all = new ArrayList<>(footer);
        commands("menu")
                .forEach(menu -> all.add(
                        footer.get(0).input() == Input.Key.ENTER ? 1 : 0,
                        new Shortcut(Input.Key.ESCAPE, menu.label())));
        return all;
    }

    /** Footer entries for those of the named commands that work now. */
    public List<Shortcut> commands(String... names) {
        List<Command> working = session.modes().commands();
        return Stream.of(names)
                .flatMap(name ->
                        working.stream().filter(command -> command.name().equals(name)))
                .map(command -> Shortcut.command(command.word(session.language())))
                .toList();
    }

    /** Enter with a label, and then the {@link #commands}. */
    public List<Shortcut> afterEnter(String label, String... names) {
        return Stream.concat(Stream.of(new Shortcut(Input.Key.ENTER, label)), commands(names).stream())
                .toList();
    }

    /** The name and the size of any game. */
    public String name(Game game) {
        return title(game).lines().findFirst().orElseThrow();
    }

    private String title(Game game) {
        return title(game, session.presenters(), session.language());
    }

    /** Two lines: the name and the size, and what wins. */
    public static String title(Game game, RulePresenters presenters, Language language) {
        Rules rules = game.rules();
        String kind = rules.longerSide() >= SMALLEST_GOMOKU_BOARD ? "live.gomoku" : "live.tic_tac_toe";
        return language.text(
                presenters.of(game.rule()).titleKey(rules),
                language.text(kind),
                rules.rows(),
                rules.columns(),
                rules.winLength());
    }

    private Panel.Player player(Round round, Mark mark, OptionalInt points) {
        return new Panel.Player(mark, name(round, mark), points);
    }

    private String name(Round round, Mark mark) {
        if (seats(round).isComputer(mark)) {
            boolean playedAsAnother = round.game().isOver()
                    && round.lineup().strength() != round.computer().strength();
            return round.equals(session.table().round()) && !playedAsAnother
                    ? session.text("live.computer.named", round.computer().name(session.language()))
                    : session.text("live.computer");
        }
        return seats(round).people() == 1 ? session.text("live.you") : new Narrator(session).name(seats(round), mark);
    }

    /** A finished game stays with those who played it, whatever has been set for the next. */
    private static Seats seats(Round round) {
        return round.game().isOver() ? round.lineup().seats() : round.seats();
    }

    private String turn(Round round) {
        boolean yours = round.seats().people() == 1 && !round.computerToMove();
        return session.text(
                yours ? "live.turn.you" : "live.turn.mark", round.game().board().toMove());
    }

    private Optional<String> banner(Round round) {
        Outcome outcome = round.game().outcome();
        if (outcome == Outcome.DRAW) {
            return Optional.of(session.text("live.banner.draw"));
        }
        return outcome.winner().map(mark -> {
            Seats seats = seats(round);
            return seats.people() != 1
                    ? session.text("live.banner.named", seats.people() == 2 ? name(round, mark) : mark)
                    : session.text(seats.isComputer(mark) ? "live.banner.computer" : "live.banner.you");
        });
    }
}
