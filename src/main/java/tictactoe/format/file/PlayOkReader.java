package tictactoe.format.file;

import static java.lang.Integer.parseInt;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.format.CellText;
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
import tictactoe.rules.Variant;

/** PlayOK's text: for each game some tags in brackets, then numbered moves and the result. Its games go on after a run of six. */
final class PlayOkReader {
    private static final String TYPE_TAG = "[GameType \"";
    private static final Pattern GOMOKU = Pattern.compile("\\[GameType \"6[01],\\h*+(\\d{1,4})\\b");
    private static final Pattern TAGS = Pattern.compile("\\[.*]");
    private static final Pattern WORD = Pattern.compile("\\d++\\.++|[^\\s\\h]++");
    /** Move numbers, and the choices of colour in a swap opening, through which the stones still alternate. */
    private static final Pattern NO_MOVE = Pattern.compile("(?i)\\d++\\.++|black|white|--");

    private static final Pattern RESULT = Pattern.compile("1-0|0-1|1/2-1/2|\\*");

    private static final Pattern FIRST_MOVE = Pattern.compile("(?i)\\s*+1\\.\\h*+[a-z]\\d");
    private static final Pattern SWAP_OR_RESULT = Pattern.compile("(?i)\\s(?:black|white|1-0|0-1|1/2-1/2)\\b");

    private final Supplied supplied;
    private final List<Step> moves = new ArrayList<>();
    private Rules rules;
    private @Nullable String result;

    private PlayOkReader(Supplied supplied) throws BadFile {
        this.supplied = supplied;
        this.rules = supplied.rulesFor(15, 15, Quote.unplaced(""));
    }

    /** People also copy the moves alone, without the tags. */
    static boolean recognises(String text) {
        return text.contains(TYPE_TAG)
                || (FIRST_MOVE.matcher(text).lookingAt()
                        && SWAP_OR_RESULT.matcher(text).find());
    }

    static Reading read(String text, Supplied supplied) throws BadFile {
        PlayOkReader reader = new PlayOkReader(supplied);
        int games = 0;
        boolean inTags = false;
        for (Quote line : new Lines(text)) {
            boolean isTag = line.text().startsWith("[");
            games += !inTags && (isTag || FIRST_MOVE.matcher(line.text()).lookingAt()) ? 1 : 0;
            inTags = isTag;
            if (games == supplied.game()) {
                reader.read(line);
            }
        }
        supplied.requireGameAmong(games);
        List<Note> notes = new ArrayList<>();
        String rule = supplied.variant() == null ? Variant.STANDARD.id() : null;
        if (rule != null) {
            notes.add(Note.of(Note.Kind.RULE_OF_PLAY_OK));
        }
        Transcript transcript = new Transcript(reader.rules, rule, reader.moves, reader.result, false);
        return Reading.foreign(transcript.replay(supplied, notes), notes, games);
    }

    private void read(Quote line) throws BadFile {
        if (line.text().contains(TYPE_TAG)) {
            Matcher type = GOMOKU.matcher(line.text());
            if (!type.find() || !moves.isEmpty()) {
                throw line.refuse(Problem.UNKNOWN_FORMAT);
            }
            rules = supplied.rulesFor(parseInt(type.group(1)), parseInt(type.group(1)), line);
        }
        Matcher tags = TAGS.matcher(line.text());
        Matcher words = WORD.matcher(line.text())
                .region(tags.lookingAt() ? tags.end() : 0, line.text().length());
        while (result == null && words.find()) {
            readWord(new Quote(words.group(), line.line(), words.start() + 1));
        }
    }

    private void readWord(Quote word) throws BadFile {
        if (RESULT.matcher(word.text()).matches()) {
            result = word.text();
        } else if (moves.size() == Transcript.MAX_STEPS) {
            throw Quote.unplaced(Transcript.MAX_STEPS).refuse(Problem.TOO_MANY_VALUES);
        } else if (Notation.GOMOKU.read(word.text(), rules) instanceof CellText.Found found && found.lettered()) {
            moves.add(new Step.Move(null, found.cell(), word));
        } else if (!NO_MOVE.matcher(word.text()).matches()) {
            throw word.refuse(Problem.UNEXPECTED);
        }
    }
}
