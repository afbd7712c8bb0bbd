package tictactoe.app.menu;

import java.util.List;
import java.util.stream.Stream;
import tictactoe.app.Screens;
import tictactoe.app.Session;
import tictactoe.app.opening.OpeningRule;
import tictactoe.app.play.SetupCommands;
import tictactoe.game.Round;
import tictactoe.rules.Game;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** A game that the menu offers. Its name and what it is about are in the {@code menu} bundles, under its key. */
record GameKind(String key, Game empty, OpeningRule opening) {
    GameKind(String key, Game empty) {
        this(key, empty, OpeningRule.OFF);
    }

    static List<GameKind> all() {
        Rules gomoku = Rules.of(15, 15);
        Stream<GameKind> twists = Rule.all().stream()
                .filter(Rule::isTwist)
                .map(twist -> new GameKind(twist.id(), Game.start(twist.usualBoard(), twist)));
        Stream<GameKind> plain = Stream.of(
                new GameKind("classic", Game.start(Rules.of(3, 3))),
                new GameKind("four", Game.start(new Rules(6, 6, 4))),
                new GameKind("gomoku", Game.start(gomoku)),
                new GameKind("large", Game.start(Rules.of(19, 19))),
                new GameKind("standard", Game.start(gomoku, Variant.STANDARD)),
                new GameKind("swap2", Game.start(gomoku, Variant.STANDARD), OpeningRule.SWAP2),
                new GameKind("renju", Game.start(gomoku, Variant.RENJU)));
        return Stream.concat(plain, twists).toList();
    }

    /** The name and size of any game, also one that the menu does not offer. */
    static String name(Session session, Game game) {
        return new Screens(session).title(game).lines().findFirst().orElseThrow();
    }

    String label(Session session) {
        return session.messages("menu").get("kind." + key);
    }

    void start(Session session) {
        new SetupCommands(session).start(empty);
        session.round().setSwap2(opening.start());
    }

    boolean isPlayedIn(Round round) {
        Game game = round.game();
        return game.rules().equals(empty.rules())
                && game.rule().equals(empty.rule())
                && opening == OpeningRule.of(round);
    }
}
