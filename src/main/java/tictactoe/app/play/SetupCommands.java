package tictactoe.app.play;

import java.util.List;
import java.util.Optional;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.engine.Level;
import tictactoe.format.Notation;
import tictactoe.format.NumberText;
import tictactoe.format.SizeText;
import tictactoe.format.TypedText;
import tictactoe.game.Seats;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.text.Language;

/** The commands that choose the level, the board, the players, the rule, the notation and the language. */
public record SetupCommands(Session session) implements Feature {
    private static final Rules CLASSIC = Rules.of(3, 3);

    @Override
    public List<Command> commands() {
        return List.of(
                choosing("level", Level.values(), this::level),
                Command.of("size", Command.Argument.EXPECTED, this::size),
                Command.of("players", Command.Argument.EXPECTED, this::players),
                Command.of("rule", Command.Argument.EXPECTED, this::rule)
                        .completedBy(start -> Words.complete(start, session.language(), Words::rules)),
                choosing("notation", Notation.values(), this::notation),
                choosing("lang", Language.values(), this::language));
    }

    private Command choosing(String name, Enum<?>[] choices, Command.Handler handler) {
        return Command.of(name, Command.Argument.EXPECTED, handler)
                .completedBy(start -> Words.complete(start, session.language(), choices));
    }

    private void level(String typed) {
        String word = NumberText.parse(typed).map(String::valueOf).orElse(typed);
        Words.parse(Level.values(), word)
                .ifPresentOrElse(
                        this::setLevel,
                        () -> say("level.which", word(session.round().level())));
    }

    /** This also ends a program that was playing in the level's place. */
    public void setLevel(Level level) {
        session.setProgram(null);
        session.round().setLevel(level);
        new Narrator(session).sayHeading();
        say("level.set", word(level));
    }

    /** Takes {@code N} or {@code RxC}, and then perhaps the win length. Or the word gomoku, which also ends a twist. */
    private void size(String argument) {
        if (Words.is("five_in_a_row", argument)) {
            start(Game.start(Rules.of(15, 15), game().rule().isTwist() ? Variant.FREESTYLE : game().rule()));
            return;
        }
        String[] words =
                TypedText.fold(argument).replaceAll(" *([x×*]) *", "$1").split("[ ,]+", 2);
        Optional<Rules> usual = SizeText.parse(words[0]);
        if (usual.isEmpty()) {
            say("size.which");
            return;
        }
        Rule rule = game().rule();
        Rules size = rule.boardOf(usual.get().rows(), usual.get().columns());
        int winLength = words.length == 1
                ? size.winLength()
                : NumberText.parse(words[1]).orElse(0);
        if (!Rules.isWinLength(winLength, size.rows(), size.columns())) {
            say("size.win_length", size.rows(), size.columns(), size.longerSide());
            return;
        }
        Rules rules = new Rules(size.rows(), size.columns(), winLength);
        if (rule.isTwist() && !rule.fits(rules)) {
            Rules only = rule.usualBoard();
            session.say(session.messages("twists")
                    .get(
                            "only_size",
                            Words.ofRule(rule, session.language()),
                            only.rows(),
                            only.columns(),
                            only.winLength()));
            return;
        }
        start(Game.start(rules, rule.fits(rules) ? rule : Variant.FREESTYLE));
    }

    private void rule(String word) {
        Optional<Rule> named = Words.rule(word);
        if (named.isEmpty()) {
            say("rule.which", Words.ofRule(game().rule(), session.language()));
            return;
        }
        Rule rule = named.get();
        session.setChosenRule(rule);
        start(Game.start(keepsTheBoard(rule) ? game().rules() : rule.usualBoard(), rule));
    }

    /** A twist brings its own board, and so do gomoku's rules, unless the player has chosen one that they fit. */
    private boolean keepsTheBoard(Rule next) {
        Rules rules = game().rules();
        if (next.isTwist() || game().rule().isTwist()) {
            return next.equals(game().rule());
        }
        return next == Variant.FREESTYLE || (next.fits(rules) && !rules.equals(CLASSIC));
    }

    private void players(String argument) {
        Game empty = Game.start(game().rules(), game().rule());
        NumberText.parse(argument)
                .filter(people -> people <= 2)
                .ifPresentOrElse(people -> start(empty, people), () -> say("players.which"));
    }

    /** Another kind of game for the same players. */
    public void start(Game empty) {
        start(empty, people());
    }

    private void start(Game empty, int people) {
        Seats seats = session.round().seats();
        Seats same = seats.firstPlayer() == Mark.X ? seats : seats.swapped();
        session.start(session.round().replacement(empty, people == seats.people() ? same : Seats.of(people, Mark.X)));
    }

    private void notation(String word) {
        Optional<Notation> notation = Words.parse(Notation.values(), word);
        if (notation.isEmpty()) {
            say("notation.which", word(session.notation()));
            return;
        }
        if (game().rule().isTwist() && notation.get() != Notation.ROWS) {
            session.say(session.messages("twists").get("only_rows"));
            return;
        }
        session.setNotation(notation.get());
        say(
                "notation." + notation.get().id(),
                session.labels().cell(game().rules().centre()));
        new Narrator(session).showBoard(session.game());
    }

    private void language(String word) {
        Optional<Language> language = Words.parse(Language.values(), word);
        language.ifPresent(session::setLanguage);
        say(language.isPresent() ? "lang.set" : "lang.which");
    }

    private Game game() {
        return session.round().game();
    }

    private int people() {
        return session.round().seats().people();
    }

    private String word(Enum<?> meaning) {
        return Words.of(meaning, session.language());
    }

    private void say(String key, Object... arguments) {
        session.say(session.messages("setup").get(key, arguments));
    }
}
