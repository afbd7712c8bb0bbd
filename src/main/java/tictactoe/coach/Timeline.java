package tictactoe.coach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import tictactoe.coach.Review.Standing;
import tictactoe.engine.Appraiser;
import tictactoe.engine.Look;
import tictactoe.engine.core.Proof;
import tictactoe.engine.exact.ExactProver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** What is known of each position of a game. Position N is the one after move N, and 0 is the origin. */
final class Timeline {
    private final Appraiser appraiser;
    private final Game whole;
    private final List<Game> games = new ArrayList<>();
    private final Map<Integer, Proof> proofs = new HashMap<>();
    private final double[] chancesOfX;

    /** Takes a first look at every position. It goes backwards, as later proofs help to find earlier ones. */
    Timeline(Appraiser appraiser, Game game, IntConsumer progress) {
        this.appraiser = appraiser;
        whole = game;
        games.add(Game.from(game.origin()));
        games.addAll(game.turns());
        chancesOfX = new double[games.size()];
        for (int number = moves(); number >= 0; number--) {
            if (!standing(number).proved() && !inherit(number)) {
                glanceAt(number);
            }
            if (number < moves()) {
                progress.accept(moves() - number);
            }
        }
    }

    /** A move that leads to a proved win is a proof itself. */
    private boolean inherit(int number) {
        Mark mover = board(number).toMove();
        if (number < moves() && standing(number + 1).isWonBy(mover)) {
            played(number + 1).ifPresent(move -> proofs.put(number, new Proof(Outcome.winFor(mover), move)));
        }
        return proofs.containsKey(number);
    }

    private void glanceAt(int number) {
        boolean promising = ExactProver.fits(board(number));
        if (!prove(number, promising ? Look.CAREFUL : Look.PEEK)
                && Math.abs(estimate(number, Look.GLANCE) - 0.5) > Appraiser.SUREST - 0.51
                && !promising) {
            prove(number, Look.CAREFUL);
        }
    }

    /** Returns the chance of the side to move. */
    double estimate(int number, Look look) {
        return note(number, appraiser.guess(board(number), look).chance());
    }

    double note(int number, double chance) {
        chancesOfX[number] = board(number).toMove() == Mark.X ? chance : 1 - chance;
        return chance;
    }

    /** Returns whether the position is now proved. */
    boolean prove(int number, Look look) {
        if (!standing(number).proved()) {
            appraiser.prove(board(number), look).ifPresent(proof -> {
                proofs.put(number, proof);
                // The proof may cover the move that was played, and then the tables have the next position too.
                if (number < moves()) {
                    prove(number + 1, Look.PEEK);
                }
                if (number > 0) {
                    inherit(number - 1);
                }
            });
        }
        return standing(number).proved();
    }

    Optional<Proof> proof(int number) {
        return Optional.ofNullable(proofs.get(number));
    }

    Standing standing(int number) {
        Outcome outcome = proof(number).map(Proof::outcome).orElse(board(number).outcome());
        return outcome.isOver()
                ? new Standing(Appraiser.shareOf(Mark.X, outcome), true)
                : new Standing(chancesOfX[number], false);
    }

    List<Standing> standings() {
        return IntStream.rangeClosed(0, moves()).mapToObj(this::standing).toList();
    }

    /** The chance that move N's player had before it. */
    double chanceBefore(int number) {
        return standing(number - 1).chanceOf(mover(number));
    }

    double chanceAfter(int number) {
        return standing(number).chanceOf(mover(number));
    }

    /** Who has lost, or in an unfinished game is proved to lose. */
    Optional<Mark> loser() {
        Outcome outcome = proof(moves())
                .filter(proof -> !whole.isOver())
                .map(Proof::outcome)
                .orElse(whole.outcome());
        return outcome.winner().map(Mark::opponent);
    }

    int moves() {
        return games.size() - 1;
    }

    Game game(int number) {
        return games.get(number);
    }

    Board board(int number) {
        return game(number).board();
    }

    Mark mover(int number) {
        return board(number - 1).toMove();
    }

    /** Empty for a pass. */
    Optional<Cell> played(int number) {
        return game(number).lastMove();
    }
}
