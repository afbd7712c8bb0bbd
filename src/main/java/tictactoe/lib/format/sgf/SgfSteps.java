package tictactoe.lib.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.core.board.CellReading;
import tictactoe.core.board.Notation;
import tictactoe.core.game.Move;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.Step;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Reads moves and set-up stones. */
final class SgfSteps {
    static final String SHOWN = "TTP";
    static final String ENDING = "TTG";
    static final String COMMENT = "C";

    /** Gomoku Quest keeps a renju opening's first three moves in QPR, and the fourth in QSLW. TTB and TTW are a twist's moves. */
    static final Set<String> MOVES = Set.of("B", "W", "QPR", "QSLW", "TTB", "TTW", ENDING);

    static final Set<String> NAMES = Stream.concat(
                    MOVES.stream(), Stream.of("AB", "AW", "AE", "PL", SHOWN, COMMENT, SgfOpening.STEP))
            .collect(Collectors.toUnmodifiableSet());

    private static final List<Move.End> ENDINGS = List.of(
            Move.End.resignation(Mark.X),
            Move.End.resignation(Mark.O),
            Move.End.lossOnTime(Mark.X),
            Move.End.lossOnTime(Mark.O),
            new Move.End(Game.Ending.PASSES, Outcome.DRAW),
            Move.End.AGREEMENT);

    private static final Cell GO_PASS = new Cell(20, 20);

    private final Rules rules;
    private final List<Note> notes;

    SgfSteps(Rules rules, List<Note> notes) {
        this.rules = rules;
        this.notes = notes;
    }

    static Move.End ending(SgfValue value) throws InvalidFileException {
        return ENDINGS.stream()
                .filter(end -> write(end).equals(value.text()))
                .findFirst()
                .orElseThrow(() -> value.refuse(Problem.BAD_VALUE));
    }

    /** The value of {@link #ENDING}: the loser or 0, and then any reason that came with version 4. */
    static String write(Move.End end) {
        String loser = end.outcome()
                .winner()
                .map(winner -> winner == Mark.X ? "W" : "B")
                .orElse("0");
        return needsVersion4(end) ? loser + " " + end.ending().name().toLowerCase(Locale.ROOT) : loser;
    }

    static boolean needsVersion4(Move.End end) {
        return end.ending() == Game.Ending.TIME || end.ending() == Game.Ending.AGREEMENT;
    }

    /** None for a value that does nothing to the board. */
    List<Step> of(SgfValue value) throws InvalidFileException {
        if (value.text().isEmpty() && value.name().length() > 1) {
            return List.of();
        }
        Mark mark = value.name().endsWith("B") ? Mark.X : Mark.O;
        return switch (value.name()) {
            case "B", "W", "QSLW", "TTB", "TTW" -> List.of(new Step.Play(mark, moveOrPass(value), value.span()));
            case "QPR" -> opening(value);
            case "PL" -> turn(value);
            case "AB", "AW" -> fill(mark, value);
            case "AE" -> fill(null, value);
            default -> List.of();
        };
    }

    private List<Step> opening(SgfValue value) throws InvalidFileException {
        List<Step> steps = new ArrayList<>();
        for (String point : value.text().split(",", 3)) {
            steps.add(new Step.Play(steps.size() == 1 ? Mark.O : Mark.X, point(value, point), value.span()));
        }
        return steps;
    }

    private List<Step> fill(@Nullable Mark mark, SgfValue value) throws InvalidFileException {
        String[] corners = value.text().split(":", 2);
        Cell from = point(value, corners[0]);
        Cell to = point(value, corners[corners.length - 1]);
        return List.of(new Step.Fill(mark, from, to, value.span()));
    }

    private List<Step> turn(SgfValue value) {
        return switch (value.text().toLowerCase(Locale.ROOT)) {
            case "b", "1", "black" -> List.of(new Step.Turn(Mark.X, value.span()));
            case "w", "2", "white" -> List.of(new Step.Turn(Mark.O, value.span()));
            default -> {
                if (notes.stream().noneMatch(note -> note.kind() == Note.Kind.VALUE_UNKNOWN)) {
                    notes.add(Note.of(Note.Kind.VALUE_UNKNOWN, value.span().shown()));
                }
                yield List.of();
            }
        };
    }

    private @Nullable Cell moveOrPass(SgfValue value) throws InvalidFileException {
        String text = value.text().toLowerCase(Locale.ROOT);
        boolean pass = text.isEmpty() || text.equals("pass") || (text.equals("tt") && !rules.contains(GO_PASS));
        return pass ? null : point(value, text);
    }

    private Cell point(SgfValue value, String text) throws InvalidFileException {
        return point(text, rules).orElseThrow(() -> value.refuse(Problem.BAD_VALUE));
    }

    /** Two letters, or a cell such as {@code h8}. It may be off the board. */
    static Optional<Cell> point(String written, Rules rules) {
        String text = written.toLowerCase(Locale.ROOT);
        if (text.length() == 2 && Character.isLetter(text.charAt(0)) && Character.isLetter(text.charAt(1))) {
            return Optional.of(new Cell(text.charAt(1) - 'a' + 1, text.charAt(0) - 'a' + 1));
        }
        return Notation.LETTERS.read(text, rules) instanceof CellReading.Found found && found.lettered()
                ? Optional.of(found.cell())
                : Optional.empty();
    }
}
