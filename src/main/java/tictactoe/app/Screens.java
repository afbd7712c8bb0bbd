package tictactoe.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tictactoe.game.Round;
import tictactoe.game.Score;
import tictactoe.game.Seats;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.text.Messages;
import tictactoe.ui.Input;
import tictactoe.ui.Panel;
import tictactoe.ui.Screen;
import tictactoe.ui.Shortcut;

/** Puts together what the live board shows around a round: the panel, the prompt and the footer. */
public record Screens(Session session) {
    private static final int SMALLEST_GOMOKU_BOARD = 10;

    /** The round in play, with the score. */
    public Screen play() {
        Round round = session.round();
        Score score = session.score();
        Mark first = round.seats().firstPlayer();
        List<Panel.Player> players = List.of(
                player(round, first, OptionalInt.of(score.won())),
                player(round, first.opponent(), OptionalInt.of(score.lost())));
        String title = title(round.game()) + text("round", round.number());
        Panel panel = new Panel(title, players, OptionalInt.of(score.drawn()), turn(round), banner(round));
        List<Shortcut> footer = round.game().isOver()
                ? afterEnter(text("next_round"), "review", "undo", "help", "quit")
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
        return Screen.of(round.game(), session.notation(), session.language(), panel, prompt(round), footer);
    }

    /** The same footer with Esc for the menu, so that every game can be reached with no typing. */
    public List<Shortcut> withMenu(List<Shortcut> footer) {
        List<Shortcut> all = new ArrayList<>(footer);
        all.add(
                footer.get(0).input() == Input.Key.ENTER ? 1 : 0,
                new Shortcut(Input.Key.ESCAPE, commands("menu").get(0).label()));
        return all;
    }

    /** Footer entries for those of the named commands that work now. */
    public List<Shortcut> commands(String... names) {
        List<Command> working = session.commands();
        return Stream.of(names)
                .flatMap(name ->
                        working.stream().filter(command -> command.name().equals(name)))
                .map(command ->
                        Shortcut.command(command.words(session.language()).get(0)))
                .toList();
    }

    /** Enter with a label, and then the {@link #commands}. */
    public List<Shortcut> afterEnter(String label, String... names) {
        return Stream.concat(Stream.of(new Shortcut(Input.Key.ENTER, label)), commands(names).stream())
                .toList();
    }

    private String prompt(Round round) {
        Messages messages = session.messages("game");
        if (round.game().isOver()) {
            return messages.get("prompt.over");
        }
        if (round.seats().people() == 0) {
            return "";
        }
        return messages.get(
                round.seats().people() == 2 ? "prompt.mark" : "prompt.you",
                round.game().board().toMove(),
                messages.get("prompt." + session.moveForm()));
    }

    public String title(Game game) {
        Rules rules = game.rules();
        String kind = rules.longerSide() >= SMALLEST_GOMOKU_BOARD ? "gomoku" : "tic_tac_toe";
        return session.messages("panel")
                .get("title." + game.rule().id(), text(kind), rules.rows(), rules.columns(), rules.winLength());
    }

    private Panel.Player player(Round round, Mark mark, OptionalInt points) {
        return new Panel.Player(mark, name(round, mark), points);
    }

    private String name(Round round, Mark mark) {
        if (round.seats().isComputer(mark)) {
            return round.equals(session.round())
                    ? text("computer.named", new Narrator(session).computerName())
                    : text("computer");
        }
        return round.seats().people() == 1 ? text("you") : new Narrator(session).name(mark);
    }

    private String turn(Round round) {
        boolean yours = round.seats().people() == 1 && !round.computerToMove();
        return text(yours ? "turn.you" : "turn.mark", round.game().board().toMove());
    }

    private Optional<String> banner(Round round) {
        Outcome outcome = round.game().outcome();
        if (outcome == Outcome.DRAW) {
            return Optional.of(text("banner.draw"));
        }
        return outcome.winner().map(mark -> {
            Seats seats = round.lineup().seats();
            boolean named = seats.people() == 2 && seats.equals(round.seats());
            return seats.people() != 1
                    ? text("banner.named", named ? name(round, mark) : mark)
                    : text(seats.isComputer(mark) ? "banner.computer" : "banner.you");
        });
    }

    /** From the bundle of the panel and the footer. */
    public String text(String key, Object... arguments) {
        return session.messages("panel").get(key, arguments);
    }
}
