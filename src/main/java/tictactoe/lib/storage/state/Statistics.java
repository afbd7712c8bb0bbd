package tictactoe.lib.storage.state;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Result;
import tictactoe.core.game.Score;

/** The player's record: games and the ladder on each board, puzzles, and the tips that were followed. */
public final class Statistics {
    /** The largest number that the record's file holds. */
    static final int MAX_COUNT = 999_999_999;

    private final NavigableMap<BoardKind, NavigableMap<Integer, Score>> games = new TreeMap<>();
    private final NavigableMap<BoardKind, Integer> beaten = new TreeMap<>();
    private final NavigableMap<BoardKind, Integer> held = new TreeMap<>();
    private final NavigableMap<BoardKind, Ladder> ladders = new TreeMap<>();
    private final SolvedPuzzles puzzles = new SolvedPuzzles();
    private final Set<String> followedTips = new TreeSet<>();

    void add(Result result) {
        BoardKind board = BoardKind.of(result.game());
        addGames(board, result.strength(), result.score());
        if (result.eligibility() == Eligibility.UNAIDED && result.score().won() > 0) {
            addBeaten(board, result.strength());
        } else if (result.eligibility() == Eligibility.UNAIDED && result.score().drawn() > 0) {
            addHeld(board, result.strength());
        }
    }

    /** A level that was beaten or held stays so. */
    void takeBack(Result result) {
        Score score = result.score();
        Score negated = new Score(-score.won(), -score.lost(), -score.drawn());
        addGames(BoardKind.of(result.game()), result.strength(), negated);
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

    public void addHeld(BoardKind board, int level) {
        held.merge(board, level, Math::max);
    }

    public void setLadder(BoardKind board, Ladder ladder) {
        ladders.put(board, ladder);
    }

    public void addFollowedTip(String tip) {
        followedTips.add(tip);
    }

    /** Never below zero: the record may have been reset since the game that is taken back. */
    static int clamp(int count) {
        return Math.max(0, Math.min(MAX_COUNT, count));
    }

    /** The boards with a result. */
    public List<BoardKind> boards() {
        return Stream.of(games.keySet(), beaten.keySet(), held.keySet())
                .flatMap(Set::stream)
                .distinct()
                .sorted()
                .toList();
    }

    /** By the number of the level. */
    public NavigableMap<Integer, Score> games(BoardKind board) {
        return Collections.unmodifiableNavigableMap(games.getOrDefault(board, Collections.emptyNavigableMap()));
    }

    /** The highest level that was beaten with no help. */
    public Optional<Integer> beaten(BoardKind board) {
        return Optional.ofNullable(beaten.get(board));
    }

    /** The highest level that was held to a draw with no help. */
    public Optional<Integer> held(BoardKind board) {
        return Optional.ofNullable(held.get(board));
    }

    /** Those that have been searched for. */
    public Map<BoardKind, Ladder> ladders() {
        return Collections.unmodifiableMap(ladders);
    }

    /** How many levels of a board's ladder are done. Until the ladder is known, only wins count. */
    public int passed(BoardKind board) {
        int won = beaten(board).orElse(0);
        Ladder ladder = ladders.get(board);
        return ladder == null ? won : ladder.passed(won, held(board).orElse(0));
    }

    public SolvedPuzzles puzzles() {
        return puzzles;
    }

    public Set<String> followedTips() {
        return Collections.unmodifiableSet(followedTips);
    }
}
