package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.board.IllegalMoveException;
import tictactoe.core.board.Notation;
import tictactoe.core.board.TypedMoves;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Scores;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class Swap2SearchTest {
    private static final Rules RULES = Rules.of(15, 15);
    private static final Board EMPTY = Board.init(RULES, Variant.STANDARD);

    private static Board after(String moves) throws IllegalMoveException {
        return TypedMoves.read(moves, RULES, Notation.LETTERS)
                .playOn(Game.from(EMPTY))
                .board();
    }

    private static int scoreAfter(List<Cell> stones) {
        Board board = EMPTY;
        for (Cell stone : stones) {
            board = board.play(stone);
        }
        return new Engine(board, 1 << 20)
                .searchAt(board)
                .estimate(Budget.ofNodes(20_000))
                .score();
    }

    @ParameterizedTest
    @CsvSource({"h8 a1 i8, 0", "h8 h9 i9, 0", "a1 h8 o15, 1", "h8 a1 i8 o15 h9, 0", "a1 h8 o15 i8 a15, 1"})
    void itTakesTheBetterSideOfALopsidedOpening(String moves, int stonesAdded) throws IllegalMoveException {
        Board board = after(moves);
        assertThat(Level.RANDOM.swap2(board, 1, 1)).hasSize(stonesAdded);
        assertThat(new TimedPlayer(board, 1 << 20).swap2(board, Duration.ofDays(1), 20_000, 1, 1))
                .hasSize(stonesAdded);
    }

    @Test
    void aLevelKeepsOWithItsOwnMove() throws IllegalMoveException {
        Board board = after("a1 h8 o15");
        assertThat(Level.RANDOM.swap2(board, 5, 1)).containsExactly(Level.RANDOM.move(board, 5, 1));
    }

    @Test
    void itsOffersAreEvenAndFollowTheSeed() {
        List<List<Cell>> offers = IntStream.range(0, 5)
                .mapToObj(seed -> Level.EASY.swap2(EMPTY, seed, 1))
                .toList();
        assertThat(offers).doesNotHaveDuplicates().allSatisfy(stones -> {
            assertThat(stones).hasSize(3);
            assertThat(Math.abs(scoreAfter(stones))).isLessThan(Scores.ODDS_UNIT);
        });
        assertThat(Level.EASY.swap2(EMPTY, 0, 1)).isEqualTo(offers.get(0));
    }

    @Test
    void withNoTimeItStillPlacesThreeStones() {
        assertThat(new TimedPlayer(EMPTY, 1 << 16).swap2(EMPTY, Duration.ZERO, Long.MAX_VALUE, 1, 1))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allMatch(EMPTY::isFree);
    }

    @Test
    void inRenjuEveryPlayerOpensOnTheCentre() {
        Board renju = Board.init(RULES, Variant.RENJU);
        for (Level level : Level.values()) {
            assertThat(level.move(renju, level.number(), 1)).isEqualTo(RULES.centre());
        }
        assertThat(new TimedPlayer(renju, 1 << 16).move(renju, Duration.ZERO, 1).cell())
                .isEqualTo(RULES.centre());
        assertThat(Level.RANDOM.swap2(renju, 1, 1)).startsWith(RULES.centre());
    }
}
