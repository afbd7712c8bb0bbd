package tictactoe.app.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.coach.Advice;
import tictactoe.coach.Coach;
import tictactoe.game.Credit;
import tictactoe.rules.Board;

/** {@code hint}, {@code why} and {@code analyse}: questions about the position on show. */
public final class CoachCommands implements Feature {
    /** Each further {@code analyse} of a position multiplies its effort by this, up to the maximum. */
    private static final int EFFORT_STEP = 4;

    private static final int MAX_EFFORT = 16;

    private final Session session;
    private @Nullable Advice lastHint;
    private @Nullable Board analysed;
    private int nextEffort = 1;

    public CoachCommands(Session session) {
        this.session = session;
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("hint", this::hint), Command.of("why", this::why), Command.of("analyse", this::analyse));
    }

    /** Runs one of the coach's searches, which counts as help. Empty, with a message, if the player stopped it. */
    static <T> Optional<T> ask(Session session, Function<Consumer<String>, T> search) {
        session.mode().round().limitCredit(Credit.AIDED);
        Optional<T> answer = session.view().awaitOrCancel(search);
        if (answer.isEmpty()) {
            session.say(new Phrases(session).get("stopped"));
        }
        return answer;
    }

    private <T> Optional<T> askAboutBoard(Function<Board, T> question) {
        if (session.game().isOver()) {
            session.say(session.messages("game").get("refusal.game_over"));
            return Optional.empty();
        }
        Board board = session.game().board();
        return ask(session, progress -> question.apply(board));
    }

    private void hint() {
        askAboutBoard(Coach::hint).ifPresent(advice -> {
            lastHint = advice;
            new HintReport(session, advice).show();
        });
    }

    /** Without a hint for this position, it asks for one first. */
    private void why() {
        Optional.ofNullable(lastHint)
                .filter(advice -> !session.game().isOver()
                        && advice.board().equals(session.game().board()))
                .or(() -> askAboutBoard(Coach::hint))
                .ifPresent(advice -> {
                    if (advice.line().size() > 1) {
                        LineMode.open(session, session.game(), advice.line());
                    } else {
                        new HintReport(session, advice).show();
                        session.say(new Phrases(session).get("why.no_line"));
                    }
                });
    }

    private void analyse() {
        Board board = session.game().board();
        int effort = board.equals(analysed) ? nextEffort : 1;
        askAboutBoard(position -> Coach.analyse(position, effort)).ifPresent(analysis -> {
            analysed = board;
            nextEffort = analysis.isFinal() ? effort : Math.min(MAX_EFFORT, EFFORT_STEP * effort);
            new AnalysisReport(session).show(analysis);
            Phrases phrases = new Phrases(session);
            if (effort > 1) {
                session.say(phrases.get(nextEffort > effort ? "analysis.harder" : "analysis.hardest", effort));
            } else if (nextEffort > effort) {
                session.say(phrases.get("analysis.again"));
            }
        });
    }
}
