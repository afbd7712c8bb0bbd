package tictactoe.app.coach;

import java.util.List;
import java.util.Optional;
import tictactoe.app.Session;
import tictactoe.app.TwistText;
import tictactoe.coach.TwistThreat;
import tictactoe.coach.TwistThreat.Kind;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Misere;
import tictactoe.rules.Outcome;
import tictactoe.rules.Ultimate;

/** What a legal move does, in the words of its twist. It never rests on a search, so a player can check it by looking. */
final class TwistReason {
    private final Session session;
    private final Board before;
    private final Board after;
    private final Cell move;
    private final Mark mover;
    private final Mark opponent;

    TwistReason(Session session, Board board, Cell move) {
        this.session = session;
        this.before = board;
        this.after = board.play(move);
        this.move = move;
        this.mover = board.toMove();
        this.opponent = mover.opponent();
    }

    String text() {
        if (after.outcome() == Outcome.winFor(mover)) {
            return before.rule() instanceof Ultimate
                    ? say("wins_row", smallBoard(Ultimate.smallBoardOf(move)))
                    : say("wins");
        }
        if (after.outcome().isOver()) {
            return say(after.outcome() == Outcome.DRAW ? "draws" : "loses");
        }
        if (before.rule() instanceof Misere) {
            return safeCells(opponent) == 0
                    ? say("no_safe_cell", opponent)
                    : say("safe_cells", mover, safeCells(mover), opponent, safeCells(opponent));
        }
        return before.rule() instanceof Ultimate ? inUltimate() : byThreats();
    }

    private int safeCells(Mark mark) {
        return after.emptyCells().size() - TwistThreat.of(mark, after).size();
    }

    private String inUltimate() {
        String sends = Ultimate.sentTo(after)
                .map(small -> say("sends", opponent, smallBoard(small)))
                .orElse(say("frees", opponent));
        Cell small = Ultimate.smallBoardOf(move);
        if (Ultimate.owner(after, small).isPresent()) {
            return say("takes_board", smallBoard(small), sends);
        }
        if (blocks()) {
            return say("saves_board", smallBoard(small), sends);
        }
        return newThreats().isEmpty() ? sends : say("threatens_board", smallBoard(small), sends);
    }

    private String byThreats() {
        List<Cell> wins = cellsOf(Kind.WINS, TwistThreat.of(mover, after));
        List<Cell> unblockable = cellsOf(Kind.WINS_ONCE_VANISHED, TwistThreat.of(mover, after));
        Optional<Cell> reply =
                cellsOf(Kind.WINS, TwistThreat.of(opponent, after)).stream().findFirst();
        if (reply.isPresent()) {
            return say(blocks() ? "blocks_in_vain" : "allows", opponent, name(reply.get()));
        }
        if (wins.size() > 1) {
            return say("two_threats", name(wins.get(0)), name(wins.get(1)));
        }
        if (!unblockable.isEmpty()) {
            return say("unblockable", name(unblockable.get(0)), opponent);
        }
        if (blocks()) {
            return say("blocks", opponent);
        }
        if (!wins.isEmpty()) {
            return say("threat", name(wins.get(0)), opponent);
        }
        List<Cell> later = cellsOf(Kind.WINS_ONCE_FILLED, newThreats());
        return later.isEmpty() ? quiet() : say("threat_above", name(later.get(0)), opponent);
    }

    /** Where marks vanish, the lines that are open now say little. */
    private String quiet() {
        return before.rule() instanceof Gravity
                ? new Phrases(session)
                        .claims(
                                TwistThreat.openLines(mover, before, move),
                                TwistThreat.openLines(opponent, before, move),
                                mover)
                : say("quiet", opponent);
    }

    private boolean blocks() {
        return TwistThreat.of(opponent, before).stream()
                .anyMatch(threat -> threat.cell().equals(move));
    }

    private List<TwistThreat> newThreats() {
        List<Cell> old =
                TwistThreat.of(mover, before).stream().map(TwistThreat::cell).toList();
        return TwistThreat.of(mover, after).stream()
                .filter(threat -> !old.contains(threat.cell()))
                .toList();
    }

    private static List<Cell> cellsOf(Kind kind, List<TwistThreat> threats) {
        return threats.stream()
                .filter(threat -> threat.kind() == kind)
                .map(TwistThreat::cell)
                .toList();
    }

    private String smallBoard(Cell small) {
        return new TwistText(session).smallBoard(small);
    }

    private String name(Cell cell) {
        return session.labels().cell(cell);
    }

    private String say(String key, Object... arguments) {
        return session.messages("twists").get("reason." + key, arguments);
    }
}
