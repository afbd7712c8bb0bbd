package tictactoe.storage.state;

import java.util.Comparator;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** What the record tells boards apart by. Small boards come first. */
public record BoardKind(Rules rules, Variant variant) {
    static final Comparator<BoardKind> ORDER = Comparator.comparingInt((BoardKind kind) -> kind.rules.cellCount())
            .thenComparingInt(kind -> kind.rules.rows())
            .thenComparingInt(kind -> kind.rules.winLength())
            .thenComparing(BoardKind::variant);

    public static BoardKind of(Game game) {
        return new BoardKind(game.rules(), game.variant());
    }
}
