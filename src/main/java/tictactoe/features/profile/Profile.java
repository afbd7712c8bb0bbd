package tictactoe.features.profile;

import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Result;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.text.CommandException;
import tictactoe.features.live.screen.MenuMode;
import tictactoe.features.settings.SettingsFeature;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.GameArchive;
import tictactoe.lib.storage.state.RecordFile;
import tictactoe.lib.storage.state.StateFolder;
import tictactoe.lib.storage.state.Statistics;

/** Keeps the player's record, answers {@code record}, and offers the next step. */
public final class Profile implements Listener {
    private final Session session;
    private final SettingsFeature settings;
    private final RecordFile record;
    private final Notices notices;
    private final Supplier<LocalDate> today;
    private final Autosave games;
    private final Ladders ladders;
    private final Promotion promotion;

    /** Takes what to do when a kept game is opened. */
    Profile(
            Session session,
            SettingsFeature settings,
            StateFolder folder,
            Supplier<LocalDate> today,
            Runnable onResume) {
        this.session = session;
        this.settings = settings;
        this.record = new RecordFile(folder);
        this.notices = new Notices(session);
        this.today = today;
        games = new Autosave(
                session, new GameArchive(folder, session.presenters().rules()), notices, onResume);
        ladders = new Ladders(session, this);
        promotion = new Promotion(session, this, settings.isGiven("--level") || settings.isGiven("--seed"));
    }

    /** Offers the next step, unless the run has brought its own game or players. */
    @Override
    public void joined() {
        Round round = session.table().round();
        if (round.seats().people() == 1
                && round.tree().isEmpty()
                && round.computer() instanceof LevelPlayer
                && Stream.of("--size", "--rule", "--level", "--opening-rule").noneMatch(settings::isGiven)) {
            nextSteps().suggestion().ifPresent(session::print);
        }
    }

    /** The record holds the games of one person against a level. */
    @Override
    public void finished(Round round, Result result) {
        if (round.isBegun()
                && result.seats().people() == 1
                && result.eligibility().compareTo(Eligibility.AIDED) <= 0) {
            Optional<Statistics> before = read();
            notices.attempt(() -> record.add(GameArchive.idOf(round), result));
            before.ifPresent(statistics -> ladders.climb(result, statistics));
        }
    }

    @Override
    public void resultTakenBack(Round round, Result result) {
        if (round.isBegun() && result.seats().people() == 1) {
            notices.attempt(() -> record.takeBack(GameArchive.idOf(round), result));
        }
    }

    @Override
    public void exiting(Consumer<String> out) throws CommandException {
        try {
            record.flush();
        } catch (CommandException e) {
            throw new CommandException("profile.exit.record", e);
        }
    }

    /** A copy of the record. Empty if it cannot be read. */
    public Optional<Statistics> read() {
        try {
            return Optional.of(readWithLadders());
        } catch (CommandException unreadable) {
            return Optional.empty();
        }
    }

    private Statistics readWithLadders() throws CommandException {
        Statistics statistics = record.read();
        ladders.addTo(statistics);
        return statistics;
    }

    /** See {@link RecordFile#update}. */
    public void update(Consumer<Statistics> change) {
        notices.attempt(() -> record.update(change));
    }

    LocalDate today() {
        return today.get();
    }

    Autosave games() {
        return games;
    }

    public Ladders ladders() {
        return ladders;
    }

    public Promotion promotion() {
        return promotion;
    }

    /** See {@link NextSteps#item}. Empty for a newcomer. */
    public Optional<MenuMode.Item> nextGame() {
        return nextSteps().item();
    }

    private NextSteps nextSteps() {
        return new NextSteps(session, this, read().orElseGet(Statistics::new), settings.lastGame());
    }

    void showRecord() throws CommandException {
        notices.attempt(record::flush);
        // A folder that cannot be written fails both in the same words.
        Set<String> failures = new LinkedHashSet<>();
        settings.failure().ifPresent(failure -> failures.add(failure.describe(session.language())));
        Statistics statistics;
        try {
            statistics = readWithLadders();
            notices.takeLatest().ifPresent(failure -> failures.add(failure.describe(session.language())));
        } finally {
            failures.forEach(session::print);
        }
        BoardKind current = BoardKind.of(session.game());
        Runnable show = () -> {
            RecordReport report = new RecordReport(
                    session.language(), session.presenters(), session.view().style() == Style.LIVE);
            session.show(Message.page(String.join("\n", report.lines(statistics, current, today()))));
        };
        if (statistics.boards().contains(current)) {
            ladders.search(current, statistics, show);
        } else {
            show.run();
        }
    }
}
