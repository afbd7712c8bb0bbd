package tictactoe.format.file;

import static java.lang.Integer.parseInt;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.format.CellText;
import tictactoe.format.LoadOptions;
import tictactoe.format.Notation;
import tictactoe.format.transcript.GameSource;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.ParsedGame;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.format.transcript.Step;
import tictactoe.format.transcript.Transcript;
import tictactoe.game.GameTree;
import tictactoe.game.Seats;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** PlayOK's text: for each game some tags in brackets, then numbered moves and the result. */
final class PlayOkReader implements GameSource {
    private static final String TYPE_TAG = "[GameType \"";
    private static final Pattern GOMOKU = Pattern.compile("\\[GameType \"6[01],\\h*+(\\d{1,4})\\b");
    private static final Pattern TAGS = Pattern.compile("\\[.*]");
    private static final Pattern TAG = Pattern.compile("\\[(\\w++) \"([^\"]*+)\"]");
    private static final Pattern WORD = Pattern.compile("\\d++\\.++|[^\\s\\h]++");
    /** Move numbers, and the choices of colour in a swap opening, through which the stones still alternate. */
    private static final Pattern NO_MOVE = Pattern.compile("(?i)\\d++\\.++|black|white|--");

    private static final Pattern RESULT = Pattern.compile("1-0|0-1|1/2-1/2|\\*");

    private static final Pattern FIRST_MOVE = Pattern.compile("(?i)\\s*+1\\.\\h*+[a-z]\\d");
    private static final Pattern SWAP_OR_RESULT = Pattern.compile("(?i)\\s(?:black|white|1-0|0-1|1/2-1/2)\\b");

    private final String text;
    private final LoadOptions options;
    private final int count;

    PlayOkReader(String text, LoadOptions options) {
        this.text = text;
        this.options = options;
        this.count = collect(Integer.MAX_VALUE, new ArrayList<>());
    }

    /** People also copy the moves alone, without the tags. */
    static boolean recognises(String text) {
        return text.contains(TYPE_TAG)
                || (FIRST_MOVE.matcher(text).lookingAt()
                        && SWAP_OR_RESULT.matcher(text).find());
    }

    @Override
    public int count() {
        return count;
    }

    /** Collects the lines of one game, and returns how many games it has passed. */
    private int collect(int game, List<SourceSpan> lines) {
        int games = 0;
        boolean inTags = false;
        for (SourceSpan line : new NumberedLines(text)) {
            boolean isTag = line.text().startsWith("[");
            games += !inTags && (isTag || FIRST_MOVE.matcher(line.text()).lookingAt()) ? 1 : 0;
            inTags = isTag;
            if (games > game || lines.size() > Transcript.MAX_STEPS) {
                break;
            } else if (games == game) {
                lines.add(line);
            }
        }
        return games;
    }

    @Override
    public ParsedGame read(int game) throws InvalidFileException {
        List<SourceSpan> lines = new ArrayList<>();
        collect(game, lines);
        if (lines.size() > Transcript.MAX_STEPS) {
            throw SourceSpan.unplaced(Transcript.MAX_STEPS).refuse(Problem.TOO_MANY_VALUES);
        }
        OneGame read = new OneGame();
        for (SourceSpan line : lines) {
            read.add(line);
        }
        return read.replay();
    }

    private final class OneGame {
        private final List<Step> moves = new ArrayList<>();
        private final Map<String, String> tags = new LinkedHashMap<>();
        private Rules rules = options.rulesFor(15, 15);
        private @Nullable String result;
        private boolean coloursChosen;

        void add(SourceSpan line) throws InvalidFileException {
            if (line.text().contains(TYPE_TAG)) {
                Matcher type = GOMOKU.matcher(line.text());
                if (!type.find() || !moves.isEmpty()) {
                    throw line.refuse(Problem.UNKNOWN_FORMAT);
                }
                rules = Transcript.rules(parseInt(type.group(1)), parseInt(type.group(1)), line, options);
            }
            TAG.matcher(line.text()).results().forEach(tag -> tags.put(tag.group(1), tag.group(2)));
            Matcher allTags = TAGS.matcher(line.text());
            Matcher words = WORD.matcher(line.text())
                    .region(allTags.lookingAt() ? allTags.end() : 0, line.text().length());
            while (result == null && words.find()) {
                addWord(new SourceSpan(words.group(), line.line(), words.start() + 1));
            }
        }

        private void addWord(SourceSpan word) throws InvalidFileException {
            if (RESULT.matcher(word.text()).matches()) {
                result = word.text();
            } else if (moves.size() == Transcript.MAX_STEPS) {
                throw SourceSpan.unplaced(Transcript.MAX_STEPS).refuse(Problem.TOO_MANY_VALUES);
            } else if (Notation.GOMOKU.read(word.text(), rules) instanceof CellText.Found found && found.lettered()) {
                moves.add(new Step.Play(null, found.cell(), word));
            } else if (!NO_MOVE.matcher(word.text()).matches()) {
                throw word.refuse(Problem.UNEXPECTED);
            }
            coloursChosen |=
                    word.text().equalsIgnoreCase("black") || word.text().equalsIgnoreCase("white");
        }

        /** After a choice of colours, the tags do not tell for sure who had which. */
        ParsedGame replay() throws InvalidFileException {
            List<Note> notes = new ArrayList<>();
            String rule = options.variant() == null ? Variant.STANDARD.id() : null;
            if (rule != null) {
                notes.add(Note.of(Note.Kind.RULE_OF_PLAY_OK));
            }
            Game game = new Transcript(rules, rule, moves, result, false)
                    .replay(options, notes)
                    .game();
            Seats seats =
                    coloursChosen ? Seats.of(2, Mark.X) : Seats.of(2, Mark.X).named(take("Black"), take("White"));
            tags.keySet().removeAll(Set.of("GameType", "Result"));
            Note.notKept(tags.keySet()).ifPresent(notes::add);
            ParsedGame parsed = ParsedGame.foreign(GameTree.of(game), options, notes, true);
            parsed.round().setSeats(seats);
            return parsed;
        }

        private String take(String tag) {
            return requireNonNullElse(tags.remove(tag), "");
        }
    }
}
