package tictactoe.features.coach;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.core.board.Labels;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.lib.coach.Lesson;
import tictactoe.lib.coach.LineShape;
import tictactoe.lib.coach.Reason;
import tictactoe.lib.coach.ThreatCell;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** The coach's words for cells, lines and reasons, in the player's language and notation. */
public final class Phrases {
    /** Fours, threes and twos are the words of five in a row. */
    private static final int GOMOKU = 5;

    private final Session session;
    private final Labels labels;

    public Phrases(Session session) {
        this.session = session;
        labels = session.labels();
    }

    String text(String key, Object... arguments) {
        return session.text(key, arguments);
    }

    String about(String prefix, Enum<?> constant, Object... arguments) {
        return session.language().about(prefix, constant, arguments);
    }

    /** A cell as the move that takes it, or the word for a pass. */
    public String cell(Cell cell) {
        return new Narrator(session).move(cell);
    }

    String list(Stream<String> parts) {
        return parts.collect(Collectors.joining(text("coach.separator")));
    }

    /** Moves of both sides in turn, such as "X 8 8, O 7 7". */
    public String moves(Mark first, List<Cell> line) {
        return list(IntStream.range(0, line.size())
                .mapToObj(step -> (step % 2 == 0 ? first : first.opponent()) + " " + cell(line.get(step))));
    }

    /** Such as "X on 8 8". */
    public String lastMove(Game game) {
        Mark mover = game.board().toMove().opponent();
        return game.lastMove()
                .map(move -> text("coach.move", mover, cell(move)))
                .orElse(text("coach.pass", mover));
    }

    /** What a legal move does, such as "makes a four on row 8, which O must block". */
    public String reason(Board board, Cell move) {
        if (move.isPass()) {
            return text(
                    board.passWouldDraw()
                            ? "coach.reason.pass.draws"
                            : board.mustPass() ? "coach.reason.pass.forced" : "coach.reason.pass");
        }
        if (board.rule().isTwist()) {
            return TwistReason.of(session, board, move);
        }
        if (Lesson.fits(board)) {
            return new LessonPhrases(this, new Lesson(board, move)).reason();
        }
        Reason reason = Reason.of(board, move);
        Mark opponent = board.toMove().opponent();
        if (reason instanceof Reason.Wins wins) {
            return text("coach.reason.wins", place(wins.line()));
        } else if (reason instanceof Reason.Blocks blocks) {
            return along("coach.reason.blocks", move, blocks.line().direction(), opponent);
        } else if (reason instanceof Reason.Traps traps) {
            return text("coach.reason.traps", place(traps.four()), opponent, cell(traps.block()));
        } else if (reason instanceof Reason.Makes makes) {
            return makes(makes.lines(), opponent);
        } else if (reason instanceof Reason.Stops stops) {
            return stops(stops.threat());
        } else if (reason instanceof Reason.Takes takes) {
            return text("coach.reason.takes", opponent, shapesInPlace(takes.lines()));
        }
        Reason.Claims claims = (Reason.Claims) reason;
        return claims(claims.own(), claims.theirs(), board.toMove());
    }

    private String makes(List<LineShape> lines, Mark opponent) {
        if (lines.size() > 1 && lines.get(1).forces()) {
            return text("coach.reason.forks", shapesInPlace(lines));
        }
        return text(
                lines.get(0).threats() == 1 ? "coach.reason.forces" : "coach.reason.makes",
                shapesInPlace(lines),
                opponent);
    }

    private String stops(ThreatCell danger) {
        return isGomoku() && danger.kind() == ThreatCell.Kind.OPEN_THREE
                ? text(
                        "coach.reason.stops_three",
                        danger.mark(),
                        place(danger.lines().get(0)))
                : text("coach.reason.stops", danger.mark(), shapes(danger.lines()), cell(danger.cell()));
    }

    /** Takes how many lines through a cell the mover can still complete, and how many the opponent. */
    String claims(int own, int theirs, Mark mover) {
        if (own == 0) {
            return text(theirs == 0 ? "coach.reason.idle" : "coach.reason.spoils", theirs, mover.opponent());
        }
        return text("coach.reason.claims", own, mover);
    }

    boolean isGomoku() {
        return labels.rules().winLength() == GOMOKU;
    }

    /** Such as "two open twos, on row 8 and column 9". */
    private String shapesInPlace(List<LineShape> lines) {
        return lines.size() == 1
                ? text("coach.one_line", shapes(lines), place(lines.get(0)))
                : text("coach.two_lines", shapes(lines), place(lines.get(0)), place(lines.get(1)));
    }

    /** One line or two, such as "a four and an open three". */
    String shapes(List<LineShape> lines) {
        String first = shape("a", lines.get(0));
        if (lines.size() == 1) {
            return first;
        }
        String second = shape("a", lines.get(1));
        return first.equals(second) ? shape("two", lines.get(0)) : text("coach.and", first, second);
    }

    private String shape(String count, LineShape line) {
        String name = isGomoku() ? String.valueOf(line.marks()) : line.threats() > 0 ? "threat" : "part";
        return text(
                "coach." + count + (line.open() ? ".open." : ".") + name,
                line.marks(),
                labels.rules().winLength());
    }

    String place(LineShape line) {
        return along("coach.place", line.through(), line.direction(), "");
    }

    String along(String prefix, Cell through, Direction direction, Object owner) {
        return about(prefix, direction, labels.row(through.row()), labels.column(through.column()), owner);
    }
}
