package tictactoe.lib.format.file;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.GameTree;
import tictactoe.core.text.TypedText;
import tictactoe.lib.format.sgf.SgfText;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.rules.Game;

/** The lines around one game that are not its moves: a result, and words that become the note on its start. */
final class Remarks {
    /** A regular expression for a result in folded text. Its group holds the result without a label. */
    static final String RESULT = "(?:(?:result|结果) ?:? ?)?\\(?(1 ?[-:] ?0|0 ?[-:] ?1|1[/⁄]2 ?- ?1[/⁄]2|\\*|draw"
            + "|[bw]\\+[a-z]{0,9}|(?:black|white|x|o) (?:wins?|won|resigns|resigned)(?: [a-z ]{1,30})?"
            + "|[黑黒白][方棋]?(?:中盘)?[胜勝]|和棋|平局)\\)?[.!。]?";

    /** A longer line is only ever words. */
    static final int SHORT_LINE = 100;

    private static final Pattern RESULT_LINE = Pattern.compile(RESULT);

    private final List<String> above = new ArrayList<>();
    private final List<String> below = new ArrayList<>();
    private @Nullable String result;

    /** The way to say that a line is a note, whatever it looks like. */
    static boolean isMarked(TextLine line) {
        return line.text().startsWith("#");
    }

    static boolean isResult(TextLine line) {
        return line.text().length() <= SHORT_LINE
                && RESULT_LINE.matcher(TypedText.normalize(line.text())).matches();
    }

    void add(TextLine line, boolean afterMoves) {
        if (result == null && isResult(line)) {
            result = line.words().replaceAll("(?i)^(?:result|结果) ?[:：]? ?|[()]", "");
        } else {
            (afterMoves ? below : above).add(line.words());
        }
    }

    /** For a format's own way to write the result, which comes before one in words. */
    void setResult(String words) {
        if (result != null) {
            above.add(result);
        }
        result = words;
    }

    @Nullable
    String result() {
        return result;
    }

    /** The game with these words on its start. The notes get a line about them. */
    GameTree annotate(Game game, List<Note> notes) {
        GameTree tree = GameTree.of(game);
        String all = String.join("\n", above) + "\n" + String.join("\n", below);
        if (!all.isBlank()) {
            tree.setComment(tree.root(), SgfText.clean(all.strip()));
        }
        mention(Note.Kind.TITLE, above, notes);
        mention(Note.Kind.TEXT_BELOW, below, notes);
        return tree;
    }

    private static void mention(Note.Kind kind, List<String> lines, List<Note> notes) {
        if (!lines.isEmpty()) {
            notes.add(
                    Note.of(kind, SourceSpan.unplaced(String.join(" / ", lines)).shown()));
        }
    }
}
