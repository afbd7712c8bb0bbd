package tictactoe.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.format.CellText;
import tictactoe.format.Notation;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Note;
import tictactoe.format.replay.Step;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Reads the properties that change the board. */
final class SgfSteps {
    /** Gomoku Quest keeps a renju opening's first three moves in QPR, and the fourth in QSLW. */
    static final Set<String> NAMES = Set.of("B", "W", "AB", "AW", "AE", "PL", "QPR", "QSLW");

    private static final Cell GO_PASS = new Cell(20, 20);

    private final Rules rules;
    private final List<Note> notes;
    private final List<Step> steps = new ArrayList<>();

    private SgfSteps(Rules rules, List<Note> notes) {
        this.notes = notes;
        this.rules = rules;
    }

    static List<Step> of(List<SgfValue> values, Rules rules, List<Note> notes) throws BadFile {
        SgfSteps reader = new SgfSteps(rules, notes);
        for (SgfValue value : values) {
            if (NAMES.contains(value.name())) {
                reader.add(value, value.text().toLowerCase(Locale.ROOT));
            }
        }
        return reader.steps;
    }

    private void add(SgfValue value, String text) throws BadFile {
        Mark mark = value.name().endsWith("B") ? Mark.X : Mark.O;
        if (text.isEmpty() && value.name().length() > 1) {
            return;
        }
        switch (value.name()) {
            case "B", "W", "QSLW" -> steps.add(new Step.Move(mark, moveOrPass(value, text), value.quote()));
            case "PL" -> addTurn(value, text);
            case "QPR" -> {
                for (String point : text.split(",", 3)) {
                    mark = mark.opponent();
                    steps.add(new Step.Move(mark, point(value, point), value.quote()));
                }
            }
            default -> {
                String[] corners = text.split(":", 2);
                Cell from = point(value, corners[0]);
                Cell to = point(value, corners[corners.length - 1]);
                steps.add(new Step.Fill(value.name().equals("AE") ? null : mark, from, to, value.quote()));
            }
        }
    }

    private void addTurn(SgfValue value, String text) {
        switch (text) {
            case "b", "1", "black" -> steps.add(new Step.Turn(Mark.X, value.quote()));
            case "w", "2", "white" -> steps.add(new Step.Turn(Mark.O, value.quote()));
            default -> {
                if (notes.stream().noneMatch(note -> note.kind() == Note.Kind.VALUE_UNKNOWN)) {
                    notes.add(Note.of(Note.Kind.VALUE_UNKNOWN, value.quote().shown()));
                }
            }
        }
    }

    private @Nullable Cell moveOrPass(SgfValue value, String text) throws BadFile {
        boolean pass = text.isEmpty() || text.equals("pass") || (text.equals("tt") && !rules.contains(GO_PASS));
        return pass ? null : point(value, text);
    }

    private Cell point(SgfValue value, String text) throws BadFile {
        if (text.length() == 2 && Character.isLetter(text.charAt(0)) && Character.isLetter(text.charAt(1))) {
            return new Cell(text.charAt(1) - 'a' + 1, text.charAt(0) - 'a' + 1);
        }
        if (Notation.GOMOKU.read(text, rules) instanceof CellText.Found found && found.lettered()) {
            return found.cell();
        }
        throw value.refuse(Problem.BAD_VALUE);
    }
}
