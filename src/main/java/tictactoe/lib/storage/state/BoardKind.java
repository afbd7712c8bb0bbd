package tictactoe.lib.storage.state;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.rules.Game;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/**
 * What the record tells boards apart by. Small boards come first.
 *
 * @param rule its id, which may be that of a rule in a later release
 */
public record BoardKind(Rules rules, String rule) implements Comparable<BoardKind> {
    public static BoardKind of(Game game) {
        return new BoardKind(game.rules(), game.rule().id());
    }

    /** A game on the empty board, if its rule is one of these. */
    public Optional<Game> start(List<Rule> playable) {
        return playable.stream()
                .filter(known -> known.id().equals(rule))
                .findFirst()
                .filter(known -> known.fits(rules))
                .map(known -> Game.start(rules, known));
    }

    @Override
    public int compareTo(BoardKind other) {
        return Comparator.comparingInt((BoardKind kind) -> kind.rules.cellCount())
                .thenComparingInt(kind -> kind.rules.rows())
                .thenComparingInt(kind -> kind.rules.winLength())
                .thenComparing(BoardKind::rule)
                .compare(this, other);
    }
}
