package tictactoe.lib.format.transcript;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tictactoe.core.text.TypedText;
import tictactoe.lib.format.transcript.Note.Kind;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Variant;

/** What other programs call the rules and the results. */
public final class ForeignNames {
    private static final Pattern FREESTYLE = Pattern.compile("^(0|free)$|free.?style|fastgame|[无無]禁");
    private static final Pattern STANDARD = Pattern.compile("^1$|standard|exact|标准|標準");
    private static final Pattern RENJU = Pattern.compile(
            "^4$|renju|[连連]珠|有禁|\\brif\\b|soos.{1,3}rv|yamaguchi|taraguchi|tarannikov|sakata|jonsson|山口|索索夫|塔拉");

    private static final Pattern SWAP2 = Pattern.compile("swap.?2");
    private static final Pattern CARO = Pattern.compile("^[89]$|caro");
    private static final Pattern X_WINS = Pattern.compile("^(b ?\\+|b$|black ?(\\+|$|win|won)|[黑黒先][^白后後]{0,3}[胜勝])");
    private static final Pattern O_WINS = Pattern.compile("^(w ?\\+|w$|white ?(\\+|$|win|won)|[白后後][^黑黒]{0,3}[胜勝])");
    private static final Pattern DRAW = Pattern.compile("^(0$|d$|draw|jigo|1/2|和|平|引)");
    private static final Pattern RESIGNED = Pattern.compile("^[bw]\\+r(esign)?$");
    private static final Pattern NO_RESULT = Pattern.compile("^[?*]$|^void|^unknown");

    private ForeignNames() {}

    /** Empty for an unknown rule, and for "Gomoku", which some use for standard and some for freestyle. */
    public static Optional<Variant> variant(String name) {
        String folded = TypedText.normalize(name);
        if (isCaro(name)) {
            return Optional.empty();
        }
        if (FREESTYLE.matcher(folded).find()) {
            return Optional.of(Variant.FREESTYLE);
        }
        if (RENJU.matcher(folded).find()) {
            return Optional.of(Variant.RENJU);
        }
        return STANDARD.matcher(folded).find() ? Optional.of(Variant.STANDARD) : Optional.empty();
    }

    /** An opening rule. Tournaments play it with exactly five, but it fits any rule. */
    static boolean isSwap2(String name) {
        return SWAP2.matcher(TypedText.normalize(name)).find() && !isCaro(name);
    }

    /** In caro, a five that is blocked at both ends wins nothing. */
    static boolean isCaro(String name) {
        return CARO.matcher(TypedText.normalize(name)).find();
    }

    /** The board decides, except for a resignation. Any other result that it does not show gets a note. */
    static Game withResult(Game game, String words, List<Note> notes) {
        String folded = TypedText.normalize(words);
        String shown = SourceSpan.unplaced(words).shown();
        Mark winner =
                X_WINS.matcher(folded).find() ? Mark.X : O_WINS.matcher(folded).find() ? Mark.O : null;
        if (winner != null) {
            if (!game.isOver() && RESIGNED.matcher(folded).find()) {
                return game.resign(winner.opponent());
            }
            if (game.outcome() != Outcome.winFor(winner)) {
                notes.add(Note.of(Kind.RESULT_WIN, shown, winner));
            }
        } else if (DRAW.matcher(folded).find()) {
            if (game.outcome() != Outcome.DRAW) {
                notes.add(Note.of(Kind.RESULT_DRAW, shown));
            }
        } else if (!game.isOver() && !NO_RESULT.matcher(folded).find()) {
            notes.add(Note.of(Kind.RESULT_UNCLEAR, shown));
        }
        return game;
    }
}
