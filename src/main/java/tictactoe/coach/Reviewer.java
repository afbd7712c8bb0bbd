package tictactoe.coach;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tictactoe.coach.Review.Fault;
import tictactoe.coach.Review.Finding;
import tictactoe.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Compares the value before and after each move. It goes backwards, as later proofs help to find earlier ones. */
final class Reviewer {
    private static final long PROOF_NODES = 90_000;
    private static final long ADVICE_NODES = 30_000;

    private final Coach coach;
    private final Deque<Finding> findings = new ArrayDeque<>();
    private final Deque<Integer> unjudged = new ArrayDeque<>();

    Reviewer(Rules rules) {
        coach = new Coach(rules);
    }

    Review review(Game game, IntConsumer progress) {
        List<Game> history = game.history();
        Proof next = game.board().outcome().isOver()
                ? null
                : coach.prove(game.board(), PROOF_NODES).orElse(null);
        for (int number = history.size(); number > 0; number--) {
            next = judge(history.get(number - 1), next);
            progress.accept(history.size() - number + 1);
        }
        return new Review(List.copyOf(findings), List.copyOf(unjudged));
    }

    /** Takes the proof for the position after a move, and returns that for the position before it; null is none. */
    private @Nullable Proof judge(Game after, @Nullable Proof next) {
        Board board = after.previous().orElseThrow().board();
        Cell played = after.lastMove().orElseThrow();
        Outcome won = Outcome.winFor(board.toMove());
        Outcome lost = Outcome.winFor(board.toMove().opponent());
        Outcome now = after.isOver() ? after.outcome() : next == null ? null : next.outcome();
        if (now == won) {
            return new Proof(won, played);
        }
        Proof proof = coach.prove(board, PROOF_NODES).orElse(null);
        Outcome was = proof == null ? null : proof.outcome();
        if (was == lost || (was != null && was == now)) {
            return proof;
        }
        Fault fault = fault(was, now, won, lost);
        Advice better = fault == null ? null : coach.advise(board, proof, ADVICE_NODES);
        if (fault == null
                || better == null
                || better.move().equals(played)
                || (proof == null && loses(board, better.move()))) {
            unjudged.addFirst(after.board().markCount());
        } else {
            findings.addFirst(new Finding(
                    after, fault, better, now == lost ? coach.advise(after.board(), next, ADVICE_NODES) : null));
        }
        return proof;
    }

    private static @Nullable Fault fault(@Nullable Outcome was, @Nullable Outcome now, Outcome won, Outcome lost) {
        if (was == won) {
            return now == null
                    ? Fault.LEFT_A_PROVED_WIN
                    : now == lost ? Fault.THREW_A_WIN_FOR_A_LOSS : Fault.THREW_A_WIN_FOR_A_DRAW;
        }
        if (now == lost) {
            return was == null ? Fault.ALLOWED_A_WIN : Fault.THREW_A_DRAW;
        }
        return null;
    }

    private boolean loses(Board board, Cell move) {
        Board after = board.play(move);
        return !after.outcome().isOver()
                && coach.prove(after, ADVICE_NODES)
                        .filter(proof -> proof.outcome() == Outcome.winFor(after.toMove()))
                        .isPresent();
    }
}
