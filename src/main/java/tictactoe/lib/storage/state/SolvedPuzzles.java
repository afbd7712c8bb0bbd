package tictactoe.lib.storage.state;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The puzzles' part of the record. A length is the N of "win in N". */
public final class SolvedPuzzles {
    private final NavigableMap<Integer, Integer> wins = new TreeMap<>();
    private final Map<BoardKind, Integer> lengths = new TreeMap<>();
    private final Set<LocalDate> dailies = new TreeSet<>();
    private int defences;

    public void addWins(int length, int solved) {
        wins.merge(length, solved, (count, more) -> Statistics.clamp(count + more));
    }

    public void addDefences(int solved) {
        defences = Statistics.clamp(defences + solved);
    }

    /** False if a daily puzzle of that date was solved before, on any board. */
    public boolean addDaily(LocalDate date) {
        return dailies.add(date);
    }

    public void setLength(BoardKind board, int length) {
        lengths.put(board, length);
    }

    /** How many were solved, by length. */
    public NavigableMap<Integer, Integer> wins() {
        return Collections.unmodifiableNavigableMap(wins);
    }

    public int defences() {
        return defences;
    }

    public long total() {
        return defences + wins.values().stream().mapToLong(count -> count).sum();
    }

    /** The length at which a board's puzzles go on. A board that has had none starts at the longest that was solved. */
    public Optional<Integer> length(BoardKind board) {
        return Optional.ofNullable(lengths.get(board))
                .or(() -> Optional.ofNullable(wins.lastEntry()).map(Map.Entry::getKey));
    }

    Map<BoardKind, Integer> lengths() {
        return Collections.unmodifiableMap(lengths);
    }

    public Set<LocalDate> dailies() {
        return Collections.unmodifiableSet(dailies);
    }

    /** The days in a row with a solved daily puzzle, up to today or, while today's is open, up to yesterday. */
    public int streak(LocalDate today) {
        LocalDate last = dailies.contains(today) ? today : today.minusDays(1);
        int days = 0;
        while (dailies.contains(last.minusDays(days))) {
            days++;
        }
        return days;
    }
}
