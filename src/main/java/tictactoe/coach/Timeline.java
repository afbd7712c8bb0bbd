package tictactoe.coach;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import tictactoe.coach.Review.Standing;
import tictactoe.engine.Appraiser;
import tictactoe.engine.Appraiser.Guess;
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
    /** A proof is seldom found unless the estimate gives one side this chance. */
    private static final double DECIDED = 0.9;

    private final Appraiser appraiser;
    private final List<Game> games = new ArrayList<>();
    private final Map<Integer, Proof> proofs = new HashMap<>();
    private final Map<Integer, Guess> guesses = new HashMap<>();
    private final Set<Integer> examined = new HashSet<>();
    private final Set<Integer> searchedDeeply = new HashSet<>();

    /** Takes a first look at every position. It goes backwards, as later proofs help to find earlier ones. */
    Timeline(Appraiser appraiser, Game game, IntConsumer progress) {
        this.appraiser = appraiser;
        games.add(Game.from(game.origin()));
        games.addAll(game.turns());
        for (int number = moves(); number >= 0; number--) {
            glanceAt(number);
            if (number < moves()) {
                progress.accept(moves() - number);
            }
        }
    }

    private void glanceAt(int number) {
        boolean small = ExactProver.fits(board(number));
        if (!prove(number, small ? Look.CAREFUL : Look.PEEK)) {
            guesses.put(number, appraiser.guess(board(number), Look.GLANCE));
            // Where a later position looks as decided and has no proof, this one will have none either.
            boolean triedLater = number < moves() && !isProved(number + 1) && looksDecided(number + 1);
            if (!small && looksDecided(number) && !triedLater) {
                prove(number, Look.CAREFUL);
            }
        }
    }

    /** Looks again, and more carefully, at a position that is not proved. */
    void examine(int number) {
        if (!isProved(number) && examined.add(number)) {
            guesses.put(number, appraiser.guess(board(number), Look.CAREFUL));
        }
    }

    /** Seeks a proof as hard as a hint does, if there is hope of one. Returns whether the position is proved. */
    boolean settle(int number) {
        examine(number);
        if (!isProved(number) && looksDecided(number) && searchedDeeply.add(number)) {
            prove(number, Look.DEEP);
        }
        return isProved(number);
    }

    private boolean looksDecided(int number) {
        return Math.abs(standing(number).chanceOfX() - 0.5) >= DECIDED - 0.5;
    }

    private boolean prove(int number, Look look) {
        if (!isProved(number)) {
            appraiser.prove(board(number), look).ifPresent(proof -> proofs.put(number, proof));
            // The proof may cover the move that was played, and then the tables hold the next position too.
            if (isProved(number) && number < moves()) {
                prove(number + 1, Look.PEEK);
            }
        }
        // A move that leads to a proved win is a proof itself.
        if (number > 0 && isProved(number) && standing(number).isWonBy(mover(number))) {
            played(number).ifPresent(move -> proofs.put(number - 1, new Proof(Outcome.winFor(mover(number)), move)));
        }
        return isProved(number);
    }

    boolean isProved(int number) {
        return proofs.containsKey(number) || board(number).outcome().isOver();
    }

    Optional<Proof> proof(int number) {
        return Optional.ofNullable(proofs.get(number));
    }

    boolean followedTheProof(int number) {
        return proof(number - 1).map(Proof::move).equals(played(number));
    }

    /** Call only for a position that is not proved. */
    Guess guess(int number) {
        return requireNonNull(guesses.get(number));
    }

    Standing standing(int number) {
        if (isProved(number)) {
            Outcome outcome =
                    proof(number).map(Proof::outcome).orElse(board(number).outcome());
            return new Standing(Appraiser.shareOf(Mark.X, outcome), true);
        }
        double chance = guess(number).chance();
        return new Standing(board(number).toMove() == Mark.X ? chance : 1 - chance, false);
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

    double drop(int number) {
        return chanceBefore(number) - chanceAfter(number);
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
