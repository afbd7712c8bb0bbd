package tictactoe.storage.state;

import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The player's record: games by board and level, the highest level beaten unaided on each board, and puzzles. */
public final class Results {
    private static final Counts NO_GAMES = new Counts(0, 0, 0);

    private final NavigableMap<BoardKind, NavigableMap<Integer, Counts>> games = new TreeMap<>(BoardKind.ORDER);
    private final NavigableMap<BoardKind, Integer> beaten = new TreeMap<>(BoardKind.ORDER);
    private final NavigableMap<Integer, Integer> puzzles = new TreeMap<>();

    public void addGames(BoardKind board, int level, Counts more) {
        NavigableMap<Integer, Counts> levels = games.computeIfAbsent(board, key -> new TreeMap<>());
        levels.put(level, levels.getOrDefault(level, NO_GAMES).plus(more));
        levels.values().removeIf(Counts::isEmpty);
        games.values().removeIf(NavigableMap::isEmpty);
    }

    public void addBeaten(BoardKind board, int level) {
        beaten.merge(board, level, Math::max);
    }

    public void addPuzzles(int moves, int solved) {
        puzzles.merge(moves, solved, Counts::sum);
    }

    public List<BoardKind> boards() {
        return Stream.concat(games.keySet().stream(), beaten.keySet().stream())
                .distinct()
                .sorted(BoardKind.ORDER)
                .toList();
    }

    /** By the number of the level. */
    public NavigableMap<Integer, Counts> games(BoardKind board) {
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
