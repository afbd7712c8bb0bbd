package tictactoe.features.coach;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.lib.coach.Advice;
import tictactoe.lib.coach.Coach;
import tictactoe.rules.Board;

/** {@code hint}, {@code why} and {@code analyse}: questions about the position on show. */
final class CoachCommands {
    /** Each further {@code analyse} of a position multiplies its effort by this, up to the maximum. */
    private static final int EFFORT_STEP = 4;

    private static final int MAX_EFFORT = 16;

    private final Session session;
    private final List<Predicate<Session>> advisers;
    private @Nullable Advice lastHint;
    private @Nullable Board analysed;
    private int nextEffort = 1;

    CoachCommands(Session session, List<Predicate<Session>> advisers) {
        this.session = session;
        this.advisers = advisers;
    }

    List<Command> commands() {
        return List.of(
                Command.of(
                        "coach.command.hint",
                        Effect.HELPS,
                        () -> advise(advice -> new HintReport(session, advice).show())),
                Command.of("coach.command.why", Effect.HELPS, () -> advise(this::explain)),
                Command.of("coach.command.analyse", Effect.HELPS, this::analyse));
    }

    /** Runs one of the coach's searches, and says so if the player stops it. */
    static <T> void ask(Session session, Function<Consumer<String>, T> search, Consumer<T> then) {
        session.searchOrStop(search, answer -> answer.ifPresentOrElse(then, () -> session.say("coach.stopped")));
    }

    private Board boardInPlay() throws CommandException {
        if (session.game().isOver()) {
            throw new CommandException("core.rule.refusal.game_over");
        }
        return session.game().board();
    }

    /** The advice for a position is searched for once, so that {@code why} explains the very move of the hint. */
    private void advise(Consumer<Advice> then) throws CommandException {
        Board board = boardInPlay();
        if (advisers.stream().anyMatch(adviser -> adviser.test(session))) {
            return;
        }
        if (lastHint != null && lastHint.board().equals(board)) {
            then.accept(lastHint);
            return;
        }
        ask(session, progress -> Coach.hint(board), advice -> {
            lastHint = advice;
            then.accept(advice);
        });
    }

    private void explain(Advice advice) {
        if (advice.line().size() > 1) {
            LineMode.open(session, session.game(), advice.line());
        } else {
            new HintReport(session, advice).show();
            session.say("coach.why.no_line");
        }
    }

    private void analyse() throws CommandException {
        Board board = boardInPlay();
        int effort = board.equals(analysed) ? nextEffort : 1;
        ask(session, progress -> Coach.analyse(board, effort), analysis -> {
            analysed = board;
            nextEffort = analysis.isFinal() ? effort : Math.min(MAX_EFFORT, EFFORT_STEP * effort);
            new AnalysisReport(session).show(analysis);

            if (effort > 1) {
                session.say(nextEffort > effort ? "coach.analysis.harder" : "coach.analysis.hardest", effort);
            } else if (nextEffort > effort) {
                session.say("coach.analysis.again");
            }
        });
    }
}
