package tictactoe.storage.state;

import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tictactoe.game.Credit;
import tictactoe.game.Result;
import tictactoe.game.Score;

/** The player's record: games by board and level, the highest level beaten unaided on each board, and puzzles. */
public final class Statistics {
    /** The largest number that the record's file holds. */
    static final int MAX_COUNT = 999_999_999;

    private final NavigableMap<BoardKind, NavigableMap<Integer, Score>> games = new TreeMap<>(BoardKind.ORDER);
    private final NavigableMap<BoardKind, Integer> beaten = new TreeMap<>(BoardKind.ORDER);
    private final NavigableMap<Integer, Integer> puzzles = new TreeMap<>();

    void add(Result result) {
        BoardKind board = BoardKind.of(result.game());
        addGames(board, result.level().number(), result.score());
        if (result.credit() == Credit.UNAIDED && result.score().won() > 0) {
            addBeaten(board, result.level().number());
        }
    }

    /** A level that was beaten stays so. */
    void takeBack(Result result) {
        Score score = result.score();
        Score negated = new Score(-score.won(), -score.lost(), -score.drawn());
        addGames(BoardKind.of(result.game()), result.level().number(), negated);
    }

    public void addGames(BoardKind board, int level, Score more) {
        NavigableMap<Integer, Score> levels = games.computeIfAbsent(board, key -> new TreeMap<>());
        Score sum = levels.getOrDefault(level, Score.NONE).plus(more);
        levels.put(level, new Score(clamp(sum.won()), clamp(sum.lost()), clamp(sum.drawn())));
        levels.values().removeIf(Score.NONE::equals);
        games.values().removeIf(NavigableMap::isEmpty);
    }

    public void addBeaten(BoardKind board, int level) {
        beaten.merge(board, level, Math::max);
    }

    public void addPuzzles(int moves, int solved) {
        puzzles.merge(moves, solved, (count, more) -> clamp(count + more));
    }

    /** Never below zero: the record may have been reset since the game that is taken back. */
    private static int clamp(int count) {
        return Math.max(0, Math.min(MAX_COUNT, count));
    }

    public List<BoardKind> boards() {
        return Stream.concat(games.keySet().stream(), beaten.keySet().stream())
                .distinct()
                .sorted(BoardKind.ORDER)
                .toList();
    }

    /** By the number of the level. */
    public NavigableMap<Integer, Score> games(BoardKind board) {
        return Collections.unmodifiableNavigableMap(games.getOrDefault(board, Collections.emptyNavigableMap()));
    }

    public Optional<Integer> beaten(BoardKind board) {
        return Optional.ofNullable(beaten.get(board));
    }

    /** How many were solved, by the N of "win in N". */
    public NavigableMap<Integer, Integer> puzzles() {
        return Collections.unmodifiableNavigableMap(puzzles);
    }
}
