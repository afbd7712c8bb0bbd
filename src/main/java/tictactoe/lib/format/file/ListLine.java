package tictactoe.lib.format.file;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.core.board.TypedMoves;
import tictactoe.core.text.TypedText;
import tictactoe.lib.format.ColumnParser;
import tictactoe.rules.Rules;

/**
 * What a line of a move list looks like on its own. Whether it is moves is for the whole file to say.
 *
 * @param moves its folded text, or a link's moves
 * @param count about how many moves it would be
 */
record ListLine(TextLine line, Way way, String moves, int count) {
    /** How the line writes moves. */
    enum Way {
        /** It does not. */
        WORDS,
        /** Like moves, with something wrong among them. */
        BROKEN,
        PASSES,
        GOMOKU_LINK,
        GRAVITY_LINK,
        LETTERS,
        COLUMN_LETTERS,
        COLUMNS,
        COMMAS,
        SPACES,
        // These are also how dates, times and scores are written.
        DASHES,
        SLASHES,
        COLONS,
        DOTS,
        OTHER_SIGNS;

        boolean isLink() {
            return this == GOMOKU_LINK || this == GRAVITY_LINK;
        }

        /** Whether it is a row and a column as numbers. */
        boolean isPairs() {
            return compareTo(COMMAS) >= 0;
        }

        static Way parting(String numbers) {
            Matcher sign = SIGN.matcher(numbers);
            return switch (sign.find() ? sign.group(1) : " ") {
                case "," -> COMMAS;
                case " " -> SPACES;
                case "-" -> DASHES;
                case "/" -> SLASHES;
                case ":" -> COLONS;
                case "." -> DOTS;
                default -> OTHER_SIGNS;
            };
        }
    }

    static final int MAX_LENGTH = 32 * TypedMoves.MAX_ITEMS;

    private static final Pattern CELL = Pattern.compile(LetterMoves.CELL);
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final Pattern SIGN = Pattern.compile("\\d *+([^\\d ]) *+\\d");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:19|20)\\d\\d(?!\\d)");
    private static final Pattern ENDING =
            Pattern.compile("[ ,;]((?:" + Remarks.RESULT + ")|\\(?\\d{1,2}([-:])\\d{1,2}\\)?)$");
    private static final Pattern PASSES = Pattern.compile("(?:\\W*+pass)++\\W*+");
    private static final Pattern COLUMNS = Pattern.compile("(?:moves:)?[\\d ,;、\"'\\[\\]()]++");
    private static final Pattern NUMBERS =
            Pattern.compile("(?:moves:)?(?:pass|[第行排列]|[^\\p{L}" + PlainText.PLACEHOLDER + "])*+");
    private static final Pattern TWO_DIGITS_EACH = Pattern.compile("\\d\\d(?: ++\\d\\d)*+");

    /** A mistyped move, alone or before more; two moves in a row; or a row and a column at the start. */
    private static final Pattern LIKE_MOVES = Pattern.compile(
            "^(?:\\d{1,3}[.) ] *+)?(?:(?:[a-z]{1,2}\\d{1,3}[a-z]?|[a-z] \\d{1,2}|[a-z]|\\w{1,2},\\w{0,2}\\d\\w?|\\d\\w?,\\w{1,2})$"
                    + "|[a-z]\\d{1,2}\\b|\\d{1,2}(?:,|" + PlainText.PLACEHOLDER + ")\\d{1,2}(?: |$))"
                    + "|" + LetterMoves.CELL + "[^a-z]{0,9}" + LetterMoves.CELL
                    + "|\\d,\\d{1,2} \\d{1,2},\\d|^\\S*+ " + LetterMoves.CELL + "$");

    /**
     * The line, in parts if it has links or ends in a result or a score.
     *
     * @param gravity the board, if moves may be columns
     */
    static List<ListLine> parts(TextLine line, @Nullable Rules gravity) {
        if (Remarks.isMarked(line) || Remarks.isResult(line)) {
            return List.of(words(line));
        }
        String text = TypedText.normalize(
                line.text().substring(0, Math.min(line.text().length(), MAX_LENGTH)));
        if (text.contains("#") || text.contains("pos=")) {
            List<MatchResult> links = GameLink.PATTERN.matcher(text).results().toList();
            if (!links.isEmpty()) {
                return links(line, text, links);
            }
        }
        Matcher ending = ENDING.matcher(text).region(Math.max(0, text.length() - Remarks.SHORT_LINE), text.length());
        if (ending.find()) {
            ListLine moves = of(line, text.substring(0, ending.start()).strip(), gravity);
            String sign = ending.group(3);
            if (moves.way() != Way.WORDS && (sign == null || Way.parting("1" + sign + "1") != moves.way())) {
                return List.of(moves, words(line.part(ending.group(1))));
            }
        }
        return List.of(of(line, text, gravity));
    }

    private static List<ListLine> links(TextLine line, String text, List<MatchResult> links) {
        List<ListLine> parts = new ArrayList<>();
        String rest = GameLink.PATTERN.matcher(text).replaceAll(" ").strip();
        if (rest.codePoints().anyMatch(Character::isLetterOrDigit)) {
            boolean cutOff =
                    CELL.matcher(text.substring(links.get(0).end()).strip()).lookingAt();
            parts.add(cutOff ? new ListLine(line, Way.BROKEN, rest, 0) : words(line));
        }
        for (MatchResult link : links) {
            parts.add(
                    link.group(1) != null
                            ? new ListLine(line, Way.GOMOKU_LINK, link.group(1), TypedMoves.MAX_ITEMS)
                            : new ListLine(line, Way.GRAVITY_LINK, link.group(2), TypedMoves.MAX_ITEMS));
        }
        return parts;
    }

    private static ListLine of(TextLine line, String text, @Nullable Rules gravity) {
        int cells = (int) CELL.matcher(text).results().count();
        int numbers = cells > 0 ? 0 : (int) NUMBER.matcher(text).results().count();
        if (cells > 0 && LetterMoves.hasNoOtherWords(text)) {
            return new ListLine(line, Way.LETTERS, text, cells);
        } else if (PASSES.matcher(text).matches() || text.matches("\\d{1,3}\\W{1,3}pass")) {
            return new ListLine(line, Way.PASSES, text, 0);
        } else if (gravity != null && text.matches("[a-z][a-z ,]*+") && ColumnParser.isLetters(bare(text), gravity)) {
            return new ListLine(line, Way.COLUMN_LETTERS, text, bare(text).length());
        } else if (numbers > 0 && NUMBERS.matcher(text).matches() && !isDate(text)) {
            if (gravity != null && COLUMNS.matcher(text).matches()) {
                return new ListLine(line, Way.COLUMNS, text, bare(text).length());
            }
            boolean each = TWO_DIGITS_EACH.matcher(text).matches();
            return new ListLine(line, Way.parting(text), text, each ? numbers : Math.max(1, numbers / 2));
        }
        return looksLikeMoves(text) || (line.isGuessed() && looksLikeMoves(line))
                ? new ListLine(line, Way.BROKEN, text, 0)
                : words(line);
    }

    private static boolean isDate(String text) {
        return text.length() <= "2024-12-31 23:59:59 +01:00".length()
                && YEAR.matcher(text).find()
                && !text.matches(".*\\d,\\d.*");
    }

    private static String bare(String text) {
        return text.replaceAll("\\W", "");
    }

    /** Whether a line is too much like moves to be taken for a note. */
    static boolean looksLikeMoves(TextLine line) {
        String start = line.words().substring(0, Math.min(line.words().length(), MAX_LENGTH));
        return !Remarks.isMarked(line) && looksLikeMoves(TypedText.normalize(start));
    }

    private static boolean looksLikeMoves(String text) {
        return LIKE_MOVES.matcher(text).find();
    }

    private static ListLine words(TextLine line) {
        return new ListLine(line, Way.WORDS, "", 0);
    }

    /** Whether it could as well be a date, a score or a game's number. */
    boolean isWeak() {
        return way.compareTo(Way.DASHES) >= 0 || isOneNumber();
    }

    boolean isOneNumber() {
        return way == Way.SPACES && NUMBER.matcher(moves).results().count() == 1;
    }

    /** On a small board, {@code 22 11} is two moves. */
    boolean hasTwoDigitsEach() {
        return way == Way.PASSES || TWO_DIGITS_EACH.matcher(moves).matches();
    }
}
