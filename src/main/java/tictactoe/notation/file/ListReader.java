package tictactoe.notation.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tictactoe.notation.MoveText;
import tictactoe.notation.Notation;
import tictactoe.notation.replay.BadFile;
import tictactoe.notation.replay.BadFile.Problem;
import tictactoe.notation.replay.Note;
import tictactoe.notation.replay.Quote;
import tictactoe.notation.replay.Reading;
import tictactoe.notation.replay.Step;
import tictactoe.notation.replay.Supplied;
import tictactoe.notation.replay.Transcript;
import tictactoe.rules.Rules;

/** A file that is nothing but a list of moves. */
final class ListReader {
    private static final int MAX_LENGTH = 32 * MoveText.MAX_ITEMS;

    private ListReader() {}

    static Reading read(String text, Supplied supplied) throws BadFile {
        Rules size = Objects.requireNonNullElse(supplied.size(), Rules.of(15, 15));
        Rules rules = supplied.rulesFor(size.rows(), size.columns(), Quote.unplaced(""));
        String list = text.trim();
        List<MoveText.Item> items = MoveText.read(
                        list.substring(0, Math.min(list.length(), MAX_LENGTH)), rules, Notation.GOMOKU)
                .items();
        if (items.isEmpty() || !items.get(0).isReadable()) {
            throw Quote.unplaced("").refuse(Problem.UNKNOWN_FORMAT);
        }
        if (list.length() > MAX_LENGTH || items.size() == MoveText.MAX_ITEMS) {
            throw Quote.unplaced(MoveText.MAX_ITEMS).refuse(Problem.TOO_MANY_VALUES);
        }
        supplied.requireGameAmong(1);
        List<Step> moves = new ArrayList<>();
        for (MoveText.Item item : items) {
            Quote source = Quote.unplaced(item.number() + ". " + item.text());
            if (!item.isReadable()) {
                throw source.refuse(Problem.UNEXPECTED);
            }
            moves.add(new Step.Move(null, item.cell().orElse(null), source));
        }
        List<Note> notes = new ArrayList<>(List.of(Note.of(Note.Kind.MOVE_LIST, rules.rows(), rules.columns())));
        return Reading.foreign(new Transcript(rules, null, moves, null, false).replay(supplied, notes), notes, 1);
    }
}
