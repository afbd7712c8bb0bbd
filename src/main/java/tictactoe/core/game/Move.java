package tictactoe.core.game;

import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** What leads from one node of a {@link GameTree} to the next. */
public sealed interface Move {
    /** Throws IllegalArgumentException if the move cannot be made in that game. */
    Game playOn(Game game);

    /** A cell, or {@link Cell#PASS} as a pass that ends nothing. */
    static Move of(Cell move) {
        return move.isPass() ? new Pass() : new Place(move);
    }

    /** What a player's cell or {@link Cell#PASS} is in a game, where a pass may end it. */
    static Move in(Game game, Cell move) {
        return move.isPass() ? last(game.after(move)) : new Place(move);
    }

    /** The move that led to a game, which must not be at its origin. */
    static Move last(Game game) {
        return game.resigned()
                .<Move>map(End::resignation)
                .or(() -> game.lastMove().map(Place::new))
                .orElse(game.isDrawnByPassing() ? new End(Result.Reason.PASSES, Outcome.DRAW) : new Pass());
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

    /** Ends the game where it stands, with no new position. */
    record End(Result.Reason reason, Outcome outcome) implements Move {
        public static End resignation(Mark loser) {
            return new End(Result.Reason.RESIGNATION, Outcome.winFor(loser.opponent()));
        }

        @Override
        public Game playOn(Game game) {
            return outcome.winner()
                    .map(winner -> game.resign(winner.opponent()))
                    .orElseGet(game::drawByPassing);
        }
    }

    /** A feature's own kind of step, which leaves the board as it is. Its {@link TurnOrder} says what it means. */
    non-sealed interface Step extends Move {
        /** What a player types for it. */
        String id();

        @Override
        default Game playOn(Game game) {
            return game;
        }
    }
}
