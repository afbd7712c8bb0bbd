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
        return game.ending()
                .<Move>map(ending -> new End(ending, game.outcome()))
                .or(() -> game.lastMove().map(Place::new))
                .orElseGet(Pass::new);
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
    record End(Game.Ending ending, Outcome outcome) implements Move {
        public static final End AGREEMENT = new End(Game.Ending.AGREEMENT, Outcome.DRAW);

        public static End lossOnTime(Mark loser) {
            return new End(Game.Ending.TIME, Outcome.winFor(loser.opponent()));
        }

        public static End resignation(Mark loser) {
            return new End(Game.Ending.RESIGNATION, Outcome.winFor(loser.opponent()));
        }

        @Override
        public Game playOn(Game game) {
            return switch (ending) {
                case RESIGNATION -> game.resign(outcome.winner().orElseThrow().opponent());
                case TIME -> game.loseOnTime(outcome.winner().orElseThrow().opponent());
                case PASSES -> game.drawByPassing();
                case AGREEMENT -> game.drawByAgreement();
            };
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
