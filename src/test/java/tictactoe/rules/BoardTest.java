package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static final Rules CLASSIC = Rules.of(3, 3);

    @Test
    void theWholeTreeHasThePublishedNumberOfGames() {
        Map<Outcome, Integer> games = new EnumMap<>(Outcome.class);
        countGames(Board.init(CLASSIC), games);
        assertThat(games).isEqualTo(Map.of(Outcome.X_WINS, 131_184, Outcome.O_WINS, 77_904, Outcome.DRAW, 46_080));
    }

    private static void countGames(Board board, Map<Outcome, Integer> games) {
        if (board.outcome().isOver()) {
            games.merge(board.outcome(), 1, Integer::sum);
        } else {
            board.emptyCells().forEach(cell -> countGames(board.play(cell), games));
        }
    }

    @Test
    void theWholeTreeHasThePublishedNumberOfPositions() {
        Collection<Game> positions = Games.everyPosition(CLASSIC);
        assertThat(positions).hasSize(5_478);
        assertThat(positions.stream().map(BoardTest::upToSymmetry).distinct()).hasSize(765);
        assertThat(positions.stream()
                        .filter(Game::isOver)
                        .collect(Collectors.groupingBy(Game::outcome, Collectors.counting())))
                .isEqualTo(Map.of(Outcome.X_WINS, 626L, Outcome.O_WINS, 316L, Outcome.DRAW, 16L));
    }

    private static Set<Board> upToSymmetry(Game game) {
        Set<Board> images = new HashSet<>();
        List<Cell> moves = game.moves();
        for (int reflection = 0; reflection < 8; reflection++) {
            UnaryOperator<Cell> mirror = reflection % 2 == 0
                    ? cell -> new Cell(cell.column(), cell.row())
                    : cell -> new Cell(cell.row(), 4 - cell.column());
            moves = moves.stream().map(mirror).toList();
            Board board = Board.init(CLASSIC);
            for (Cell move : moves) {
                board = board.play(move);
            }
            images.add(board);
        }
        return images;
    }

    @Test
    void aLineOnTheLastCellIsAWinAndNoDraw() {
        Board board = Games.drawn("XOO/XOX/.XO", 3).board().play(new Cell(3, 1));
        assertThat(board.isFull()).isTrue();
        assertThat(board.outcome()).isEqualTo(Outcome.X_WINS);
    }

    @Test
    void aFullBoardWithNoLineIsADraw() {
        assertThat(Games.drawn("XOX/OXX/O.O", 3).play(new Cell(3, 2)).outcome()).isEqualTo(Outcome.DRAW);
    }

    @Test
    void aGapBreaksALine() {
        assertThat(Games.drawn("XX.X/..../O.O./....", 3).outcome()).isEqualTo(Outcome.IN_PLAY);
    }

    @Test
    void aLongerRunWinsAndAllOfItIsMarked() {
        Board board = Games.drawn("XXX.XX/....../OO.OO./O.....", 5).board().play(new Cell(1, 4));
        assertThat(board.winningCells()).hasSize(6).allMatch(cell -> cell.row() == 1);
    }

    @Test
    void aShortDiagonalWins() {
        assertThat(Games.play(new Rules(4, 4, 3), "1,2 1,1 2,3 2,1 3,4").outcome())
                .isEqualTo(Outcome.X_WINS);
    }

    @Test
    void linesDoNotWrap() {
        assertThat(Games.drawn("..XX/X.../..../O.O.", 3).outcome()).isEqualTo(Outcome.IN_PLAY);
    }

    @Test
    void illegalMovesAndRulesAreRefused() {
        Game game = Games.play(CLASSIC, "2,2");
        assertThatIllegalArgumentException().isThrownBy(() -> game.play(new Cell(2, 2)));
        assertThatIllegalArgumentException().isThrownBy(() -> game.play(new Cell(1, 4)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.resign(Mark.O).play(new Cell(1, 1)));
        assertThatIllegalArgumentException().isThrownBy(() -> Games.play(CLASSIC, "1,1 2,1 1,2 2,2 1,3 2,3"));
        assertThatIllegalArgumentException().isThrownBy(() -> new Rules(3, 4, 5));
        assertThatIllegalArgumentException().isThrownBy(() -> Rules.of(27, 3));
    }

    @Test
    void winDetectionEqualsANaiveScanOnEverySizeAndWinLength() {
        Random random = new Random(1);
        Set<Integer> lengthsWon = new HashSet<>();
        for (int rows = Rules.MIN_SIDE; rows <= Rules.MAX_SIDE; rows++) {
            for (int columns = Rules.MIN_SIDE; columns <= Rules.MAX_SIDE; columns++) {
                for (int length = 3; length <= Math.max(rows, columns); length++) {
                    Game game = aimedAtALine(new Rules(rows, columns, length), random);
                    assertThat(game.board().winningCells()).isEqualTo(scan(game.board()));
                    assertThat(scan(game.previous().orElseThrow().board())).isEmpty();
                    if (game.outcome().winner().isPresent()) {
                        lengthsWon.add(length);
                    }
                }
            }
        }
        assertThat(lengthsWon).hasSize(24);
    }

    /** Random play never completes a long line, so one side aims at a random line, which may run off the board. */
    private static Game aimedAtALine(Rules rules, Random random) {
        List<Cell> cells = new ArrayList<>(rules.cells());
        Collections.shuffle(cells, random);
        Direction direction = Direction.values()[random.nextInt(4)];
        List<Cell> line = new ArrayList<>();
        for (int steps = -rules.winLength(); steps <= rules.winLength(); steps++) {
            line.add(cells.get(0).step(direction, steps));
        }
        Collections.shuffle(line, random);
        Mark aiming = Mark.values()[random.nextInt(2)];
        Game game = Game.start(rules);
        for (int move = 0; move < 4 * rules.winLength() && !game.isOver(); move++) {
            Stream<Cell> wanted = game.board().toMove() == aiming
                    ? line.stream()
                    : cells.stream().filter(cell -> !line.contains(cell));
            game = game.play(Stream.concat(wanted, cells.stream())
                    .filter(game.board()::isFree)
                    .findFirst()
                    .orElseThrow());
        }
        return game;
    }

    private static Set<Cell> scan(Board board) {
        Set<Cell> won = new HashSet<>();
        for (Cell start : board.rules().cells()) {
            if (board.at(start) == null) {
                continue;
            }
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                List<Cell> line = IntStream.range(0, board.rules().winLength())
                        .mapToObj(i -> new Cell(start.row() + i * step[0], start.column() + i * step[1]))
                        .takeWhile(cell -> board.at(cell) == board.at(start))
                        .toList();
                if (line.size() == board.rules().winLength()) {
                    won.addAll(line);
                }
            }
        }
        return won;
    }

    @Test
    void saysWhyAMoveIsIllegal() {
        Game game = Game.start(Rules.of(3, 3)).play(new Cell(2, 2));
        assertThat(game.whyIllegal(new Cell(1, 1))).isEmpty();
        assertThat(game.whyIllegal(new Cell(2, 2))).contains(Illegal.TAKEN);
        assertThat(game.whyIllegal(new Cell(4, 1))).contains(Illegal.OFF_BOARD);
        assertThat(game.resign(Mark.O).whyIllegal(new Cell(1, 1))).contains(Illegal.GAME_OVER);
    }
}
