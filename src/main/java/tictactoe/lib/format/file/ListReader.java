package tictactoe.lib.format.file;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tictactoe.core.board.CellReading;
import tictactoe.core.board.Notation;
import tictactoe.core.board.TypedMoves;
import tictactoe.lib.format.ColumnParser;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.file.ListLine.Way;
import tictactoe.lib.format.transcript.GameSource;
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
import tictactoe.rules.Gravity;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/** Plays a file's move lists and links, each on the board that fits it. */
final class ListReader implements GameSource {
    private static final int MAX_LINES = 200_000;
    private static final Rules GOMOKU = Rules.of(15, 15);

    /** On a larger board, two digits cannot be a row and a column. */
    private static final int MAX_DIGIT = 9;

    /** A shorter first line is the start of a game that was written in columns. */
    private static final int SHORTEST_GAME = 5;

    /** Fewer repeated cells are more likely typing errors than a sign of several games. */
    private static final int MIN_REPEATS = 3;

    private final LoadOptions options;
    private final Optional<Rule> chosenTwist;
    private final List<ListedGame> games;

    /** Why the lines are not one game, if each is a game of its own. */
    private final Optional<SourceSpan> clash;

    private ListReader(PlainText text, LoadOptions options) throws InvalidFileException {
        this.options = options;
        chosenTwist = Optional.ofNullable(options.rule()).filter(Rule::isTwist);
        List<ListLine> lines = lines(text);
        List<ListedGame> found = ListedGame.split(lines);
        if (found.isEmpty()) {
            throw whyNoGame(lines, text);
        }
        clash = found.size() > 1 || chosenTwist.isPresent() ? Optional.empty() : clash(found.get(0));
        games = clash.isPresent() ? found.get(0).eachLine() : found;
    }

    /** A file that cannot be parted into games counts as one that cannot be read. */
    static GameSource of(PlainText text, LoadOptions options) {
        try {
            return new ListReader(text, options);
        } catch (InvalidFileException unclear) {
            return game -> {
                throw unclear;
            };
        }
    }

    private List<ListLine> lines(PlainText text) throws InvalidFileException {
        Rules gravity = options.rule() instanceof Gravity rule
                ? requireNonNullElse(options.boardInPlay(), requireNonNullElse(options.size(), rule.usualBoard()))
                : null;
        List<ListLine> lines = new ArrayList<>();
        for (TextLine line : text) {
            lines.addAll(ListLine.parts(line, gravity));
            if (lines.size() > MAX_LINES) {
                throw SourceSpan.unplaced(MAX_LINES).refuse(Problem.TOO_MANY_VALUES);
            }
        }
        return lines;
    }

    /** A line that at least starts with a move has a fault of its own to name. */
    private static InvalidFileException whyNoGame(List<ListLine> lines, PlainText text) throws InvalidFileException {
        for (ListLine line : lines) {
            if (line.way() == Way.BROKEN && line.moves().matches("(?s)(?:1\\W++)?[a-z]\\d{1,2}\\W.*")) {
                LetterMoves.read(List.of(line));
            }
        }
        return text.holdsNoGame();
    }

    private Optional<SourceSpan> clash(ListedGame all) {
        try {
            read(all);
            return Optional.empty();
        } catch (InvalidFileException asOneGame) {
            boolean runTogether = Set.of(Illegal.TAKEN, Illegal.GAME_OVER, Problem.TOO_MANY_VALUES)
                    .contains(asOneGame.problem());
            return Optional.of(asOneGame.span()).filter(span -> runTogether && linesAreGames(all.eachLine()));
        }
    }

    /** They are if the first two open alike, if the first is a finished game, or if many cells come again. */
    private boolean linesAreGames(List<ListedGame> lines) {
        try {
            Game first = read(lines.get(0)).round().game();
            if (lines.size() < 2 || first.moves().size() < SHORTEST_GAME) {
                return false;
            }
            List<Cell> all = new ArrayList<>();
            for (int line = 0; line < lines.size() && all.size() < TypedMoves.MAX_ITEMS; line++) {
                all.addAll(moves(lines.get(line), first.rules(), null).cells());
            }
            return first.isOver()
                    || all.subList(first.moves().size(), all.size()).indexOf(all.get(0)) == 0
                    || all.size() - new HashSet<>(all).size() >= MIN_REPEATS;
        } catch (InvalidFileException noGameEither) {
            return false;
        }
    }

    @Override
    public int count() {
        return games.size();
    }

    @Override
    public ParsedGame read(int game) throws InvalidFileException {
        ParsedGame parsed = read(games.get(game - 1));
        clash.ifPresent(move -> parsed.notes().add(Note.of(Note.Kind.A_GAME_EACH_LINE, move.shown())));
        return parsed;
    }

    private ParsedGame read(ListedGame game) throws InvalidFileException {
        game.requireClearEnds();
        if (game.way() == Way.GRAVITY_LINK) {
            return read(game, new Gravity().usualBoard(), new Gravity());
        }
        Optional<Rule> twist = chosenTwist.filter(rule -> game.way() != Way.GOMOKU_LINK);
        Optional<Rules> stated = game.side().filter(side -> twist.isEmpty()).map(side -> options.rulesFor(side, side));
        if (stated.isPresent()) {
            return read(game, options.preferringBoardInPlay(stated.get()), null);
        }
        Rules inPlay = options.boardInPlay();
        if (inPlay != null
                && twist.equals(chosenTwist)
                && twist.map(rule -> rule.fits(inPlay)).orElse(true)) {
            try {
                return read(game, inPlay, twist.orElse(null));
            } catch (InvalidFileException doesNotFit) {
                // The usual board may take the moves, and else gives the reason.
            }
        }
        Rules size =
                requireNonNullElse(options.size(), twist.map(Rule::usualBoard).orElse(GOMOKU));
        Rules rules = options.rulesFor(size.rows(), size.columns());
        if (twist.isPresent()) {
            rules = options.winLength() == null ? twist.get().boardOf(size.rows(), size.columns()) : rules;
        }
        return read(game, rules, twist.orElse(null));
    }

    private ParsedGame read(ListedGame listed, Rules rules, @Nullable Rule twist) throws InvalidFileException {
        TypedMoves moves = moves(listed, rules, twist);
        for (TypedMoves.Item item : moves.items()) {
            if (twist instanceof Gravity && item.text().equals("0")) {
                throw source(item).refuse(Problem.COLUMN_ZERO);
            }
        }
        if (listed.way() == Way.COLUMNS && mayBeCells(listed.moves(), rules)) {
            throw listed.moves().get(0).line().refuse(Problem.CELL_OR_COLUMNS);
        }
        List<Note> notes = new ArrayList<>();
        if (listed.way() != Way.GRAVITY_LINK && (twist != null || listed.side().isEmpty())) {
            notes.add(Note.of(Note.Kind.MOVE_LIST, rules.rows(), rules.columns()));
        }
        Remarks remarks = listed.remarks();
        Game game = new Transcript(
                        rules, twist == null ? null : twist.id(), steps(moves, listed.way()), remarks.result(), false)
                .replay(options, notes)
                .game();
        return ParsedGame.foreign(remarks.annotate(game, notes), options, notes, moves.lettered() && twist == null);
    }

    /** Whether each line is two numbers, and these make a game under gravity as a row and a column too. */
    private static boolean mayBeCells(List<ListLine> lines, Rules rules) {
        Board board = Board.init(rules, new Gravity());
        for (ListLine line : lines) {
            if (!line.moves().matches("\\d++ ++\\d++")
                    || !(CellReading.parse(line.moves(), rules) instanceof CellReading.Found found)
                    || board.whyIllegal(found.cell()).isPresent()) {
                return false;
            }
            board = board.play(found.cell());
        }
        return true;
    }

    /** The twists count rows from the top, and under gravity a move may be a column. */
    private static TypedMoves moves(ListedGame game, Rules rules, @Nullable Rule twist) throws InvalidFileException {
        int length = 0;
        for (ListLine line : game.moves()) {
            length += game.way().isLink()
                    ? line.moves().length()
                    : line.line().text().length();
            if (length > ListLine.MAX_LENGTH) {
                throw tooManyMoves();
            }
        }
        String list = game.way() == Way.LETTERS ? LetterMoves.read(game.moves()) : joined(game, rules);
        TypedMoves moves = twist != null && twist.fits(rules)
                ? twist instanceof Gravity
                        ? ColumnParser.read(list, Board.init(rules, twist), Notation.ROWS)
                        : TypedMoves.read(list, rules, Notation.ROWS)
                : TypedMoves.read(list, rules, Notation.LETTERS);
        if (moves.items().size() >= TypedMoves.MAX_ITEMS) {
            throw tooManyMoves();
        } else if (moves.items().isEmpty()) {
            throw SourceSpan.unplaced("").refuse(Problem.UNKNOWN_FORMAT);
        }
        return moves;
    }

    private static InvalidFileException tooManyMoves() {
        return SourceSpan.unplaced(TypedMoves.MAX_ITEMS).refuse(Problem.TOO_MANY_VALUES);
    }

    /** The lines as one list, in which {@code 8 8} has become {@code 8,8}. */
    private static String joined(ListedGame game, Rules rules) throws InvalidFileException {
        boolean spacedPairs = game.way() == Way.SPACES
                && (rules.longerSide() > MAX_DIGIT || !game.moves().stream().allMatch(ListLine::hasTwoDigitsEach));
        StringJoiner list = new StringJoiner(" ");
        for (ListLine line : game.moves()) {
            if (line.way() == Way.BROKEN || (spacedPairs && line.isOneNumber())) {
                throw line.line().refuse(Problem.UNEXPECTED);
            }
            list.add(spacedPairs ? line.moves().replaceAll("(?<!\\d)(\\d++) ++(\\d++)", "$1,$2") : line.moves());
        }
        return list.toString();
    }

    private static SourceSpan source(TypedMoves.Item item) {
        return SourceSpan.unplaced(item.number() + ". " + item.text());
    }

    private static List<Step> steps(TypedMoves moves, Way way) throws InvalidFileException {
        List<Step> steps = new ArrayList<>();
        for (TypedMoves.Item item : moves.items()) {
            SourceSpan source = source(item);
            boolean otherWay = way.isPairs() && way != Way.SPACES && !item.isPass() && Way.parting(item.text()) != way;
            if (!item.isReadable() || otherWay) {
                throw source.refuse(Problem.UNEXPECTED);
            }
            steps.add(new Step.Play(null, item.cell().orElse(null), source));
        }
        return steps;
    }
}
