package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class LevelTest {
    private static final Rules CLASSIC = Rules.of(3, 3);

    private final Minimax minimax = new Minimax();

    private static Set<Cell> replies(Level level, Board board, int seeds) {
        return LongStream.range(0, seeds)
                .mapToObj(seed -> level.move(board, seed, 1))
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "RANDOM")
    void aboveRandomItWinsNowAndBlocksALoss(Level level) {
        assertThat(replies(level, Games.drawn("XXO/OX./O..", 3).board(), 20))
                .containsExactlyInAnyOrder(new Cell(3, 2), new Cell(3, 3));
        Game large = Games.play(
                Rules.of(15, 15),
                "8,8 7,8 7,9 9,7 6,8 5,7 7,7 6,9 8,7 8,6 6,6 5,5 5,6 10,10 10,9 11,9 9,11 10,8 12,10 10,12");
        assertThat(replies(level, large.board(), 3)).containsExactly(new Cell(7, 5));
    }

    @ParameterizedTest
    @EnumSource
    void repliesVaryWithTheSeed(Level level) {
        assertThat(replies(level, Games.play(CLASSIC, "2,2").board(), 20)).hasSizeGreaterThan(2);
        assertThat(replies(level, Board.init(CLASSIC), 20)).hasSizeGreaterThan(2);
        Board large = Games.play(Rules.of(15, 15), "8,8").board();
        Cell first = level.move(large, 0, 1);
        assertThat(LongStream.range(1, 5)
                        .anyMatch(seed -> !level.move(large, seed, 1).equals(first)))
                .as("a reply other than %s", first)
                .isTrue();
    }

    /** Every position covers every line of play, from both sides. */
    @Test
    void hardWinsSoonestLosesLatestAndSetsTheMostTrapsInEveryClassicPosition() {
        for (Board board : Positions.everyClassic()) {
            Cell move = Level.HARD.move(board, board.hashCode(), 1);
            assertThat(minimax.scoreOf(board, move)).as("%s", board).isEqualTo(minimax.score(board));
            if (minimax.score(board) == 0) {
                assertThat(traps(board.play(move)))
                        .as("%s", board)
                        .isEqualTo(board.emptyCells().stream()
                                .filter(cell -> minimax.scoreOf(board, cell) == 0)
                                .mapToLong(cell -> traps(board.play(cell)))
                                .max()
                                .orElseThrow());
            }
        }
    }

    private long traps(Board board) {
        return board.emptyCells().stream()
                .filter(reply -> minimax.scoreOf(board, reply) < 0)
                .count();
    }

    @ParameterizedTest
    @CsvSource({"3,4,3", "4,3,3", "3,4,4", "4,4,3", "4,4,4"})
    void hardNeverGivesUpValueUpToFourByFour(int rows, int columns, int winLength) {
        Rules rules = new Rules(rows, columns, winLength);
        AlphaBeta oracle = new AlphaBeta(rules, 20);
        Random random = new Random(17);
        for (int run = 0; run < 150; run++) {
            Board board = Positions.tense(rules, rules.cellCount() - run % 10, random);
            assertThat(oracle.value(board.play(Level.HARD.move(board, run, 1))))
                    .as("%s", board)
                    .isEqualTo(oracle.value(board));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EASY", "THREE", "FOUR", "MEDIUM"})
    void anAttentivePersonCanBeatTheLowerLevels(Level level) {
        assertThat(LongStream.range(0, 20)).allMatch(seed -> canBeBeaten(level, Board.init(CLASSIC), Mark.X, seed));
        assertThat(LongStream.range(0, 20)).anyMatch(seed -> canBeBeaten(level, Board.init(CLASSIC), Mark.O, seed));
    }

    private static boolean canBeBeaten(Level level, Board board, Mark person, long seed) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.winFor(person);
        }
        List<Cell> moves = board.toMove() == person ? board.emptyCells() : List.of(level.move(board, seed, 1));
        return moves.stream().anyMatch(move -> canBeBeaten(level, board.play(move), person, seed));
    }

    @Test
    void everyLevelPlaysLegalMovesOnAnyBoard() {
        Random random = new Random(18);
        for (int run = 0; run < 200; run++) {
            Rules rules = Games.randomRules(run % 2 == 0 ? 26 : 7, random);
            Board board = Positions.tense(rules, 1 + random.nextInt(rules.cellCount()), random);
            Level level = Level.values()[run / 2 % 10];
            assertThat(board.isFree(level.move(board, run, 1)))
                    .as("%s %s", rules, board)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"STANDARD", "RENJU"})
    void everyLevelPlaysByTheRuleFromAnySetUp(Variant variant) {
        Random random = new Random(19);
        for (int run = 0; run < 40; run++) {
            Board board = Crowded.board(Rules.of(9, 9), variant, run % 2 == 0 ? 1 + run / 2 : 50 - run / 2, random);
            List<Cell> wins = board.legalCells().stream()
                    .filter(cell -> board.play(cell).outcome() == Outcome.winFor(board.toMove()))
                    .toList();
            for (Level level : EnumSet.range(Level.RANDOM, run < 4 ? Level.HARD : Level.EIGHT)) {
                assertThat(level.move(board, run, 1))
                        .as("%s %s", level, board)
                        .isIn(wins.isEmpty() || level == Level.RANDOM ? board.legalCells() : wins);
            }
        }
    }

    /** O's four ends on 5,5, where X would make six in a row. */
    @ParameterizedTest
    @EnumSource
    void noLevelBlocksAFourOnAForbiddenCell(Level level) {
        Board board = Games.setUp(
                "O......../.O......./..O....../...O...../.XXX.XX../........./........./........./.........",
                5,
                Variant.RENJU,
                Mark.X);
        assertThat(board.forbidden(new Cell(5, 5))).isPresent();
        assertThat(replies(level, board, level == Level.RANDOM ? 500 : 3)).isSubsetOf(board.legalCells());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "EASY | 9,7 10,8 9,6 8,7 7,7 9,8 11,9 11,7 8,6 6,7 7,8 9,5 10,7 5,7 8,9 10,6 12,6 11,10 9,9 6,8 12,8",
                "MEDIUM | 9,7 9,5 10,6 10,4 10,8 7,7 8,6 7,5 8,5 8,8 7,6 9,6 9,9 11,9 11,7 12,6 10,7 10,9 12,7 8,7 13,7"
            })
    void aSeedGivesTheGameThatItGaveWhenReleased(Level level, String released) {
        Board board = Board.init(Rules.of(15, 15));
        for (Cell move : Games.play(board.rules(), released).moves()) {
            assertThat(level.move(board, 42, 1)).isEqualTo(move);
            board = board.play(move);
        }
    }
}
