package tictactoe.features.menu;

import java.util.List;
import java.util.stream.Stream;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.game.Round;
import tictactoe.features.boards.BoardOptions;
import tictactoe.features.swap2.OpeningRule;
import tictactoe.rules.Game;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** A game that the menu offers, and the key of its line there. */
record GameKind(String key, Game empty, OpeningRule opening) {
    /** They share one entry in the list of games. */
    static final List<GameKind> GOMOKU = List.of(
            new GameKind("menu.kind.gomoku", Game.start(BoardOptions.GOMOKU)),
            new GameKind("menu.kind.large", Game.start(Rules.of(19, 19))),
            new GameKind("menu.kind.standard", Game.start(BoardOptions.GOMOKU, Variant.STANDARD)),
            new GameKind("menu.kind.swap2", Game.start(BoardOptions.GOMOKU, Variant.STANDARD), OpeningRule.SWAP2),
            new GameKind("menu.kind.renju", Game.start(BoardOptions.GOMOKU, Variant.RENJU)));

    GameKind(String key, Game empty) {
        this(key, empty, OpeningRule.OFF);
    }

    static List<GameKind> allButGomoku(RulePresenters presenters) {
        Stream<GameKind> twists = presenters.rules().stream()
                .filter(Rule::isTwist)
                .map(twist -> new GameKind(presenters.of(twist).key("menu"), Game.start(twist.usualBoard(), twist)));
        Stream<GameKind> plain = Stream.of(
                new GameKind("menu.kind.classic", Game.start(Rules.of(3, 3))),
                new GameKind("menu.kind.big", Game.start(new Rules(6, 6, 4))));
        return Stream.concat(plain, twists).toList();
    }

    boolean isPlayedIn(Round round) {
        Game game = round.game();
        return game.rules().equals(empty.rules())
                && game.rule().equals(empty.rule())
                && opening == OpeningRule.of(round);
    }
}
