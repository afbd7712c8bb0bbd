package tictactoe.core.game;

import java.util.List;
import tictactoe.core.text.Language;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** Takes any legal cell. The seed, the round and the position decide which. */
public record RandomPlayer() implements Player {
    @Override
    public String name(Language language) {
        return language.text("core.random");
    }

    @Override
    public int strength() {
        return 1;
    }

    @Override
    public List<Move> moves(Turn turn) {
        Board board = turn.game().board();
        return List.of(new Move.Place(pick(board, SplitMix64.forPosition(turn.seed(), turn.round(), board))));
    }

    public static Cell pick(Board board, SplitMix64 random) {
        return random.pick(board.legalCells());
    }

    @Override
    public Player substitute() {
        return this;
    }
}
