package tictactoe.app.profile;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.game.Result;
import tictactoe.game.Round;
import tictactoe.storage.StorageException;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.RecordFile;
import tictactoe.storage.state.Statistics;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** Keeps the player's record, answers {@code record}, and offers the next step. A pipe has none of these. */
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
    private final Supplier<LocalDate> today;
    private final Ladders ladders;
    private @Nullable Entry entered;

    public Profile(Session session, RecordFile record, Notices notices, Supplier<LocalDate> today) {
        this.session = session;
        this.record = record;
        this.notices = notices;
        this.today = today;
        ladders = new Ladders(session, this);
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
            Optional<Statistics> before = read();
            notices.attempt(() -> record.add(entry.id(), entry.result()));
            before.ifPresent(statistics -> ladders.climb(entry.result(), statistics));
        }
    }

    @Override
    public void atExit(Consumer<String> out) throws StorageException {
        try {
            record.flush();
        } catch (StorageException e) {
            throw new StorageException("profile", "exit.record", e);
        }
    }

    /** A copy of the record. Empty through a pipe, and if it cannot be read. */
    public Optional<Statistics> read() {
        try {
            return session.view().isTerminal() ? Optional.of(readWithLadders()) : Optional.empty();
        } catch (StorageException unreadable) {
            return Optional.empty();
        }
    }

    private Statistics readWithLadders() throws StorageException {
        Statistics statistics = record.read();
        ladders.addTo(statistics);
        return statistics;
    }

    /** See {@link RecordFile#update}. */
    public void update(Consumer<Statistics> change) {
        if (session.view().isTerminal()) {
            notices.attempt(() -> record.update(change));
        }
    }

    public LocalDate today() {
        return today.get();
    }

    public Ladders ladders() {
        return ladders;
    }

    /** Empty for a newcomer, and where there is no record to {@link #read}. */
    public Optional<NextStep> nextStep() {
        return read().flatMap(statistics -> new NextSteps(session, this, statistics).best());
    }

    /** For the first screen, unless the run has brought its own game or players. */
    public void mentionNextStep() {
        Round round = session.round();
        if (round.seats().people() == 1
                && round.tree().isEmpty()
                && session.program().isEmpty()) {
            nextStep().ifPresent(step -> session.say(session.messages("profile").get("step", step.label())));
        }
    }

    private void showRecord() throws StorageException {
        if (!session.view().isTerminal()) {
            session.say(session.messages("profile").get("pipe.record"));
            return;
        }
        notices.attempt(record::flush);
        Statistics statistics = readWithLadders();
        notices.takeLatest().ifPresent(failure -> session.say(failure.describe(session.language())));
        BoardKind current = BoardKind.of(session.game());
        if (statistics.boards().contains(current)) {
            ladders.search(current, statistics);
        }
        session.show(report(statistics, current, true).only(Style.LIVE));
        session.show(report(statistics, current, false).except(Style.LIVE));
    }

    private Message report(Statistics statistics, BoardKind current, boolean inColumns) {
        return Message.page(
                String.join("\n", new RecordReport(session.language(), inColumns).lines(statistics, current, today())));
    }
}
