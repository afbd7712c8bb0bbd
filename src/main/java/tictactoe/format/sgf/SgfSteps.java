package tictactoe.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.format.CellText;
import tictactoe.format.Notation;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.Step;
import tictactoe.game.Move;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Reads the properties of a line of play, and notes where on it comments are, variations start and the position on show is. */
final class SgfSteps {
    static final String SHOWN = "TTP";
    static final String RESIGNS = "TTG";
    static final String COMMENT = "C";

    /** Gomoku Quest keeps a renju opening's first three moves in QPR, and the fourth in QSLW. TTB and TTW are a twist's moves. */
    static final Set<String> NAMES =
            Set.of("B", "W", "AB", "AW", "AE", "PL", "QPR", "QSLW", "TTB", "TTW", SHOWN, RESIGNS, COMMENT);

    private static final Cell GO_PASS = new Cell(20, 20);

    /** A comment after that many steps. One on a resignation comes after more steps than there are. */
    record Comment(int steps, String text) {}

    private final Rules rules;
    private final List<Comment> comments = new ArrayList<>();
    private final List<Note> notes;
    private final List<Step> steps = new ArrayList<>();
    private final List<Integer> forks = new ArrayList<>();
    private @Nullable Integer shown;
    private @Nullable Move ending;

    SgfSteps(List<SgfValue> values, Rules rules, List<Note> notes) throws InvalidFileException {
        this.notes = notes;
        this.rules = rules;
        for (SgfValue value : values) {
            switch (value.name()) {
                case "(" -> forks.add(steps.size());
                case SHOWN -> shown = steps.size();
                case COMMENT -> comments.add(new Comment(steps.size() + (ending == null ? 0 : 1), value.text()));
                case RESIGNS -> ending = ending(value);
                default -> add(value, value.text().toLowerCase(Locale.ROOT));
            }
        }
    }

    List<Step> steps() {
        return steps;
    }

    List<Comment> comments() {
        return comments;
    }

    /** For each opening bracket, the number of steps before it. */
    List<Integer> forks() {
        return forks;
    }

    /** The number of steps before the position on show, if that is on this line. */
    Optional<Integer> shown() {
        return Optional.ofNullable(shown);
    }

    Optional<Move> ending() {
        return Optional.ofNullable(ending);
    }

    static Move ending(SgfValue value) throws InvalidFileException {
        return switch (value.text()) {
            case "B" -> new Move.Resign(Mark.X);
            case "W" -> new Move.Resign(Mark.O);
            case "0" -> new Move.DrawByPassing();
            default -> throw value.refuse(Problem.BAD_VALUE);
        };
    }

    private void add(SgfValue value, String text) throws InvalidFileException {
        Mark mark = value.name().endsWith("B") ? Mark.X : Mark.O;
        if (!NAMES.contains(value.name()) || (text.isEmpty() && value.name().length() > 1)) {
            return;
        }
        switch (value.name()) {
            case "B", "W", "QSLW", "TTB", "TTW" ->
                steps.add(new Step.Play(mark, moveOrPass(value, text), value.span()));
            case "PL" -> addTurn(value, text);
            case "QPR" -> {
                for (String point : text.split(",", 3)) {
                    mark = mark.opponent();
                    steps.add(new Step.Play(mark, point(value, point), value.span()));
                }
            }
            default -> {
                String[] corners = text.split(":", 2);
                Cell from = point(value, corners[0]);
                Cell to = point(value, corners[corners.length - 1]);
                steps.add(new Step.Fill(value.name().equals("AE") ? null : mark, from, to, value.span()));
            }
        }
    }

    private void addTurn(SgfValue value, String text) {
        switch (text) {
            case "b", "1", "black" -> steps.add(new Step.Turn(Mark.X, value.span()));
            case "w", "2", "white" -> steps.add(new Step.Turn(Mark.O, value.span()));
            default -> {
                if (notes.stream().noneMatch(note -> note.kind() == Note.Kind.VALUE_UNKNOWN)) {
                    notes.add(Note.of(Note.Kind.VALUE_UNKNOWN, value.span().shown()));
                }
            }
        }
    }

    private @Nullable Cell moveOrPass(SgfValue value, String text) throws InvalidFileException {
        boolean pass = text.isEmpty() || text.equals("pass") || (text.equals("tt") && !rules.contains(GO_PASS));
        return pass ? null : point(value, text);
    }

    private Cell point(SgfValue value, String text) throws InvalidFileException {
        if (text.length() == 2 && Character.isLetter(text.charAt(0)) && Character.isLetter(text.charAt(1))) {
            return new Cell(text.charAt(1) - 'a' + 1, text.charAt(0) - 'a' + 1);
        }
        if (Notation.GOMOKU.read(text, rules) instanceof CellText.Found found && found.lettered()) {
            return found.cell();
        }
        throw value.refuse(Problem.BAD_VALUE);
    }
}
