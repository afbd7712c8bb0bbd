package tictactoe.session;

import tictactoe.engine.Level;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** A game with all that decides how it goes on; this is what a save file keeps. Rounds count from 1. */
public record Round(Game game, long seed, int number, Level level, Seating seating) {
    public Round with(Game next) {
        return new Round(next, seed, number, level, seating);
    }

    public Round with(Level next) {
        return new Round(game, seed, number, next, seating);
    }

    public Round with(Seating next) {
        return new Round(game, seed, number, level, next);
    }

    /** Someone who is newly alone against the computer takes the side to move. */
    public Round withPeople(int people) {
        return people == seating.people()
                ? this
                : with(Seating.of(people, game.board().toMove()));
    }

    Round next() {
        return new Round(Game.start(game.rules(), game.variant()), seed, nextNumber(), level, seating.next());
    }

    /** Another kind of game, which a person opens. A round in which nobody has moved passes its number on. */
    public Round replacedBy(Game start) {
        int next = game.previous().isEmpty() ? number : nextNumber();
        return new Round(start, seed, next, level, Seating.of(seating.people(), Mark.X));
    }

    private int nextNumber() {
        return number % Integer.MAX_VALUE + 1;
    }

    public boolean computerToMove() {
        return !game.isOver() && seating.isComputer(game.board().toMove());
    }
}
