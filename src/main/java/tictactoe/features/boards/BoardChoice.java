package tictactoe.features.boards;

import java.util.List;
import java.util.stream.Stream;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.TypedText;
import tictactoe.core.text.Words;
import tictactoe.rules.Game;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** {@code size} and {@code rule}. A rule, or the word gomoku, needs no command in front of it. */
record BoardChoice(Session session, BoardOptions options) {
    private static final Rules CLASSIC = Rules.of(3, 3);
    private static final String GOMOKU_WORD = "boards.word.five_in_a_row";

    List<Command> commands() {
        return List.of(
                Command.of("boards.command.size", Effect.SETS_UP, Argument.EXPECTED, this::size)
                        .completedBy(start -> Words.complete(
                                start, session.language(), language -> Stream.of(language.word(GOMOKU_WORD))))
                        .impliedBy(input -> input.is(GOMOKU_WORD)),
                Command.of("boards.command.rule", Effect.SETS_UP, Argument.EXPECTED, this::rule)
                        .completedBy(start -> Words.complete(
                                start,
                                session.language(),
                                language -> session.presenters().words(language, start)))
                        .impliedBy(input -> input instanceof Input.Line line
                                && session.presenters().named(line.text()).isPresent()));
    }

    /** Takes {@code N} or {@code RxC}, and then perhaps the win length. Or the word gomoku, which also ends a twist. */
    private void size(String argument) throws CommandException {
        Rule rule = game().rule();
        if (Words.is(GOMOKU_WORD, argument)) {
            start(BoardOptions.GOMOKU, rule.isTwist() ? Variant.FREESTYLE : rule);
            return;
        }
        String[] words =
                TypedText.normalize(argument).replaceAll(" *([x×*]) *", "$1").split("[ ,]+", 2);
        Rules usual = SizeParser.parse(words[0]).orElseThrow(() -> new CommandException("boards.size.which"));
        Rules size = rule.boardOf(usual.rows(), usual.columns());
        int winLength = words.length == 1
                ? size.winLength()
                : NumberParser.parse(words[1]).orElse(0);
        if (!Rules.isWinLength(winLength, size.rows(), size.columns())) {
            throw new CommandException("boards.size.win_length", size.rows(), size.columns(), size.longerSide());
        }
        Rules rules = new Rules(size.rows(), size.columns(), winLength);
        if (rule.isTwist() && !rule.fits(rules)) {
            Rules only = rule.usualBoard();
            throw new CommandException("boards.only_size", ruleWord(), only.rows(), only.columns(), only.winLength());
        }
        start(rules, rule.fits(rules) ? rule : Variant.FREESTYLE);
    }

    private void rule(String word) throws CommandException {
        Rule rule = session.presenters()
                .named(word)
                .orElseThrow(() -> new CommandException("boards.rule.which", ruleWord()))
                .rule();
        options.rule = rule;
        start(keepsTheBoard(rule) ? game().rules() : rule.usualBoard(), rule);
    }

    /** A twist brings its own board, and so do gomoku's rules, unless the player has chosen one that they fit. */
    private boolean keepsTheBoard(Rule next) {
        Rules rules = game().rules();
        if (next.isTwist() || game().rule().isTwist()) {
            return next.equals(game().rule());
        }
        return next == Variant.FREESTYLE || (next.fits(rules) && !rules.equals(CLASSIC));
    }

    private void start(Rules rules, Rule rule) {
        session.table().start(session.table().restartedOn(Game.start(rules, rule)));
    }

    private String ruleWord() {
        return session.presenters().of(game().rule()).word(session.language());
    }

    private Game game() {
        return session.table().round().game();
    }
}
