package tictactoe.lib.format.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.core.text.TypedText;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Transcript;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Finds the rows of a board in a text: a row a line, with or without spaces, labels, rules and a frame. */
final class Diagram {
    private static final String CROSSES = "x×●";
    private static final String NOUGHTS = "o○";
    private static final String EMPTY = ".+_·。・┼┌┬┐├┤└┴┘";
    private static final int MAX_LINE_LENGTH = 400;

    /** A line between the rows or around them. */
    private static final Pattern RULE = Pattern.compile("(?=.*(?:--|==|-\\+-))[-=+| ]++");

    private static final Pattern COLUMN_LABELS =
            Pattern.compile("[ |]*+(?:a[ |]*+b[ |]*+c[a-z |]*+|[01][ |]++[12][ |]++[23][\\d |]*+)");
    private static final Pattern DATE_OR_SCORE = Pattern.compile("\\d++(?: ?[-./:]? ?\\d++)++\\.?");
    private static final Pattern LABELLED = Pattern.compile("(\\d{1,2})?(.*?)\\d{0,2}");

    /** Every space between two bars holds a mark or nothing. */
    private static final Pattern CELLS_BETWEEN_BARS = Pattern.compile("[^|]?(?:\\|[^|]?){2,}");

    /** The label is 0 if there is none. */
    record Row(TextLine line, int label, String cells) {
        @Nullable
        Mark at(int column) {
            char drawn = cells.charAt(column - 1);
            return CROSSES.indexOf(drawn) >= 0 ? Mark.X : NOUGHTS.indexOf(drawn) >= 0 ? Mark.O : null;
        }
    }

    private final List<Row> drawn = new ArrayList<>();
    private final List<TextLine> rules = new ArrayList<>();
    private final List<TextLine> others = new ArrayList<>();
    private final boolean boxed;
    private boolean lettered;
    private boolean cutShort;

    Diagram(PlainText text) {
        boxed = text.certain().contains("│");
        for (TextLine line : text) {
            String folded = line.text().length() > MAX_LINE_LENGTH || Remarks.isMarked(line) ? "" : normalize(line);
            if (RULE.matcher(folded).matches()) {
                rules.add(line);
            } else if (COLUMN_LABELS.matcher(folded).matches()) {
                lettered |= folded.contains("a");
            } else if (isLikeARow(folded) && DiagramReader.sideNamed(line).isEmpty() && !Remarks.isResult(line)) {
                Matcher parts = LABELLED.matcher(folded.replaceAll("[ ()\\[\\]─]", ""));
                String label = parts.matches() ? parts.group(1) : null;
                drawn.add(new Row(line, label == null ? 0 : Integer.parseInt(label), parts.group(2)));
            } else {
                others.add(line);
            }
            if (drawn.size() > Rules.MAX_SIDE || rules.size() + others.size() > Transcript.MAX_STEPS) {
                cutShort = true;
                break;
            }
        }
    }

    /** Where box drawing parts the cells, its lines are rules. Else they are a board's own lines, as in Go. */
    private String normalize(TextLine line) {
        String folded = TypedText.normalize(line.text());
        return boxed ? folded.replace('│', '|').replace('─', '-').replaceAll("[┼┌┬┐├┤└┴┘]", "+") : folded;
    }

    /** A row with a typing error is like one too, so that it is refused and not taken for a title. */
    private static boolean isLikeARow(String folded) {
        long dashes = folded.chars().filter(each -> each == '-').count();
        long cells = folded.chars().filter(each -> each == '|' || isCell(each)).count() - dashes;
        long other = folded.codePoints()
                .filter(each -> !isCell(each) && " |()[]─0123456789".indexOf(each) < 0)
                .count();
        return (other == 0 ? cells + dashes : cells) >= Math.max(2, other + 1)
                && !DATE_OR_SCORE.matcher(folded).matches();
    }

    private static boolean isCell(int character) {
        return (CROSSES + NOUGHTS + EMPTY + "-").indexOf(character) >= 0;
    }

    boolean isFound() {
        return !drawn.isEmpty() && drawn.size() + dashRows().size() >= Rules.MIN_SIDE;
    }

    /** Whether letters name the columns. */
    boolean usesLetterNotation() {
        return lettered;
    }

    /** The lines that are no part of the drawing. */
    List<TextLine> others() {
        return others;
    }

    /** The rules that are as wide as a row, and so may be empty rows. Not if one runs between every two rows. */
    private List<Row> dashRows() {
        String dashes = "-".repeat(drawn.get(0).cells().length());
        List<Row> rows = rules.stream()
                .filter(line -> normalize(line).equals(dashes))
                .map(line -> new Row(line, 0, dashes))
                .toList();
        boolean ruled = !uses("-") && drawn.size() >= Rules.MIN_SIDE;
        for (int index = 1; ruled && index < drawn.size(); index++) {
            int between = drawn.get(index).line().number() - 1;
            ruled = rows.stream().anyMatch(row -> row.line().number() == between);
        }
        boolean spaced = drawn.stream().anyMatch(row -> row.line().text().length() > dashes.length());
        return ruled || spaced ? List.of() : rows;
    }

    private boolean uses(String characters) {
        return drawn.stream().anyMatch(row -> row.cells().chars().anyMatch(each -> characters.indexOf(each) >= 0));
    }

    /** They must be equally wide and evenly spaced, and their labels must not belong to a larger board. */
    List<Row> rows() throws InvalidFileException {
        List<Row> rows = new ArrayList<>(dashRows());
        if (!rows.isEmpty() && uses(EMPTY)) {
            throw rows.get(0).line().refuse(Problem.ROW_OR_RULE);
        }
        boolean framed = isFramed();
        for (Row row : drawn) {
            String cells = row.cells();
            if (CELLS_BETWEEN_BARS.matcher(cells).matches()) {
                cells = (framed ? cells : "|" + cells + "|").replaceAll("\\|(?=\\|)", "_");
            }
            rows.add(new Row(row.line(), row.label(), cells.replace("|", "")));
        }
        rows.sort(Comparator.comparingInt(row -> row.line().number()));
        int top = rows.get(0).line().number();
        int spacing = rows.get(1).line().number() - top;
        int width = rows.get(0).cells().length();
        boolean otherEmpty = uses(EMPTY);
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            boolean fits = row.line().number() == top + spacing * index
                    && row.label() <= rows.size()
                    && row.cells().chars().allMatch(Diagram::isCell)
                    && row.cells().length() == width
                    // Among rows with dots, X - O says who plays.
                    && !(otherEmpty && row.cells().matches("(?=.*-).*[^-].*"));
            if (!fits || cutShort) {
                throw row.line().refuse(Problem.BAD_ROW);
            }
        }
        for (TextLine line : others) {
            boolean touches = line.number() >= top - spacing && line.number() <= top + spacing * rows.size();
            if (touches && !Remarks.isMarked(line) && isDamagedRow(line, width)) {
                throw line.refuse(Problem.BAD_ROW);
            }
        }
        return rows;
    }

    /** As wide as a row, and with an empty cell or a character that could not be read. */
    private boolean isDamagedRow(TextLine line, int width) {
        int[] cells = normalize(line).replaceAll("^\\d++|[ |]", "").codePoints().toArray();
        return cells.length == width
                && !DATE_OR_SCORE.matcher(line.text()).matches()
                && DiagramReader.sideNamed(line).isEmpty()
                && Arrays.stream(cells)
                        .anyMatch(each -> PlainText.isPlaceholder(each) || (EMPTY + "-").indexOf(each) >= 0);
    }

    /** Whether the outer bars are a frame. If not, there is a cell beyond each, which may be blank. */
    private boolean isFramed() throws InvalidFileException {
        Row first = drawn.get(0);
        long bars = first.cells().chars().filter(each -> each == '|').count();
        if (bars <= Rules.MIN_SIDE
                || !drawn.stream().allMatch(row -> row.cells().matches("\\|.*\\|"))) {
            return false;
        }
        String text = normalize(first.line());
        for (TextLine line : rules) {
            String rule = normalize(line);
            if (rule.matches("[+|]?[-= ]+[+|].*[-=].*")) {
                return rule.split("[-=]+", -1).length - 1 < bars;
            }
        }
        for (TextLine line : rules) {
            if (line.number() == first.line().number() + 1) {
                return line.text().length() <= text.lastIndexOf('|') - text.indexOf('|') + 2;
            }
        }
        if (first.line().indent() > 0 && drawn.size() != bars - 1) {
            throw first.line().refuse(Problem.BAD_ROW);
        }
        return true;
    }
}
