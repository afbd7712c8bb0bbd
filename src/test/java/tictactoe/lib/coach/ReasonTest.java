package tictactoe.lib.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.rules.Direction.COLUMN;
import static tictactoe.rules.Direction.ROW;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.Positions;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class ReasonTest {
    private final Set<String> given = new HashSet<>();

    @Test
    void everyReasonOnTheClassicBoardIsTrue() {
        Positions.everyClassic().forEach(board -> board.legalCells().forEach(move -> check(board, move)));
        assertThat(given).containsExactlyInAnyOrder("Wins", "Blocks", "Makes", "Stops", "Takes", "Claims");
    }

    @ParameterizedTest
    @CsvSource({"15,5,FREESTYLE", "19,5,STANDARD", "15,5,RENJU", "7,4,FREESTYLE", "9,6,STANDARD"})
    void reasonsAndThreatsAreTrueOnLargerBoards(int size, int winLength, Variant variant) {
        Random random = new Random(size + winLength);
        for (int game = 0; game < 8; game++) {
            Board board = Board.init(new Rules(size, size, winLength), variant);
            for (List<Cell> near = near(board); !board.outcome().isOver() && !near.isEmpty(); near = near(board)) {
                Cell move = near.get(random.nextInt(near.size()));
                check(board, move);
                if (board.markCount() % 8 == 7) {
                    checkDangers(board);
                }
                board = board.play(move);
            }
        }
        assertThat(given).contains("Wins", "Blocks", "Makes", "Takes", "Claims");
    }

    private static List<Cell> near(Board board) {
        Cell centre = board.rules().centre();
        return board.legalCells().stream()
                .filter(cell ->
                        Math.abs(cell.row() - centre.row()) < 4 && Math.abs(cell.column() - centre.column()) < 4)
                .toList();
    }

    private void check(Board board, Cell move) {
        Reason reason = Reason.of(board, move);
        given.add(reason.getClass().getSimpleName());
        assertThat(isTrue(reason, board, move))
                .as("%s %s %s", board, move, reason)
                .isTrue();
    }

    private static boolean isTrue(Reason reason, Board board, Cell move) {
        PlainLines own = new PlainLines(board, board.toMove());
        PlainLines theirs = new PlainLines(board, board.toMove().opponent());
        Board after = board.play(move);
        if (reason instanceof Reason.Wins wins) {
            return after.outcome() == Outcome.winFor(board.toMove()) && seen(own, move, List.of(wins.line()));
        } else if (reason instanceof Reason.Blocks blocks) {
            return theirs.winsOn(move) && seen(theirs, move, List.of(blocks.line()));
        } else if (reason instanceof Reason.Traps traps) {
            return own.with(move).winsOn(traps.block())
                    && after.forbidden(traps.block()).isPresent();
        } else if (reason instanceof Reason.Makes makes) {
            return seen(own, move, makes.lines());
        } else if (reason instanceof Reason.Takes takes) {
            return seen(theirs, move, takes.lines()) && NullMove.mayTake(board, theirs.mark(), move);
        } else if (reason instanceof Reason.Stops stops) {
            return seen(theirs, stops.threat().cell(), stops.threat().lines())
                    && new PlainLines(after, theirs.mark()).doubleThreats().isEmpty();
        }
        return reason.equals(new Reason.Claims((int) own.stretches(move), (int) theirs.stretches(move)));
    }

    private static boolean seen(PlainLines sight, Cell cell, List<LineShape> lines) {
        return !lines.isEmpty()
                && lines.stream().allMatch(line -> line.through().equals(cell) && sight.sees(line));
    }

    private static void checkDangers(Board board) {
        List<ThreatCell> threats = ThreatCell.on(board);
        for (Mark mark : Mark.values()) {
            PlainLines sight = new PlainLines(board, mark);
            List<Cell> winning = new ArrayList<>();
            List<Cell> doubles = new ArrayList<>();
            for (ThreatCell threat :
                    threats.stream().filter(each -> each.mark() == mark).toList()) {
                assertThat(seen(sight, threat.cell(), threat.lines()))
                        .as("%s %s", board, threat)
                        .isTrue();
                if (threat.kind() == ThreatCell.Kind.FOUR) {
                    winning.add(threat.cell());
                } else if (threat.isDoubleThreat()) {
                    doubles.add(threat.cell());
                }
            }
            assertThat(winning)
                    .containsExactlyElementsOf(
                            board.emptyCells().stream().filter(sight::winsOn).toList());
            assertThat(doubles).containsAll(sight.doubleThreats());
        }
    }

    @Test
    void gomokuShapesAreNamedWithTheirLines() {
        Cell cell = new Cell(8, 9);
        LineShape openTwo = new LineShape(cell, ROW, 2, 3, true);
        List<LineShape> fourAndThree =
                List.of(new LineShape(cell, ROW, 4, 1, false), new LineShape(cell, COLUMN, 3, 2, true));
        String fork = "8,6 8,5 8,7 1,15 8,8 15,1 7,9 1,1 6,9";
        assertThat(reason("8,8 1,1 7,9 1,15", cell))
                .isEqualTo(new Reason.Makes(List.of(openTwo, new LineShape(cell, COLUMN, 2, 3, true))));
        assertThat(reason(fork + " 15,15", cell)).isEqualTo(new Reason.Makes(fourAndThree));
        assertThat(reason(fork, cell)).isEqualTo(new Reason.Takes(fourAndThree));
        assertThat(reason("8,6 1,1 8,7 1,15 8,8", cell)).isInstanceOf(Reason.Stops.class);
    }

    private static Reason reason(String moves, Cell move) {
        return Reason.of(Games.play(Rules.of(15, 15), moves).board(), move);
    }
}
