package tictactoe.format.file;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tictactoe.format.LoadOptions;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.format.TypedText;
import tictactoe.format.sgf.SgfText;
import tictactoe.format.transcript.GameSource;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.ParsedGame;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.format.transcript.Step;
import tictactoe.format.transcript.Transcript;
import tictactoe.game.GameTree;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/** A list of moves or a gomocalc link, or one such on each line, perhaps below a title. */
final class ListReader implements GameSource {
    private static final int MAX_LENGTH = 32 * MoveText.MAX_ITEMS;
    private static final int MAX_TITLE_LINES = 5;
    private static final Rules GOMOKU = Rules.of(15, 15);

    /** A shorter first line is the start of a game that was written in columns. */
    private static final int SHORTEST_GAME = 5;

    /** Fewer repeated cells are more likely typing errors than a sign of several games. */
    private static final int MIN_REPEATS = 3;

    private final String text;
    private final LoadOptions options;
    private final List<String> title;
    private final Optional<Rule> twist;
    private final int count;

    /** Why the lines are not one game, if each is a game of its own. */
    private final Optional<SourceSpan> clash;

    ListReader(String text, LoadOptions options) {
        this.text = text;
        this.options = options;
        this.title = title(text);
        this.twist = Optional.ofNullable(options.rule()).filter(Rule::isTwist);
        this.clash = twist.isPresent() ? Optional.empty() : clash();
        this.count = clash.isPresent() ? (int) moveLines().count() : 1;
    }

    /** Numbers below a heading, a pair on each line, may be another format's, with the column first. */
    private static List<String> title(String text) {
        List<String> top = lines(text).limit(MAX_TITLE_LINES + 1).toList();
        int count = (int) top.stream().takeWhile(ListReader::isTitle).count();
        if (count == top.size()) {
            return List.of();
        }
        MoveText below = gomokuMoves(top.get(count));
        return below.lettered() || below.cells().size() > 1 ? top.subList(0, count) : List.of();
    }

    private static boolean isTitle(String line) {
        MoveText words = gomokuMoves(line);
        return words.items().isEmpty()
                || (!words.items().get(0).isReadable()
                        && 2 * words.cells().size() < words.items().size());
    }

    private static Stream<String> lines(String text) {
        return text.lines().map(line -> TypedText.strip(line.trim())).filter(line -> !line.isEmpty());
    }

    private Stream<String> moveLines() {
        return lines(text).skip(title.size());
    }

    private String wholeList() {
        return moveLines().limit(MAX_LENGTH).collect(Collectors.joining("\n"));
    }

    private static MoveText gomokuMoves(String list) {
        return MoveText.read(bare(list), GOMOKU, Notation.GOMOKU);
    }

    private static String bare(String list) {
        return Gomocalc.withoutAddresses(list.substring(0, Math.min(list.length(), MAX_LENGTH)));
    }

    private Optional<SourceSpan> clash() {
        try {
            read(wholeList());
            return Optional.empty();
        } catch (InvalidFileException asOneGame) {
            boolean runTogether = Set.of(Illegal.TAKEN, Illegal.GAME_OVER, Problem.TOO_MANY_VALUES)
                    .contains(asOneGame.problem());
            return Optional.of(asOneGame.span()).filter(span -> runTogether && linesAreGames());
        }
    }

    /** They are if the first two open alike, if the first is a finished game, or if many cells come again. */
    private boolean linesAreGames() {
        List<String> lines = moveLines().limit(2).toList();
        List<Cell> first = gomokuMoves(lines.get(0)).cells();
        if (lines.size() < 2 || first.size() < SHORTEST_GAME) {
            return false;
        }
        List<Cell> all = gomokuMoves(wholeList()).cells();
        try {
            return gomokuMoves(lines.get(1)).cells().indexOf(first.get(0)) == 0
                    || all.size() - new HashSet<>(all).size() >= MIN_REPEATS
                    || read(lines.get(0)).round().game().isOver();
        } catch (InvalidFileException noGameEither) {
            return false;
        }
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public ParsedGame read(int game) throws InvalidFileException {
        if (clash.isEmpty()) {
            return read(wholeList());
        }
        ParsedGame parsed = read(moveLines().skip(game - 1L).findFirst().orElseThrow());
        parsed.notes().add(Note.of(Note.Kind.A_GAME_EACH_LINE, clash.get().shown()));
        return parsed;
    }

    private ParsedGame read(String list) throws InvalidFileException {
        Rules inPlay = options.boardInPlay();
        if (inPlay != null && twist.map(rule -> rule.fits(inPlay)).orElse(true)) {
            try {
                return read(list, inPlay);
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
        return read(list, rules);
    }

    /** The twists count rows from the top, and under gravity a move may be a column. */
    private ParsedGame read(String list, Rules rules) throws InvalidFileException {
        MoveText moves = twist.filter(rule -> rule.fits(rules))
                .map(rule -> MoveText.read(bare(list), Board.init(rules, rule), Notation.ROWS))
                .orElseGet(() -> MoveText.read(bare(list), rules, Notation.GOMOKU));
        if (moves.items().isEmpty() || !moves.items().get(0).isReadable()) {
            throw SourceSpan.unplaced("").refuse(Problem.UNKNOWN_FORMAT);
        }
        if (list.length() > MAX_LENGTH || moves.items().size() == MoveText.MAX_ITEMS) {
            throw SourceSpan.unplaced(MoveText.MAX_ITEMS).refuse(Problem.TOO_MANY_VALUES);
        }
        List<Note> notes = new ArrayList<>(List.of(Note.of(Note.Kind.MOVE_LIST, rules.rows(), rules.columns())));
        Transcript transcript = new Transcript(rules, twist.map(Rule::id).orElse(null), steps(moves), null, false);
        GameTree tree = GameTree.of(transcript.replay(options, notes).game());
        if (!title.isEmpty()) {
            tree.setComment(tree.root(), SgfText.clean(String.join("\n", title)));
            notes.add(Note.of(
                    Note.Kind.TITLE,
                    SourceSpan.unplaced(String.join(" / ", title)).shown()));
        }
        return ParsedGame.foreign(tree, options, notes, moves.lettered() && twist.isEmpty());
    }

    private static List<Step> steps(MoveText moves) throws InvalidFileException {
        List<Step> steps = new ArrayList<>();
        for (MoveText.Item item : moves.items()) {
            SourceSpan source = SourceSpan.unplaced(item.number() + ". " + item.text());
            if (!item.isReadable()) {
                throw source.refuse(Problem.UNEXPECTED);
            }
            steps.add(new Step.Play(null, item.cell().orElse(null), source));
        }
        return steps;
    }
}
