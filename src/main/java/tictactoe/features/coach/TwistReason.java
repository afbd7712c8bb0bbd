package tictactoe.features.coach;

import java.util.List;
import java.util.Optional;
import tictactoe.core.board.Labels;
import tictactoe.core.loop.Session;
import tictactoe.lib.coach.TwistThreat;
import tictactoe.lib.coach.TwistThreat.Kind;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** What a legal move does under a twist. It never rests on a search, so a player can check it by looking. */
public record TwistReason(Session session, Board before, Cell cell, Board after) {
    /** What a {@link RulePresenter} implements if its rule has reasons of its own. */
    public interface Source {
        /** Empty leaves the move to the reasons that fit any twist. */
        default Optional<String> reason(TwistReason move) {
            return Optional.empty();
        }
    }

    static String of(Session session, Board board, Cell cell) {
        TwistReason move = new TwistReason(session, board, cell, board.play(cell));
        Optional<String> own =
                session.presenters().of(board.rule()) instanceof Source source ? source.reason(move) : Optional.empty();
        return own.or(move::ending)
                .or(move::threat)
                .orElseGet(() -> move.text("coach.twist.reason.quiet", move.opponent()));
    }

    /** For a move that ends the game. */
    public Optional<String> ending() {
        if (!after.outcome().isOver()) {
            return Optional.empty();
        }
        if (after.outcome() == Outcome.DRAW) {
            return reason("coach.twist.reason.draws");
        }
        return reason(
                after.outcome() == Outcome.winFor(mover()) ? "coach.twist.reason.wins" : "coach.twist.reason.loses");
    }

    /** For a move that makes, blocks or allows a threat. */
    public Optional<String> threat() {
        List<String> wins = cellsOf(Kind.WINS, TwistThreat.of(mover(), after));
        List<String> unblockable = cellsOf(Kind.WINS_ONCE_VANISHED, TwistThreat.of(mover(), after));
        List<String> replies = cellsOf(Kind.WINS, TwistThreat.of(opponent(), after));
        if (!replies.isEmpty()) {
            return reason(
                    blocks() ? "coach.twist.reason.blocks_in_vain" : "coach.twist.reason.allows",
                    opponent(),
                    replies.get(0));
        }
        if (wins.size() > 1) {
            return reason("coach.twist.reason.two_threats", wins.get(0), wins.get(1));
        }
        if (!unblockable.isEmpty()) {
            return reason("coach.twist.reason.unblockable", unblockable.get(0), opponent());
        }
        if (blocks()) {
            return reason("coach.twist.reason.blocks", opponent());
        }
        if (!wins.isEmpty()) {
            return reason("coach.twist.reason.threat", wins.get(0), opponent());
        }
        return cellsOf(Kind.WINS_ONCE_FILLED, newThreats()).stream()
                .findFirst()
                .flatMap(later -> reason("coach.twist.reason.threat_above", later, opponent()));
    }

    /** How many lines through the cell each side could still complete. */
    public String openLines() {
        return new Phrases(session)
                .claims(
                        TwistThreat.openLines(mover(), before, cell),
                        TwistThreat.openLines(opponent(), before, cell),
                        mover());
    }

    public boolean blocks() {
        return TwistThreat.of(opponent(), before).stream()
                .anyMatch(threat -> threat.cell().equals(cell));
    }

    public List<TwistThreat> newThreats() {
        List<Cell> old =
                TwistThreat.of(mover(), before).stream().map(TwistThreat::cell).toList();
        return TwistThreat.of(mover(), after).stream()
                .filter(threat -> !old.contains(threat.cell()))
                .toList();
    }

    private List<String> cellsOf(Kind kind, List<TwistThreat> threats) {
        return threats.stream()
                .filter(threat -> threat.kind() == kind)
                .map(threat -> labels().cell(threat.cell()))
                .toList();
    }

    public Mark mover() {
        return before.toMove();
    }

    private Mark opponent() {
        return after.toMove();
    }

    public Labels labels() {
        return session.labels();
    }

    public String text(String key, Object... arguments) {
        return session.text(key, arguments);
    }

    private Optional<String> reason(String key, Object... arguments) {
        return Optional.of(text(key, arguments));
    }
}
