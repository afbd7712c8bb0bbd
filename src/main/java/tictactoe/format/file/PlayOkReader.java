package tictactoe.format.file;

import static java.lang.Integer.parseInt;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.format.CellText;
import tictactoe.format.LoadOptions;
import tictactoe.format.Notation;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.ParsedGame;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.format.transcript.Step;
import tictactoe.format.transcript.Transcript;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** PlayOK's text: for each game some tags in brackets, then numbered moves and the result. */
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

    private final LoadOptions options;
    private final List<Step> moves = new ArrayList<>();
    private Rules rules;
    private @Nullable String result;

    private PlayOkReader(LoadOptions options) {
        this.options = options;
        this.rules = options.rulesFor(15, 15);
    }

    /** People also copy the moves alone, without the tags. */
    static boolean recognises(String text) {
        return text.contains(TYPE_TAG)
                || (FIRST_MOVE.matcher(text).lookingAt()
                        && SWAP_OR_RESULT.matcher(text).find());
    }

    static ParsedGame read(String text, LoadOptions options) throws InvalidFileException {
        PlayOkReader reader = new PlayOkReader(options);
        int games = 0;
        boolean inTags = false;
        for (SourceSpan line : new NumberedLines(text)) {
            boolean isTag = line.text().startsWith("[");
            games += !inTags && (isTag || FIRST_MOVE.matcher(line.text()).lookingAt()) ? 1 : 0;
            inTags = isTag;
            if (games == options.game()) {
                reader.read(line);
            }
        }
        InvalidFileException.requireGameAmong(options.game(), games);
        List<Note> notes = new ArrayList<>();
        String rule = options.variant() == null ? Variant.STANDARD.id() : null;
        if (rule != null) {
            notes.add(Note.of(Note.Kind.RULE_OF_PLAY_OK));
        }
        Transcript transcript = new Transcript(reader.rules, rule, reader.moves, reader.result, false);
        return ParsedGame.foreign(transcript.replay(options, notes).game(), options, notes, games);
    }

    private void read(SourceSpan line) throws InvalidFileException {
        if (line.text().contains(TYPE_TAG)) {
            Matcher type = GOMOKU.matcher(line.text());
            if (!type.find() || !moves.isEmpty()) {
                throw line.refuse(Problem.UNKNOWN_FORMAT);
            }
            rules = Transcript.rules(parseInt(type.group(1)), parseInt(type.group(1)), line, options);
        }
        Matcher tags = TAGS.matcher(line.text());
        Matcher words = WORD.matcher(line.text())
                .region(tags.lookingAt() ? tags.end() : 0, line.text().length());
        while (result == null && words.find()) {
            readWord(new SourceSpan(words.group(), line.line(), words.start() + 1));
        }
    }

    private void readWord(SourceSpan word) throws InvalidFileException {
        if (RESULT.matcher(word.text()).matches()) {
            result = word.text();
        } else if (moves.size() == Transcript.MAX_STEPS) {
            throw SourceSpan.unplaced(Transcript.MAX_STEPS).refuse(Problem.TOO_MANY_VALUES);
        } else if (Notation.GOMOKU.read(word.text(), rules) instanceof CellText.Found found && found.lettered()) {
            moves.add(new Step.Play(null, found.cell(), word));
        } else if (!NO_MOVE.matcher(word.text()).matches()) {
            throw word.refuse(Problem.UNEXPECTED);
        }
    }
}
