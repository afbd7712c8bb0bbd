package tictactoe.lib.format.file;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.SourceSpan;

/**
 * Picks one game's moves, such as {@code h8}, out of its lines. Move numbers and colours must agree with the order, so
 * that neither a date nor a list for each side can pass for a game.
 */
final class LetterMoves {
    /** A regular expression for a move in folded text. The end of {@code 15x15} is none. */
    static final String CELL = "(?:(?<![a-z])|(?<=pass))(?!x(?<=(?<![a-z\\d])\\d{1,2}x))[a-z]\\d{1,2}+(?!\\d)";

    private static final Pattern TOKEN = Pattern.compile("(?<move>" + CELL + "|pass)|(?<number>\\d++)"
            + "|(?<black>black|[黑黒][方棋]?)|(?<white>white|白[方棋]?)|^moves:"
            + "|(?<unread>" + PlainText.PLACEHOLDER + ")|(?<word>[\\p{L}" + PlainText.DOUBTFUL + "][\\p{L}\\d]*+)");

    private final List<String> moves = new ArrayList<>();

    /** For each move, the characters before it that could not be read. */
    private final List<String> labels = new ArrayList<>();

    private final StringBuilder label = new StringBuilder();
    private int colours;

    private LetterMoves() {}

    /** Whether a folded line has no words but those of a move list. */
    static boolean hasNoOtherWords(String text) {
        Matcher token = TOKEN.matcher(text);
        while (token.find()) {
            if (token.group("word") != null) {
                return false;
            }
        }
        return true;
    }

    /** The moves with spaces between them. */
    static String read(List<ListLine> lines) throws InvalidFileException {
        LetterMoves game = new LetterMoves();
        for (ListLine line : lines) {
            Matcher token = TOKEN.matcher(line.moves());
            while (token.find()) {
                if (!game.take(token)) {
                    throw line.line().isGuessed() || token.group("move") != null
                            ? line.line().refuse(Problem.UNEXPECTED)
                            : new SourceSpan(token.group(), line.line().number(), token.start() + 1)
                                    .refuse(Problem.UNEXPECTED);
                }
            }
            if (line.way() == ListLine.Way.BROKEN || game.label.codePoints().count() > 1) {
                throw line.line().refuse(Problem.UNEXPECTED);
            }
        }
        return String.join(" ", game.moves);
    }

    /** False if the token does not belong here. */
    private boolean take(Matcher token) {
        int played = moves.size();
        if (token.group("move") != null) {
            moves.add(token.group());
            labels.add(label.toString());
            label.setLength(0);
            return (colours == 0 || colours == moves.size()) && labelFits(played);
        } else if (token.group("number") != null) {
            String number = token.group().replaceFirst("^0+", "");
            return number.equals(String.valueOf(played + 1)) || number.equals(String.valueOf(played / 2 + 1));
        } else if (token.group("black") != null || token.group("white") != null) {
            return colours++ == played && (token.group("black") != null) == (played % 2 == 0);
        } else if (token.group("unread") != null) {
            label.append(token.group());
        }
        return token.group("word") == null;
    }

    /** Unread characters are colours or punctuation if they come again every second move. Else they may be a move. */
    private boolean labelFits(int move) {
        String first = labels.get(0);
        String own = labels.get(move);
        return switch (move) {
            case 0 -> true;
            case 1 -> first.isEmpty() ? own.codePoints().count() <= 1 : !own.isEmpty();
            case 2 ->
                own.endsWith(first)
                        && own.codePoints().count() <= first.codePoints().count() + 1;
            default -> own.equals(labels.get(move - 2));
        };
    }
}
