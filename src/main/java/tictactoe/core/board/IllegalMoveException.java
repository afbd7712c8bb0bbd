package tictactoe.core.board;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Illegal;

/** The first item of a move list that cannot be played. */
public final class IllegalMoveException extends Exception {
    private final TypedMoves.Item item;
    private final @Nullable Illegal reason;

    IllegalMoveException(TypedMoves.Item item, @Nullable Illegal reason) {
        super((reason == null ? "UNREADABLE" : reason) + " at move " + item.number());
        this.item = item;
        this.reason = reason;
    }

    public TypedMoves.Item item() {
        return item;
    }

    /** Empty if the item is no move at all. Never {@link Illegal#FORBIDDEN}, as such a move is played. */
    public Optional<Illegal> reason() {
        return Optional.ofNullable(reason);
    }
}
