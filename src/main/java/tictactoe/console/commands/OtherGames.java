package tictactoe.console.commands;

import java.util.Optional;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.input.Words;
import tictactoe.format.NumberText;
import tictactoe.format.SizeText;
import tictactoe.format.TypedText;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.session.Action;
import tictactoe.session.Round;

/** The commands that start another kind of game. */
record OtherGames(Table table) {
    private static final Rules CLASSIC = Rules.of(3, 3);
    private static final Rules GOMOKU = Rules.of(15, 15);

    /** Takes {@code N} or {@code RxC}, and then perhaps the win length. */
    Reply size(String argument) {
        String[] words =
                TypedText.fold(argument).replaceAll(" *([x×*]) *", "$1").split("[ ,]+", 2);
        Optional<Rules> usual = SizeText.parse(words[0]);
        if (usual.isEmpty()) {
            return say("size.which");
        }
        Rules size = usual.get();
        int winLength = words.length == 1
                ? size.winLength()
                : NumberText.parse(words[1]).orElse(0);
        if (!Rules.isWinLength(winLength, size.rows(), size.columns())) {
            return say("size.win_length", size.rows(), size.columns(), size.longerSide());
        }
        Rules rules = new Rules(size.rows(), size.columns(), winLength);
        Variant variant = table.game().variant();
        return start(regular().replacedBy(Game.start(rules, variant.fits(rules) ? variant : Variant.FREESTYLE)));
    }

    /** Gomoku's rules bring gomoku's board, unless the player has chosen one that they fit. */
    Reply rule(String word) {
        Optional<Variant> named = Words.parse(Variant.values(), word);
        if (named.isEmpty()) {
            return say("rule.which", Words.of(table.game().variant(), table.language()));
        }
        Variant variant = named.get();
        Rules rules = table.game().rules();
        boolean suits = variant == Variant.FREESTYLE || (variant.fits(rules) && !rules.equals(CLASSIC));
        Reply reply = start(regular().replacedBy(Game.start(suits ? rules : GOMOKU, variant)));
        if (!reply.actions().isEmpty()) {
            table.setChosenRule(variant);
        }
        return reply;
    }

    Reply players(String argument) {
        Game empty = Game.start(table.game().rules(), table.game().variant());
        return NumberText.parse(argument)
                .filter(people -> people <= 2)
                .map(people -> start(regular().replacedBy(empty).withPeople(people)))
                .orElseGet(() -> say("players.which"));
    }

    private Round regular() {
        return table.session().regularRound();
    }

    private Reply start(Round round) {
        return table.mayDropGame() ? Reply.act(new Action.Load(round)) : Reply.NOTHING;
    }

    private Reply say(String key, Object... arguments) {
        return Reply.say(table.language().messages("commands").get(key, arguments));
    }
}
