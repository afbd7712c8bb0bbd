package tictactoe.format.file;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.format.LoadOptions;
import tictactoe.format.TypedText;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.ParsedGame;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.format.transcript.Step;
import tictactoe.format.transcript.Transcript;
import tictactoe.game.GameTree;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** A position drawn as text: a row a line, with or without spaces, labels and rules, and perhaps words around it. */
final class DiagramReader {
    private static final String CROSSES = "x×●";
    private static final String NOUGHTS = "o○";
    private static final String EMPTY = ".+_·。・┼┌┬┐├┤└┴┘";
    private static final int MAX_LINE_LENGTH = 400;

    /** A line between the rows or around them. */
    private static final Pattern RULE = Pattern.compile("(?=.*--)[-+| ]++");

    private static final Pattern LABELLED = Pattern.compile("(\\d{1,2})?(.*?)\\d{0,2}");
    private static final Pattern LAST_MOVE = Pattern.compile("\\(([xo])\\)");
    private static final Pattern COLUMN_LETTERS = Pattern.compile("(?im)^[\\h|]*+a[\\h|]*+b[\\h|]*+c");

    /** The label is 0 if there is none. */
    private record Row(SourceSpan line, int label, String cells) {}

    private DiagramReader() {}

    static boolean recognises(String text) {
        return rowLines(text).size() >= Rules.MIN_SIDE;
    }

    /** A row with a typing error is among them, so that it is refused and not taken for a title. */
    private static List<SourceSpan> rowLines(String text) {
        List<SourceSpan> rows = new ArrayList<>();
        for (SourceSpan line : new NumberedLines(text)) {
            if (rows.size() <= Rules.MAX_SIDE && line.text().length() <= MAX_LINE_LENGTH && isLikeARow(line)) {
                rows.add(line);
            }
        }
        return rows;
    }

    private static boolean isLikeARow(SourceSpan line) {
        String folded = TypedText.fold(line.text());
        long drawn = folded.chars().filter(each -> each == '|' || isCell(each)).count();
        long other = folded.chars()
                .filter(each -> !isCell(each) && " |()[]─0123456789".indexOf(each) < 0)
                .count();
        return drawn >= 2 && drawn > other && !RULE.matcher(folded).matches();
    }

    private static boolean isCell(int character) {
        return (CROSSES + NOUGHTS + EMPTY).indexOf(character) >= 0;
    }

    static ParsedGame read(String text, LoadOptions options) throws InvalidFileException {
        List<Row> rows = rows(text);
        Row top = rows.get(0);
        int columns = top.cells().length();
        Rules rules = Transcript.rules(rows.size(), columns, SourceSpan.unplaced(rows.size() + "x" + columns), options);
        List<Step> steps = new ArrayList<>();
        for (Cell cell : rules.cells()) {
            Row row = rows.get(cell.row() - 1);
            char drawn = row.cells().charAt(cell.column() - 1);
            Mark mark = CROSSES.indexOf(drawn) >= 0 ? Mark.X : NOUGHTS.indexOf(drawn) >= 0 ? Mark.O : null;
            steps.add(new Step.Fill(mark, cell, cell, row.line()));
        }
        for (Row row : rows) {
            Matcher last = LAST_MOVE.matcher(TypedText.fold(row.line().text()));
            if (last.find()) {
                steps.add(new Step.Turn(last.group(1).equals("x") ? Mark.O : Mark.X, row.line()));
            }
        }
        List<Note> notes = new ArrayList<>();
        Game game = new Transcript(options.preferringBoardInPlay(rules), null, steps, null, true)
                .replay(options, notes)
                .game();
        notes.add(
                0,
                Note.of(
                        Note.Kind.DIAGRAM,
                        rules.rows(),
                        rules.columns(),
                        game.rules().winLength()));
        boolean lettered = top.label() > 1 && COLUMN_LETTERS.matcher(text).find();
        return ParsedGame.foreign(GameTree.of(game), options, notes, lettered);
    }

    /** They must be equally wide and evenly spaced, and their labels must not belong to a larger board. */
    private static List<Row> rows(String text) throws InvalidFileException {
        List<SourceSpan> lines = rowLines(text);
        int ruledColumns = ruledColumns(text);
        int spacing = lines.get(1).line() - lines.get(0).line();
        List<Row> rows = new ArrayList<>();
        for (SourceSpan line : lines) {
            Row row = row(line, ruledColumns);
            boolean fits = line.line() == lines.get(0).line() + spacing * rows.size()
                    && row.label() <= lines.size()
                    && row.cells().chars().allMatch(DiagramReader::isCell)
                    && (rows.isEmpty()
                            || row.cells().length() == rows.get(0).cells().length());
            if (!fits) {
                throw line.refuse(Problem.BAD_ROW);
            }
            rows.add(row);
        }
        return rows;
    }

    /** How many columns a rule such as {@code ---|---|---} shows. Less than three means that cells are not ruled. */
    private static int ruledColumns(String text) {
        return text.lines()
                .filter(line ->
                        line.length() <= MAX_LINE_LENGTH && RULE.matcher(line).matches())
                .mapToInt(line ->
                        line.replaceAll("-+", "-").replaceAll("[^-]", "").length())
                .max()
                .orElse(0);
    }

    private static Row row(SourceSpan line, int ruledColumns) {
        Matcher parts = LABELLED.matcher(TypedText.fold(line.text()).replaceAll("[ ()\\[\\]─]", ""));
        String label = parts.matches() ? parts.group(1) : null;
        String cells = parts.group(2);
        if (ruledColumns >= Rules.MIN_SIDE && cells.contains("|")) {
            boolean framed = cells.chars().filter(each -> each == '|').count() > ruledColumns;
            // Between rules, an empty cell is blank.
            cells = (framed ? cells : "|" + cells + "|").replaceAll("\\|(?=\\|)", ".");
        }
        return new Row(line, label == null ? 0 : Integer.parseInt(label), cells.replace("|", ""));
    }
}
