package tictactoe.game;

import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** What leads from one position of a {@link GameTree} to the next. */
public sealed interface Move {
    /** Throws IllegalArgumentException if the move cannot be made in that game. */
    Game playOn(Game game);

    /** Whether it ends the game where it stands, with no new position. */
    default boolean isEnding() {
        return this instanceof Resign || this instanceof DrawByPassing;
    }

    /** A cell, or {@link Cell#PASS} as a pass that ends nothing. */
    static Move of(Cell move) {
        return move.isPass() ? new Pass() : new Place(move);
    }

    /** The move that led to a game, which must not be at its origin. */
    static Move last(Game game) {
        return game.resigned()
                .<Move>map(Resign::new)
                .or(() -> game.lastMove().map(Place::new))
                .orElse(game.isDrawnByPassing() ? new DrawByPassing() : new Pass());
    }

    record Place(Cell cell) implements Move {
        @Override
        public Game playOn(Game game) {
            return game.play(cell);
        }
    }

    record Pass() implements Move {
        @Override
        public Game playOn(Game game) {
            return game.pass();
        }
    }

    record Resign(Mark loser) implements Move {
        @Override
        public Game playOn(Game game) {
            return game.resign(loser);
        }
    }

    record DrawByPassing() implements Move {
        @Override
        public Game playOn(Game game) {
            return game.drawByPassing();
        }
    }
}
