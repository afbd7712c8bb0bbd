package tictactoe.app.profile;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.engine.Level;
import tictactoe.game.Result;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.storage.StorageException;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.RecordFile;
import tictactoe.storage.state.Statistics;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** Enters results and solved puzzles in the player's record, and answers {@code record}. */
public final class Profile implements Feature {
    /** A result in the record, with the round that can still take it back. */
    private record Entry(Round round, Result result) {
        String id() {
            return round.id().orElseThrow();
        }
    }

    private final Session session;
    private final RecordFile record;
    private final Notices notices;
    private @Nullable Entry entered;

    public Profile(Session session, RecordFile record, Notices notices) {
        this.session = session;
        this.record = record;
        this.notices = notices;
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("record", Command.Argument.NONE, argument -> showRecord()));
    }

    /** Runs after {@link Autosave}, which gives a round its id. */
    @Override
    public void beforeDrawing() {
        Entry old = entered;
        if (old != null && old.round().result().isEmpty()) {
            entered = null;
            notices.attempt(() -> record.takeBack(old.id(), old.result()));
        }
        Round round = session.round();
        Optional<Result> result = round.result().filter(Result::isForTheRecord);
        boolean isNew = entered == null || !entered.round().equals(round);
        if (session.view().isTerminal() && round.isBegun() && result.isPresent() && isNew) {
            Entry entry = new Entry(round, result.get());
            entered = entry;
            notices.attempt(() -> record.add(entry.id(), entry.result()));
        }
    }

    /** The player has solved a win in that many moves. */
    public void addPuzzle(int moves) {
        if (session.view().isTerminal()) {
            notices.attempt(
                    () -> record.update(statistics -> statistics.puzzles().addWins(moves, 1)));
        }
    }

    /** Empty for a newcomer, through a pipe, and if the record cannot be read. */
    public Optional<NextStep> nextStep() {
        try {
            Statistics statistics = session.view().isTerminal() ? record.read() : new Statistics();
            return statistics.boards().stream()
                    .filter(board -> board.start().isPresent())
                    .findFirst()
                    .map(board -> {
                        Level level = Level.values()[
                                Math.min(9, statistics.beaten(board).orElse(0))];
                        Rules rules = board.rules();
                        return new NextStep(
                                session.messages("profile")
                                        .get("step.win", level.number(), rules.rows() + "x" + rules.columns()),
                                () -> play(board, level));
                    });
        } catch (StorageException unreadable) {
            return Optional.empty();
        }
    }

    private void play(BoardKind board, Level level) {
        Round round = session.round().replacement(board.start().orElseThrow(), Seats.of(1, Mark.X));
        round.setLevel(level);
        session.setProgram(null);
        session.start(round);
    }

    private void showRecord() throws StorageException {
        if (!session.view().isTerminal()) {
            session.say(session.messages("profile").get("pipe.record"));
            return;
        }
        notices.attempt(record::flush);
        Statistics statistics = record.read();
        notices.takeLatest().ifPresent(failure -> session.say(failure.describe(session.language())));
        BoardKind current = BoardKind.of(session.game());
        session.show(report(statistics, current, true).only(Style.LIVE));
        session.show(report(statistics, current, false).except(Style.LIVE));
    }

    private Message report(Statistics statistics, BoardKind current, boolean inColumns) {
        return Message.page(
                String.join("\n", new RecordReport(session.language(), inColumns).lines(statistics, current)));
    }
}
