package tictactoe.lib.format.file;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tictactoe.core.text.TypedText;
import tictactoe.lib.format.file.ListLine.Way;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.rules.Rules;

/**
 * The lines of one game in a file of move lists. A file has one way of writing moves. Its other lines are results and
 * notes, and one that could be either is refused.
 */
record ListedGame(Way way, List<TextLine> above, List<ListLine> moves, List<TextLine> below) {
    private static final Pattern FIRST_MOVE = Pattern.compile("^[^a-z\\d白]*+(?:black\\W*+)?1(?!\\d|\\W*+(?:white|白))");
    private static final Pattern NUMBERED = Pattern.compile("\\d{1,3}[.)、] ?\\D");

    /** Under such a heading, numbers may be another program's, with the column first or counted from 0. */
    private static final Pattern COLUMN_FIRST =
            Pattern.compile("\\bx\\W++y\\b|^\\W*+(?:col|列)\\w*+\\W++(?:row|行)|piskvork");

    private static final Pattern CAPITAL_MOVE = Pattern.compile("[A-Z]\\d");
    private static final Pattern SIZE = Pattern.compile("\\b(\\d{1,2}) ?[x×] ?\\1\\b|\\bsize ?[:=]? ?(\\d{1,2})$");

    /** A line with this many moves makes a single one above it look like a title. */
    private static final int FULL_LINE = 3;

    /** Parts a file's lines into games. There are none if no line is moves. */
    static List<ListedGame> split(List<ListLine> lines) throws InvalidFileException {
        Way way = wayOf(lines);
        List<ListedGame> games = new ArrayList<>();
        List<TextLine> between = new ArrayList<>();
        for (ListLine line : way == Way.WORDS ? List.<ListLine>of() : lines) {
            ListedGame last = games.isEmpty() ? null : games.get(games.size() - 1);
            if (!isMoves(line, way)) {
                between.add(line.line());
                continue;
            }
            if (last == null || last.endsBefore(line, between)) {
                last = new ListedGame(
                        way.isLink() ? line.way() : way, List.copyOf(between), new ArrayList<>(), new ArrayList<>());
                games.add(last);
                between.clear();
            }
            last.moves.add(line);
        }
        if (!games.isEmpty()) {
            games.get(games.size() - 1).below.addAll(between);
        }
        return games;
    }

    /** The way with the most moves. In a tie a date gives way, and one alone among words is no game. */
    private static Way wayOf(List<ListLine> lines) {
        Map<Way, Double> votes = new EnumMap<>(Way.class);
        for (ListLine line : lines) {
            if (line.count() > 0) {
                votes.merge(line.way(), line.count() + (line.isWeak() ? 0 : 0.5), Double::sum);
            } else if (line.way() == Way.PASSES) {
                votes.putIfAbsent(Way.PASSES, 0.0);
            }
        }
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(best -> best.getValue() > 1 || lines.size() == 1)
                .map(Map.Entry::getKey)
                .orElse(Way.WORDS);
    }

    private static boolean isMoves(ListLine line, Way way) throws InvalidFileException {
        if (line.way() == way || (line.way().isLink() && way.isLink())) {
            return true;
        } else if (line.way() == Way.WORDS) {
            return false;
        } else if ((line.way() == Way.BROKEN || line.way() == Way.PASSES) && !way.isLink()) {
            return true;
        } else if (line.isWeak() && line.count() == 1 && !(line.isOneNumber() && way.isPairs())) {
            return false;
        }
        throw line.line().refuse(Problem.MOVES_OR_NOTE);
    }

    /** Whether a line starts the next game. If so, this one takes its result from the lines between them. */
    private boolean endsBefore(ListLine next, List<TextLine> between) throws InvalidFileException {
        boolean hasResult = between.stream().anyMatch(Remarks::isResult);
        boolean ends = way.isLink()
                || hasResult
                || (way == Way.LETTERS && FIRST_MOVE.matcher(next.moves()).find())
                || (!between.isEmpty() && opensAlike(next));
        if (!ends && !between.isEmpty()) {
            throw between.get(0).span().refuse(Problem.ONE_GAME_OR_TWO);
        }
        if (hasResult && above.stream().noneMatch(Remarks::isResult)) {
            while (below.isEmpty() || !Remarks.isResult(below.get(below.size() - 1))) {
                below.add(between.remove(0));
            }
        }
        return ends;
    }

    /** No game has a cell twice, but under gravity it has a column many times. */
    private boolean opensAlike(ListLine next) {
        String first = moves.get(0).moves().split(" ", 2)[0];
        return (way == Way.LETTERS || way == Way.COMMAS)
                && first.matches(".*\\d")
                && (next.moves() + " ").startsWith(first + " ");
    }

    /** The same lines as a game each. */
    List<ListedGame> eachLine() {
        List<ListedGame> games = new ArrayList<>();
        for (ListLine line : moves) {
            boolean last = games.size() == moves.size() - 1;
            games.add(
                    new ListedGame(way, games.isEmpty() ? above : List.of(), List.of(line), last ? below : List.of()));
        }
        return games;
    }

    /** The side of a square board that a title names. */
    Optional<Integer> side() {
        return above.stream()
                .flatMap(line -> SIZE.matcher(TypedText.normalize(line.text())).results())
                .map(size -> Integer.valueOf(size.group(size.start(1) >= 0 ? 1 : 2)))
                .filter(Rules::isSide)
                .findFirst();
    }

    Remarks remarks() {
        Remarks remarks = new Remarks();
        above.forEach(line -> remarks.add(line, false));
        below.forEach(line -> remarks.add(line, true));
        return remarks;
    }

    /** Refuses a line at either end of the moves that can be read in two ways. */
    void requireClearEnds() throws InvalidFileException {
        ListLine first = moves.get(0);
        ListLine last = moves.get(moves.size() - 1);
        if (moves.size() > 1) {
            if (standsOut(first, moves.get(1), FULL_LINE)) {
                throw first.line().refuse(Problem.MOVES_OR_NOTE);
            } else if (standsOut(last, moves.get(moves.size() - 2), Integer.MAX_VALUE)) {
                throw last.line().refuse(Problem.MOVES_OR_NOTE);
            }
        }
        if (!below.isEmpty() && isNumbered(last.line()) && isNumbered(below.get(0))) {
            throw below.get(0).refuse(Problem.MOVES_OR_NOTE);
        }
        for (TextLine heading : way.isPairs() ? above : List.<TextLine>of()) {
            String words = TypedText.normalize(heading.text());
            boolean foreign = COLUMN_FIRST.matcher(words).find()
                    || (first.count() == 1 && SIZE.matcher(words).find());
            if (foreign && !Remarks.isMarked(heading)) {
                throw heading.span().refuse(Problem.ROW_OR_COLUMN_FIRST);
            }
        }
    }

    /** A single move that is unlike the line next to it may be a game's name, such as {@code G1}, or a score. */
    private static boolean standsOut(ListLine line, ListLine next, int fullLine) {
        return line.count() == 1
                && !(line.way() == Way.LETTERS && !line.moves().matches("\\W*+[a-z]\\d++\\W*+"))
                && (next.count() >= fullLine
                        || (line.isWeak() && next.count() > 1)
                        || (line.way() == Way.LETTERS
                                && next.way() == Way.LETTERS
                                && isLowerCase(line) != isLowerCase(next)));
    }

    private static boolean isLowerCase(ListLine line) {
        return !CAPITAL_MOVE.matcher(line.line().text()).find();
    }

    private static boolean isNumbered(TextLine line) {
        return NUMBERED.matcher(line.text()).lookingAt();
    }
}
