package tictactoe.app.help;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.app.profile.Profile;
import tictactoe.engine.Level;
import tictactoe.game.Credit;
import tictactoe.game.Result;
import tictactoe.game.Round;
import tictactoe.game.Score;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.storage.state.BoardKind;
import tictactoe.ui.Style;

/** Gives at most one tip a turn, when it is of use, and never again once it is followed. Only for a terminal. */
public final class Tips implements Feature {
    private static final int GOMOKU_SIDE = 15;
    private static final int RESULTS_FOR_A_TIP = 2;

    private final Session session;
    private final Profile profile;
    private final Map<List<Object>, Score> results = new HashMap<>();

    /** By a tip's name in the record, the test of whether the player has now followed it. */
    private final Map<String, BooleanSupplier> watched = new HashMap<>();

    private final Set<String> followed = new HashSet<>();
    private @Nullable Game seen;

    public Tips(Session session, Profile profile) {
        this.session = session;
        this.profile = profile;
        profile.read().ifPresent(statistics -> {
            followed.addAll(statistics.followedTips());
            if (!statistics.boards().isEmpty()) {
                followed.add("move");
            }
        });
        // A player may find these before their tips.
        Stream.of("hint", "review")
                .forEach(command -> watched.put(
                        command,
                        () -> session.hasRun(command) && session.round().isBegun()));
    }

    @Override
    public void beforeDrawing() {
        watched.forEach((name, isFollowed) -> {
            if (isFollowed.getAsBoolean() && followed.add(name)) {
                profile.update(statistics -> statistics.addFollowedTip(name));
            }
        });
        Round round = session.round();
        if (session.view().isTerminal()
                && !round.game().equals(seen)
                && !round.computerToMove()
                && round.credit() != Credit.NONE) {
            round.result().map(this::afterAResult).orElseGet(this::duringAGame).ifPresent(session::say);
        }
        seen = round.game();
    }

    private Optional<String> duringAGame() {
        Round round = session.round();
        Board board = round.game().board();
        boolean tooEasy = isLarge() && isAgainstALevel() && level() <= Level.EASY.number();
        boolean hasForbidden = isLive()
                && !board.rule().isTwist()
                && board.legalCells().size() < board.emptyCells().size();
        return twistAim(board)
                .or(() -> once(
                        "move",
                        () -> session.round().isBegun(),
                        text(isLive() ? "move.live" : "move.plain", session.exampleMove())))
                .or(() -> tooEasy
                        ? once("large_board", () -> level() > Level.EASY.number(), text("large_board"))
                        : Optional.empty())
                .or(() -> hasForbidden ? once("forbidden", () -> false, text("forbidden")) : Optional.empty())
                .or(() -> round.isBegun() ? toType("hint") : Optional.empty());
    }

    private Optional<String> twistAim(Board board) {
        String key = "aim." + board.rule().id();
        return board.rule().isTwist() && session.isFirstTime(key)
                ? Optional.of(session.messages("help").get(key, board.rules().winLength()))
                : Optional.empty();
    }

    private Optional<String> afterAResult(Result result) {
        Score score = result.score();
        BoardKind board = BoardKind.of(result.game());
        Score total =
                results.merge(List.of(board, result.level(), result.seats().people()), score, Score::plus);
        Optional<String> tip = Optional.empty();
        if (score.drawn() > 0 && total.drawn() % RESULTS_FOR_A_TIP == 0 && !isLarge() && !isTwist()) {
            String name = board.rules().longerSide() == 3 ? "twists" : "draws";
            tip = unlessFollowed(name, () -> isLarge() || isTwist(), text(name));
        } else if (score.lost() > 0 && isAgainstALevel()) {
            tip = (total.lost() % RESULTS_FOR_A_TIP == 0 ? gentler(board) : tip).or(() -> toType("review"));
        } else if (score.won() > 0 && isAgainstALevel() && total.won() % RESULTS_FOR_A_TIP == 0) {
            tip = stronger(board, total.won());
        }
        int round = session.round().number();
        return tip.or(() -> isLive() && result.seats().people() > 0
                ? once("enter", () -> session.round().number() > round, text("enter"))
                : Optional.empty());
    }

    private Optional<String> gentler(BoardKind board) {
        int lower = Math.min(level(), profile.ladders().top(board)) - 1;
        return lower == 0
                ? Optional.empty()
                : unlessFollowed("gentler-" + lower, () -> level() <= lower, text("losses", lower));
    }

    /** Someone who has played a higher level on this board knows the way. */
    private Optional<String> stronger(BoardKind board, int wins) {
        int level = level();
        String tip = text("wins", wins, profile.ladders().advice(board, level));
        if (level >= profile.ladders().top(board)) {
            return unlessFollowed(
                    "top", () -> session.hasRun("puzzle") || !board.equals(BoardKind.of(session.game())), tip);
        }
        return profile.read()
                        .map(statistics -> statistics.games(board).higherKey(level))
                        .isPresent()
                ? Optional.empty()
                : unlessFollowed("stronger-" + (level + 1), () -> level() > level, tip);
    }

    private Optional<String> unlessFollowed(String name, BooleanSupplier isFollowed, String tip) {
        watched.put(name, isFollowed);
        return followed.contains(name) || isFollowed.getAsBoolean() ? Optional.empty() : Optional.of(tip);
    }

    /** At most once in a run. */
    private Optional<String> once(String name, BooleanSupplier isFollowed, String tip) {
        return session.isFirstTime(name) ? unlessFollowed(name, isFollowed, tip) : Optional.empty();
    }

    private Optional<String> toType(String command) {
        return once(command, () -> session.hasRun(command), text(command));
    }

    private int level() {
        return session.round().level().number();
    }

    private boolean isLive() {
        return session.view().style() == Style.LIVE;
    }

    private boolean isAgainstALevel() {
        return session.round().seats().people() == 1 && session.program().isEmpty();
    }

    private boolean isTwist() {
        return session.round().game().rule().isTwist();
    }

    private boolean isLarge() {
        return session.round().game().rules().longerSide() >= GOMOKU_SIDE;
    }

    private String text(String key, Object... arguments) {
        return session.messages("help").get("tip." + key, arguments);
    }
}
