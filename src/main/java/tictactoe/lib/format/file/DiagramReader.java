package tictactoe.lib.format.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.core.text.TypedText;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.lib.format.transcript.Step;
import tictactoe.lib.format.transcript.Transcript;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/** Makes a game of a {@link Diagram} and the words around it. */
final class DiagramReader {
    private static final Pattern LAST_MOVE = Pattern.compile("\\(([xo])\\)");
    private static final Pattern SIDE_TO_MOVE = Pattern.compile(
            "\\b(x|o|black|white)(?: is)?(?: to (?:move|play|go|win)|['’]s (?:turn|move)| (?:moves|plays) next)\\b"
                    + "|(?:\\b(?:to (?:move|play)|turn|next) ?: ?|轮到 ?)(x\\b|o\\b|black|white|[黑黒白])|([黑黒白])[方棋]?先");

    /** Far more than it takes to order the marks of a game of Connect Four. */
    private static final int MAX_POSITIONS = 20_000;

    private DiagramReader() {}

    /** The side that a line says is to move. */
    static Optional<Mark> sideNamed(TextLine line) {
        Matcher side =
                SIDE_TO_MOVE.matcher(line.text().length() > Remarks.SHORT_LINE ? "" : TypedText.normalize(line.text()));
        if (!side.find()) {
            return Optional.empty();
        }
        String name = side.group(side.start(1) >= 0 ? 1 : side.start(2) >= 0 ? 2 : 3);
        return Optional.of(name.matches("o|white|白") ? Mark.O : Mark.X);
    }

    static ParsedGame read(Diagram diagram, LoadOptions options) throws InvalidFileException {
        List<Diagram.Row> rows = diagram.rows();
        Diagram.Row top = rows.get(0);
        int columns = top.cells().length();
        Rules size = Transcript.rules(rows.size(), columns, SourceSpan.unplaced(rows.size() + "x" + columns), options);
        Rule twist = options.variant() == null ? options.rule() : null;
        Rules rules = options.preferringBoardInPlay(
                twist != null && options.winLength() == null ? twist.boardOf(rows.size(), columns) : size);
        List<Step> steps = new ArrayList<>();
        for (Cell cell : rules.cells()) {
            Diagram.Row row = rows.get(cell.row() - 1);
            steps.add(
                    new Step.Fill(row.at(cell.column()), cell, cell, row.line().span()));
        }
        sideToMove(rows, diagram.others()).ifPresent(steps::add);
        Remarks remarks = new Remarks();
        for (TextLine line : diagram.others()) {
            ListLine list = ListLine.parts(line, null).get(0);
            if (list.count() > 1
                    && (list.way() == ListLine.Way.LETTERS || list.way().isLink())) {
                throw line.refuse(Problem.MOVES_OR_NOTE);
            }
            remarks.add(line, line.number() > top.line().number());
        }
        Transcript transcript = twist == null
                ? new Transcript(rules, null, steps, remarks.result(), true)
                : new Transcript(rules, twist.id(), asMoves(steps, rules, twist), remarks.result(), false);
        List<Note> notes =
                new ArrayList<>(List.of(Note.of(Note.Kind.DIAGRAM, rules.rows(), columns, rules.winLength())));
        Game game = transcript.replay(options, notes).game();
        if (twist != null) {
            notes.add(Note.of(Note.Kind.ORDER_MADE_UP));
        }
        boolean lettered = top.label() > 1 && diagram.usesLetterNotation() && twist == null;
        return ParsedGame.foreign(remarks.annotate(game, notes), options, notes, lettered);
    }

    /** What the mark of the last move and the words say, if they agree. */
    private static Optional<Step.Turn> sideToMove(List<Diagram.Row> rows, List<TextLine> words)
            throws InvalidFileException {
        List<Step.Turn> said = new ArrayList<>();
        for (Diagram.Row row : rows) {
            Matcher last = LAST_MOVE.matcher(TypedText.normalize(row.line().text()));
            if (last.find()) {
                said.add(new Step.Turn(
                        last.group(1).equals("x") ? Mark.O : Mark.X, row.line().span()));
            }
        }
        for (TextLine line : words) {
            if (!Remarks.isMarked(line)) {
                sideNamed(line).ifPresent(side -> said.add(new Step.Turn(side, line.span())));
            }
        }
        for (Step.Turn turn : said) {
            if (turn.mark() != said.get(0).mark()) {
                throw turn.source().refuse(Problem.WHOSE_TURN);
            }
        }
        return said.stream().findFirst();
    }

    /** A twist has no set-up stones, so it takes moves that lead to the position. Their order must not matter. */
    private static List<Step> asMoves(List<Step> setUp, Rules rules, Rule twist) throws InvalidFileException {
        SourceSpan name = SourceSpan.unplaced(twist.id());
        if (twist.movesRemembered() > 0 || !twist.fits(rules)) {
            throw name.refuse(twist.movesRemembered() > 0 ? Problem.TWIST_NEEDS_MOVES : Problem.TWIST_UNFIT);
        }
        Map<Cell, Mark> marks = new LinkedHashMap<>();
        for (Step step : setUp) {
            if (step instanceof Step.Fill fill && fill.mark() != null) {
                marks.put(fill.from(), fill.mark());
            }
        }
        int lead = 2 * Collections.frequency(marks.values(), Mark.X) - marks.size();
        Game game = lead == 0 || lead == 1
                ? reach(Game.start(rules, twist), marks, new HashSet<>()).orElse(null)
                : null;
        if (game == null
                || (setUp.get(setUp.size() - 1) instanceof Step.Turn turn
                        && turn.mark() != game.board().toMove())) {
            throw name.refuse(Problem.TWIST_NO_ORDER);
        }
        return game.moves().stream()
                .<Step>map(cell -> new Step.Play(null, cell, name))
                .toList();
    }

    /** A depth-first search for a game that has just these marks. */
    private static Optional<Game> reach(Game game, Map<Cell, Mark> marks, Set<Board> tried) {
        if (game.board().markCount() == marks.size()) {
            return Optional.of(game);
        }
        if (game.isOver() || tried.size() > MAX_POSITIONS || !tried.add(game.board())) {
            return Optional.empty();
        }
        return marks.keySet().stream()
                .filter(cell -> marks.get(cell) == game.board().toMove()
                        && game.whyIllegal(cell).isEmpty())
                .map(cell -> reach(game.play(cell), marks, tried))
                .filter(Optional::isPresent)
                .findFirst()
                .orElse(Optional.empty());
    }
}
