package tictactoe.features.help;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Result;
import tictactoe.core.game.Round;
import tictactoe.core.game.Score;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.profile.Profile;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.rules.Board;
import tictactoe.rules.Game;

/** Gives at most one tip a turn, when it is of use, each once in a run, and never again once it is followed. */
final class Tips implements Listener {
    private static final int GOMOKU_SIDE = 15;
    private static final int RESULTS_FOR_A_TIP = 2;

    private final Session session;
    private final Profile profile;
    private final Map<List<Object>, Score> results = new HashMap<>();

    /** By a tip's name in the record, the test of whether the player has now followed it. */
    private final Map<String, BooleanSupplier> watched = new HashMap<>();

    private final Set<String> followed = new HashSet<>();
    private final Set<String> commandsRun = new HashSet<>();
    /** A result stays while its game is retried, and two rounds may end alike. */
    private final Set<Result> counted = Collections.newSetFromMap(new IdentityHashMap<>());

    private @Nullable Game seen;

    Tips(Session session, Profile profile) {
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
                        () -> commandsRun.contains(command)
                                && session.table().round().isBegun()));
    }

    @Override
    public void commandRun(Command command) {
        commandsRun.add(command.name());
    }

    @Override
    public void awaitingInput() {
        watched.forEach((name, isFollowed) -> {
            if (isFollowed.getAsBoolean() && followed.add(name)) {
                profile.update(statistics -> statistics.addFollowedTip(name));
            }
        });
        Round round = session.table().round();
        if (!round.game().equals(seen)
                && !round.computerToMove()
                && !session.hasRemoteOpponent()
                && round.eligibility() != Eligibility.NONE) {
            round.result().map(this::afterAResult).orElseGet(this::duringAGame).ifPresent(session::print);
        }
        seen = round.game();
    }

    private Optional<String> duringAGame() {
        Round round = session.table().round();
        Board board = round.game().board();
        boolean tooEasy = isLarge() && isAgainstALevel() && level() <= Level.EASY.number();
        boolean hasForbidden = isLive()
                && !board.rule().isTwist()
                && board.legalCells().size() < board.emptyCells().size();
        return twistAim(board)
                .or(() -> once(
                        "move",
                        () -> session.table().round().isBegun(),
                        session.text(isLive() ? "help.tip.move.live" : "help.tip.move.plain", session.exampleMove())))
                .or(() -> tooEasy
                        ? once("large_board", () -> level() > Level.EASY.number(), session.text("help.tip.large_board"))
                        : Optional.empty())
                .or(() -> hasForbidden
                        ? once("forbidden", () -> false, session.text("help.tip.forbidden"))
                        : Optional.empty())
                .or(() -> round.isBegun() ? toType("hint") : Optional.empty());
    }

    private Optional<String> twistAim(Board board) {
        String key = session.presenters().of(board.rule()).key("aim");
        return board.rule().isTwist() && session.isFirstTime(key)
                ? Optional.of(session.text(key, board.rules().winLength()))
                : Optional.empty();
    }

    private Optional<String> afterAResult(Result result) {
        if (!counted.add(result)) {
            return Optional.empty();
        }
        Score score = result.score();
        BoardKind board = BoardKind.of(result.game());
        Score total =
                results.merge(List.of(board, result.strength(), result.seats().people()), score, Score::plus);
        if (profile.promotion().isShown()) {
            return Optional.empty();
        }
        Optional<String> tip = Optional.empty();
        if (score.drawn() > 0 && total.drawn() % RESULTS_FOR_A_TIP == 0 && !isLarge() && !isTwist()) {
            String name = board.rules().longerSide() == 3 ? "twists" : "draws";
            tip = once(name, () -> isLarge() || isTwist(), session.text("help.tip." + name));
        } else if (score.lost() > 0 && isAgainstALevel()) {
            tip = (total.lost() % RESULTS_FOR_A_TIP == 0 ? gentler(board) : tip).or(() -> toType("review"));
        } else if (score.won() > 0 && isAgainstALevel() && total.won() % RESULTS_FOR_A_TIP == 0) {
            tip = stronger(board, total.won());
        }
        return tip;
    }

    private Optional<String> gentler(BoardKind board) {
        int lower = Math.min(level(), profile.ladders().progress(board).top()) - 1;
        return lower == 0
                ? Optional.empty()
                : once("gentler-" + lower, () -> level() <= lower, session.text("help.tip.losses", lower));
    }

    /** Someone who has played a higher level on this board knows the way. */
    private Optional<String> stronger(BoardKind board, int wins) {
        int level = level();
        String tip = session.text("help.tip.wins", wins, profile.ladders().advice(board, level));
        if (level >= profile.ladders().progress(board).top()) {
            return once(
                    "top", () -> commandsRun.contains("puzzle") || !board.equals(BoardKind.of(session.game())), tip);
        }
        return profile.read()
                        .map(statistics -> statistics.games(board).higherKey(level))
                        .isPresent()
                ? Optional.empty()
                : once("stronger-" + (level + 1), () -> level() > level, tip);
    }

    private Optional<String> once(String name, BooleanSupplier isFollowed, String tip) {
        watched.put(name, isFollowed);
        return followed.contains(name) || isFollowed.getAsBoolean() || !session.isFirstTime(name)
                ? Optional.empty()
                : Optional.of(tip);
    }

    private Optional<String> toType(String command) {
        return once(command, () -> commandsRun.contains(command), session.text("help.tip." + command));
    }

    private int level() {
        return session.table().round().computer().strength();
    }

    private boolean isLive() {
        return session.view().style() == Style.LIVE;
    }

    private boolean isAgainstALevel() {
        return session.table().round().seats().people() == 1
                && session.table().round().computer() instanceof LevelPlayer;
    }

    private boolean isTwist() {
        return session.table().round().game().rule().isTwist();
    }

    private boolean isLarge() {
        return session.table().round().game().rules().longerSide() >= GOMOKU_SIDE;
    }
}
