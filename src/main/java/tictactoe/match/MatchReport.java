package tictactoe.match;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.text.Language;
import tictactoe.text.Messages;
import tictactoe.text.Output;

/** What a match prints. Only the line of the slowest moves depends on the machine. */
public final class MatchReport {
    private final Match match;
    private final Language language;
    private final Messages messages;
    private final Output out;
    private final long startNanos = System.nanoTime();
    private final Map<Side, Long> slowestMillis = new EnumMap<>(Side.class);
    private volatile Tally tally = Tally.NONE;

    public MatchReport(Match match, Language language, Output out) {
        this.match = match;
        this.language = language;
        this.messages = language.messages("match");
        this.out = out;
    }

    public void begin() {
        MatchConfig config = match.config();
        Rules rules = config.start().rules();
        String rule = messages.get("variant." + config.start().rule().id());
        out.line(messages.get(
                "start",
                match.name(Side.A),
                match.name(Side.B),
                rules.rows(),
                rules.columns(),
                rules.winLength(),
                config.swap2().isOn() ? messages.get("swap2", rule) : rule,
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
        String head = messages.get("game", played.number(), name(played, Mark.X), name(played, Mark.O));
        if (game.outcome().winner().isEmpty()) {
            return messages.get("drawn", head);
        }
        Mark winner = game.outcome().winner().get();
        if (played.forfeit().isPresent()) {
            String cause = played.forfeit().get().describe(language);
            return messages.get("forfeit", head, name(played, winner), name(played, winner.opponent()), cause);
        }
        return game.board()
                .foul()
                .map(kind -> language.messages("game").about("forbidden", kind))
                .map(kind -> messages.get("foul", head, name(played, winner), game.moveNumber(), kind))
                .orElseGet(() -> messages.get("won", head, name(played, winner), game.moveNumber()));
    }

    private String name(MatchGame played, Mark mark) {
        return match.name(played.side(mark));
    }

    /** Safe to call from any thread. Shorter than a game's line, which is printed over it. */
    public String progress() {
        long seconds = Duration.ofNanos(System.nanoTime() - startNanos).toSeconds();
        return messages.get("progress", tally.games(), match.config().games(), seconds);
    }

    public void end() {
        if (tally.games() < match.config().games()) {
            out.line(messages.get("stopped", tally.games(), match.config().games()));
        }
        if (tally.games() == 0) {
            out.line(messages.get("no_result"));
            return;
        }
        out.line(messages.get("slowest", match.name(Side.A), slowest(Side.A), match.name(Side.B), slowest(Side.B)));
        out.line(messages.get(
                "result",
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
