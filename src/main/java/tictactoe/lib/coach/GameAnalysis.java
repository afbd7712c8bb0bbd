package tictactoe.lib.coach;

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
import tictactoe.lib.coach.Analyser.Guess;
import tictactoe.lib.coach.Review.Standing;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** What is known of each position of a game. Position N is the one after move N, and 0 is the origin. */
final class GameAnalysis {
    /** A proof is seldom found unless the estimate gives one side this chance. */
    private static final double DECIDED = 0.9;

    /** Up to this many cells, a few times a hint's limit usually solves even the empty board. */
    private static final int TINY_BOARD = 20;

    private static final int TINY_BOARD_EFFORT = 4;

    private final Analyser analyser;
    private final List<Game> games = new ArrayList<>();
    private final Map<Integer, Proof> proofs = new HashMap<>();
    private final Map<Integer, Guess> guesses = new HashMap<>();
    private final Set<Integer> searchedDeeper = new HashSet<>();
    private final Set<Integer> proofTried = new HashSet<>();
    private final Set<Integer> settleTried = new HashSet<>();

    /** Searches every position briefly. It goes backwards, as later proofs help to find earlier ones. */
    GameAnalysis(Analyser analyser, Game game, IntConsumer progress) {
        this.analyser = analyser;
        games.add(Game.from(game.origin()));
        games.addAll(game.turns());
        if (game.resigned().isPresent()) {
            // A player resigns on seeing a win that may be too long for a short search.
            prove(moves(), NodeLimit.LARGE);
        }
        for (int number = moves(); number >= 0; number--) {
            firstPass(number);
            if (number < moves()) {
                progress.accept(moves() - number);
            }
        }
    }

    private void firstPass(int number) {
        boolean small = analyser.isSmall(board(number));
        if (!prove(number, small ? NodeLimit.MEDIUM : NodeLimit.TINY)) {
            guesses.put(number, analyser.guess(board(number), NodeLimit.SMALL));
            // Where a later position looks as decided and has no proof, this one will have none either.
            boolean triedLater = number < moves() && !isProved(number + 1) && looksDecided(number + 1);
            if (!small && looksDecided(number) && !triedLater) {
                prove(number, NodeLimit.MEDIUM);
            }
        }
    }

    /** Repeats the estimate with more nodes, for a position that is not proved. */
    void searchDeeper(int number) {
        if (!isProved(number) && searchedDeeper.add(number)) {
            guesses.put(number, analyser.guess(board(number), NodeLimit.MEDIUM));
        }
    }

    /** Seeks a proof with a hint's limit, if the estimate is one-sided or the board small. Returns whether the position is proved. */
    boolean tryToProve(int number) {
        searchDeeper(number);
        boolean likely = looksDecided(number) || analyser.isSmall(board(number));
        return likely ? tryHardToProve(number) : isProved(number);
    }

    /** As {@link #tryToProve}, whatever the estimate. */
    boolean tryHardToProve(int number) {
        if (!isProved(number) && proofTried.add(number)) {
            prove(number, NodeLimit.LARGE);
        }
        return isProved(number);
    }

    /** Before a move is blamed: on a small board, seeks proofs of the positions before and after it. */
    void tryToSettle(int number) {
        if (!analyser.isSmall(board(number - 1))) {
            return;
        }
        boolean tiny = board(0).rules().cellCount() <= TINY_BOARD;
        if (tiny && settleTried.add(number)) {
            prove(number - 1, NodeLimit.LARGE.times(TINY_BOARD_EFFORT));
        }
        if (tryToProve(number - 1)) {
            tryToProve(number);
        }
    }

    private boolean looksDecided(int number) {
        return Math.abs(standing(number).chanceOfX() - 0.5) >= DECIDED - 0.5;
    }

    private boolean prove(int number, NodeLimit limit) {
        if (!isProved(number)) {
            analyser.prove(board(number), limit).ifPresent(proof -> proofs.put(number, proof));
            // The proof may cover the move that was played, and then the tables hold the next position too.
            if (isProved(number) && number < moves()) {
                prove(number + 1, NodeLimit.TINY);
            }
        }
        // A move that leads to a proved win is a proof itself.
        if (number > 0 && isProved(number) && standing(number).isWonBy(mover(number))) {
            game(number)
                    .lastMove()
                    .ifPresent(move -> proofs.put(
                            number - 1, Proof.ofAnyLength(board(number - 1), Outcome.winFor(mover(number)), move)));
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
        return proof(number - 1).map(Proof::move).equals(Optional.of(played(number)));
    }

    /** Call only for a position that is not proved. */
    Guess guess(int number) {
        return requireNonNull(guesses.get(number));
    }

    Standing standing(int number) {
        if (isProved(number)) {
            Outcome outcome =
                    proof(number).map(Proof::outcome).orElse(board(number).outcome());
            return new Standing(Analyser.shareOf(Mark.X, outcome), true);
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

    Cell played(int number) {
        return game(number).lastMove().orElse(Cell.PASS);
    }
}
