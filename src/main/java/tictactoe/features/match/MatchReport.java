package tictactoe.features.match;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.game.TurnOrder;
import tictactoe.core.text.Language;
import tictactoe.core.text.Output;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** What a match prints. Only the line of the slowest moves depends on the machine. */
public final class MatchReport {
    private final Match match;
    private final Language language;
    private final Output out;
    private final long startNanos = System.nanoTime();
    private final Map<Side, Long> slowestMillis = new EnumMap<>(Side.class);
    private volatile Tally tally = Tally.NONE;

    private final RulePresenters presenters;

    MatchReport(Match match, RulePresenters presenters, Language language, Output out) {
        this.match = match;
        this.presenters = presenters;
        this.language = language;
        this.out = out;
    }

    public void begin() {
        MatchConfig config = match.config();
        Rules rules = config.start().rules();
        String rule = config.start().rule() instanceof Variant variant
                ? language.about("match.variant", variant)
                : presenters.of(config.start().rule()).word(language);
        out.line(language.text(
                "match.start",
                match.name(Side.A),
                match.name(Side.B),
                rules.rows(),
                rules.columns(),
                rules.winLength(),
                config.order().equals(TurnOrder.FIXED) ? rule : language.text("match.swap2", rule),
                config.games(),
                config.seed()));
    }

    public void add(MatchGame played) {
        tally = tally.with(played);
        played.slowestMillis().forEach((side, millis) -> slowestMillis.merge(side, millis, Math::max));
        out.line(verdict(played));
    }

    private String verdict(MatchGame played) {
        Game game = played.game();
        String head = language.text("match.game", played.number(), name(played, Mark.X), name(played, Mark.O));
        if (game.outcome().winner().isEmpty()) {
            return language.text("match.drawn", head);
        }
        Mark winner = game.outcome().winner().get();
        if (played.forfeit().isPresent()) {
            String cause = played.forfeit().get().describe(language);
            return language.text("match.forfeit", head, name(played, winner), name(played, winner.opponent()), cause);
        }
        return game.board()
                .foul()
                .map(kind -> language.about("boards.forbidden", kind))
                .map(kind -> language.text("match.foul", head, name(played, winner), game.moveNumber(), kind))
                .orElseGet(() -> language.text("match.won", head, name(played, winner), game.moveNumber()));
    }

    private String name(MatchGame played, Mark mark) {
        return match.name(played.side(mark));
    }

    /** Safe to call from any thread. Shorter than a game's line, which is printed over it. */
    public String progress() {
        long seconds = Duration.ofNanos(System.nanoTime() - startNanos).toSeconds();
        return language.text("match.progress", tally.games(), match.config().games(), seconds);
    }

    public void end() {
        if (tally.games() < match.config().games()) {
            out.line(
                    language.text("match.stopped", tally.games(), match.config().games()));
        }
        if (tally.games() == 0) {
            out.line(language.text("match.no_result"));
            return;
        }
        out.line(language.text(
                "match.slowest", match.name(Side.A), slowest(Side.A), match.name(Side.B), slowest(Side.B)));
        out.line(language.text(
                "match.result",
                tally.won(),
                tally.lost(),
                tally.drawn(),
                match.name(Side.A),
                percent(tally.score()),
                percent(tally.margin().low()),
                percent(tally.margin().high())));
    }

    private long slowest(Side side) {
        return slowestMillis.getOrDefault(side, 0L);
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f", 100 * share);
    }
}
