package tictactoe.coach;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tictactoe.coach.Review.Fault;
import tictactoe.coach.Review.Finding;
import tictactoe.engine.Analyst;
import tictactoe.engine.Effort;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Compares the value before and after each move. It goes backwards, as later proofs help to find earlier ones. */
final class Reviewer {
    private final Analyst analyst;
    private final Deque<Finding> findings = new ArrayDeque<>();
    private final Deque<Integer> unjudged = new ArrayDeque<>();

    Reviewer(Rules rules) {
        analyst = new Analyst(rules, Effort.COACH_TABLE_BYTES);
    }

    Review review(Game game, IntConsumer progress) {
        List<Game> history = game.history();
        Proof next = game.board().outcome().isOver() ? null : prove(game.board());
        for (int number = history.size(); number > 0; number--) {
            if (Thread.currentThread().isInterrupted()) {
                unjudged.addFirst(number);
                continue;
            }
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
        Proof proof = prove(board);
        Outcome was = proof == null ? null : proof.outcome();
        if (was == lost || (was != null && was == now)) {
            return proof;
        }
        Fault fault = fault(was, now, won, lost);
        Advice better = fault == null ? null : advise(board, proof);
        if (fault == null
                || better == null
                || better.move().equals(played)
                || (proof == null && loses(board, better.move()))) {
            unjudged.addFirst(after.board().markCount());
        } else {
            findings.addFirst(new Finding(after, fault, better, now == lost ? advise(after.board(), next) : null));
        }
        return proof;
    }

    private @Nullable Proof prove(Board board) {
        return analyst.prove(board, Effort.review(board)).orElse(null);
    }

    private Advice advise(Board board, @Nullable Proof proof) {
        return Coach.explain(board, analyst.choose(board, proof, Effort.review(board), new Dice(0)));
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
                && analyst.prove(after, Effort.secondLook(after))
                        .filter(proof -> proof.outcome() == Outcome.winFor(after.toMove()))
                        .isPresent();
    }
}
