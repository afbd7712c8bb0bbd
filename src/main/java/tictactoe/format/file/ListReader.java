package tictactoe.format.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Note;
import tictactoe.format.replay.Quote;
import tictactoe.format.replay.Reading;
import tictactoe.format.replay.Step;
import tictactoe.format.replay.Supplied;
import tictactoe.format.replay.Transcript;
import tictactoe.rules.Rules;

/** A file that is nothing but a list of moves, or one such list on each line. */
final class ListReader {
    private static final int MAX_LENGTH = 32 * MoveText.MAX_ITEMS;

    /** A shorter first line is the start of a game that was written in columns. */
    private static final int SHORTEST_GAME = 5;

    /** What goes wrong when several games are read as one. */
    private static final Set<Problem> RUN_TOGETHER = Set.of(Problem.TAKEN, Problem.AFTER_END, Problem.TOO_MANY_VALUES);

    private ListReader() {}

    static Reading read(String text, Supplied supplied) throws BadFile {
        Rules size = Objects.requireNonNullElse(supplied.size(), Rules.of(15, 15));
        Rules rules = supplied.rulesFor(size.rows(), size.columns(), Quote.unplaced(""));
        Reading whole;
        try {
            whole = read(text.trim(), rules, supplied, 1);
        } catch (BadFile asOneGame) {
            List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
            if (!RUN_TOGETHER.contains(asOneGame.problem())
                    || items(lines.get(0), rules).size() < SHORTEST_GAME) {
                throw asOneGame;
            }
            supplied.requireGameAmong(lines.size());
            return read(lines.get(supplied.game() - 1), rules, supplied, lines.size());
        }
        supplied.requireGameAmong(1);
        return whole;
    }

    private static List<MoveText.Item> items(String list, Rules rules) {
        return MoveText.read(list.substring(0, Math.min(list.length(), MAX_LENGTH)), rules, Notation.GOMOKU)
                .items();
    }

    private static Reading read(String list, Rules rules, Supplied supplied, int games) throws BadFile {
        List<MoveText.Item> items = items(list, rules);
        if (items.isEmpty() || !items.get(0).isReadable()) {
            throw Quote.unplaced("").refuse(Problem.UNKNOWN_FORMAT);
        }
        if (list.length() > MAX_LENGTH || items.size() == MoveText.MAX_ITEMS) {
            throw Quote.unplaced(MoveText.MAX_ITEMS).refuse(Problem.TOO_MANY_VALUES);
        }
        List<Step> moves = new ArrayList<>();
        for (MoveText.Item item : items) {
            Quote source = Quote.unplaced(item.number() + ". " + item.text());
            if (!item.isReadable()) {
                throw source.refuse(Problem.UNEXPECTED);
            }
            moves.add(new Step.Move(null, item.cell().orElse(null), source));
        }
        List<Note> notes = new ArrayList<>(List.of(Note.of(Note.Kind.MOVE_LIST, rules.rows(), rules.columns())));
        return Reading.foreign(new Transcript(rules, null, moves, null, false).replay(supplied, notes), notes, games);
    }
}
