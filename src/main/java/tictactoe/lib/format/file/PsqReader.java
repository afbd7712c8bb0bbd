package tictactoe.lib.format.file;

import static java.lang.Integer.parseInt;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.lib.format.transcript.Step;
import tictactoe.lib.format.transcript.Transcript;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/** Piskvork's format: the size, a move a line, then perhaps two names, an error code, and the result with the rule. */
final class PsqReader {
    private static final Pattern HEADER =
            Pattern.compile("(?im)^\\h{0,9}Piskvorky\\h++(\\d{1,4})\\h*+x\\h*+(\\d{1,4})\\b");
    private static final Pattern MOVE = Pattern.compile("(\\d{1,4})\\h*+,\\h*+(\\d{1,4})(?:\\h*+,\\h*+-?\\d*+)?");
    private static final Pattern RESULT_AND_RULE = Pattern.compile("-?\\d,\\h*+(\\p{L}[^,]{2,})");

    /** Numbers with a separator, or a move in which a letter stands for a digit. A program's name is neither. */
    private static final Pattern LIKE_A_MOVE = Pattern.compile(
            "\\W*+\\d++(?:\\h*+[,;]|[\\h\"]\\W*+\\d)|\\W*+\\w{0,3}\\h*+[,;]|(?:\\W*+\\w{1,3}\\b){2}\\W++\\d++$");
    /** After the size come two levels and who starts. A fourth number is a move that lost its line. */
    private static final Pattern OVERFULL_HEADER = Pattern.compile("(?:\\D++\\d++){4}");

    private static final Pattern CODE = Pattern.compile("-?\\d{1,2}");
    /** A program failed or ran out of time. An ordinary end is 0, and -1 says nothing. */
    private static final Pattern ERROR_CODE = Pattern.compile("-2|9|15");

    private PsqReader() {}

    static boolean recognises(String text) {
        return HEADER.matcher(text).find();
    }

    static ParsedGame read(PlainText text, LoadOptions options) throws InvalidFileException {
        Rules rules = null;
        List<Step> moves = new ArrayList<>();
        boolean movesEnded = false;
        Remarks remarks = new Remarks();
        String rule = null;
        boolean forfeited = false;
        for (TextLine line : text) {
            Matcher move = MOVE.matcher(line.text());
            Matcher ending = RESULT_AND_RULE.matcher(line.text());
            if (rules == null && recognises(line.text())) {
                rules = rulesIn(line.span(), options);
            } else if (rules != null && move.matches() && !movesEnded && moves.size() < Transcript.MAX_STEPS) {
                moves.add(new Step.Play(null, new Cell(parseInt(move.group(2)), parseInt(move.group(1))), line.span()));
            } else if (rules != null && ending.matches()) {
                remarks.setResult(line.words());
                rule = ending.group(1);
                movesEnded = true;
            } else if (rules == null ? move.matches() : isLikeAMove(line)) {
                throw line.refuse(Problem.UNEXPECTED);
            } else if (rules != null && CODE.matcher(line.text()).matches()) {
                forfeited = ERROR_CODE.matcher(line.text()).matches();
                movesEnded = true;
            } else {
                movesEnded = rules != null;
                remarks.add(line, movesEnded);
            }
        }
        if (rules == null) {
            throw SourceSpan.unplaced("").refuse(Problem.UNKNOWN_FORMAT);
        }
        List<Note> notes = new ArrayList<>();
        Transcript transcript = new Transcript(rules, rule, moves, remarks.result(), false);
        Game game = transcript.replay(options, notes).game();
        if (forfeited && !game.isOver()) {
            notes.add(Note.of(Note.Kind.RESULT_FORFEIT));
        }
        return ParsedGame.foreign(remarks.annotate(game, notes), options, notes, transcript.namesGomokuRule(options));
    }

    private static boolean isLikeAMove(TextLine line) {
        return !Remarks.isMarked(line) && LIKE_A_MOVE.matcher(line.text()).lookingAt();
    }

    private static Rules rulesIn(SourceSpan line, LoadOptions options) throws InvalidFileException {
        Matcher header = HEADER.matcher(line.text());
        if (!header.find()
                || OVERFULL_HEADER.matcher(line.text().substring(header.end())).lookingAt()) {
            throw line.refuse(Problem.UNEXPECTED);
        }
        return Transcript.rules(parseInt(header.group(2)), parseInt(header.group(1)), line, options);
    }
}
