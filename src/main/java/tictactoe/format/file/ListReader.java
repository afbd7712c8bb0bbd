package tictactoe.format.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tictactoe.format.LoadOptions;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.ParsedGame;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.format.transcript.Step;
import tictactoe.format.transcript.Transcript;
import tictactoe.rules.Board;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/** A file that is nothing but a list of moves, or one such list on each line. */
final class ListReader {
    private static final int MAX_LENGTH = 32 * MoveText.MAX_ITEMS;

    /** A shorter first line is the start of a game that was written in columns. */
    private static final int SHORTEST_GAME = 5;

    /** What goes wrong when several games are read as one. */
    private static final Set<Enum<?>> RUN_TOGETHER = Set.of(Illegal.TAKEN, Illegal.GAME_OVER, Problem.TOO_MANY_VALUES);

    private ListReader() {}

    static ParsedGame read(String text, LoadOptions options) throws InvalidFileException {
        if (options.rule() != null && options.rule().isTwist()) {
            return readTwist(text, options.rule(), options);
        }
        Rules size = Objects.requireNonNullElse(options.size(), Rules.of(15, 15));
        Rules rules = options.rulesFor(size.rows(), size.columns());
        ParsedGame whole;
        try {
            whole = read(text.trim(), rules, options, 1);
        } catch (InvalidFileException asOneGame) {
            List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
            if (!RUN_TOGETHER.contains(asOneGame.problem())
                    || items(lines.get(0), rules).size() < SHORTEST_GAME) {
                throw asOneGame;
            }
            InvalidFileException.requireGameAmong(options.game(), lines.size());
            return read(lines.get(options.game() - 1), rules, options, lines.size());
        }
        InvalidFileException.requireGameAmong(options.game(), 1);
        return whole;
    }

    /** One game, in the notation of the twists. */
    private static ParsedGame readTwist(String text, Rule twist, LoadOptions options) throws InvalidFileException {
        Rules size = Objects.requireNonNullElse(options.size(), twist.usualBoard());
        Rules rules = options.winLength() == null
                ? twist.boardOf(size.rows(), size.columns())
                : options.rulesFor(size.rows(), size.columns());
        Board empty = Board.init(twist.fits(rules) ? rules : twist.usualBoard(), twist);
        InvalidFileException.requireGameAmong(options.game(), 1);
        String list = text.substring(0, Math.min(text.length(), MAX_LENGTH)).trim();
        return read(text.trim(), MoveText.read(list, empty, Notation.ROWS).items(), rules, options, 1);
    }

    private static List<MoveText.Item> items(String list, Rules rules) {
        return MoveText.read(list.substring(0, Math.min(list.length(), MAX_LENGTH)), rules, Notation.GOMOKU)
                .items();
    }

    private static ParsedGame read(String list, Rules rules, LoadOptions options, int games)
            throws InvalidFileException {
        return read(list, items(list, rules), rules, options, games);
    }

    private static ParsedGame read(String list, List<MoveText.Item> items, Rules rules, LoadOptions options, int games)
            throws InvalidFileException {
        if (items.isEmpty() || !items.get(0).isReadable()) {
            throw SourceSpan.unplaced("").refuse(Problem.UNKNOWN_FORMAT);
        }
        if (list.length() > MAX_LENGTH || items.size() == MoveText.MAX_ITEMS) {
            throw SourceSpan.unplaced(MoveText.MAX_ITEMS).refuse(Problem.TOO_MANY_VALUES);
        }
        List<Step> moves = new ArrayList<>();
        for (MoveText.Item item : items) {
            SourceSpan source = SourceSpan.unplaced(item.number() + ". " + item.text());
            if (!item.isReadable()) {
                throw source.refuse(Problem.UNEXPECTED);
            }
            moves.add(new Step.Play(null, item.cell().orElse(null), source));
        }
        List<Note> notes = new ArrayList<>(List.of(Note.of(Note.Kind.MOVE_LIST, rules.rows(), rules.columns())));
        Transcript transcript = new Transcript(
                rules,
                options.rule() != null && options.rule().isTwist()
                        ? options.rule().id()
                        : null,
                moves,
                null,
                false);
        return ParsedGame.foreign(transcript.replay(options, notes).game(), options, notes, games);
    }
}
