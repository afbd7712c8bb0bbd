package tictactoe.lib.format.file;

import static java.lang.Integer.parseInt;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.core.board.CellReading;
import tictactoe.core.board.Notation;
import tictactoe.core.game.Seats;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.GameSource;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.lib.format.transcript.Step;
import tictactoe.lib.format.transcript.Transcript;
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
    private static final Pattern SWAP_OR_RESULT =
            Pattern.compile("(?i)\\s(?:(?:black|white)(?!\\h++(?:w[io]n|resign))|1-0|0-1|1/2-1/2)\\b");

    /** A move number or a move, after any choice of colour. */
    private static final Pattern MOVES =
            Pattern.compile("(?i)(?:(?:black|white|--)\\h*+)*+(?:\\d++\\.(?!\\d)|[a-z]\\d|(?:1-0|0-1|1/2-1/2|\\*)?$)");

    private final LoadOptions options;
    private final List<List<TextLine>> games = new ArrayList<>();

    /** A game starts at its tags, or without any at its first move. Words before the first game belong to it. */
    PlayOkReader(PlainText text, LoadOptions options) {
        this.options = options;
        List<TextLine> game = new ArrayList<>();
        games.add(game);
        boolean hasMoves = false;
        boolean hasType = false;
        for (TextLine line : text) {
            boolean isTag = isTag(line);
            boolean isType = isTag && line.text().contains(TYPE_TAG);
            boolean opens = FIRST_MOVE.matcher(line.text()).lookingAt();
            if ((hasMoves && (isTag || opens)) || (hasType && isType)) {
                game = new ArrayList<>();
                games.add(game);
                hasMoves = false;
                hasType = false;
            }
            hasMoves |= isTag
                    ? !line.text().endsWith("]")
                    : opens || (hasType && MOVES.matcher(line.text()).lookingAt());
            hasType |= isType;
            if (game.size() <= Transcript.MAX_STEPS) {
                game.add(line);
            }
        }
    }

    /** People also copy the moves alone, without the tags. */
    static boolean recognises(String text) {
        return text.contains(TYPE_TAG)
                || (FIRST_MOVE.matcher(text).lookingAt()
                        && SWAP_OR_RESULT.matcher(text).find());
    }

    private static boolean isTag(TextLine line) {
        return TAG.matcher(line.text()).lookingAt() || line.text().contains(TYPE_TAG);
    }

    @Override
    public int count() {
        return games.size();
    }

    @Override
    public ParsedGame read(int game) throws InvalidFileException {
        List<TextLine> lines = games.get(game - 1);
        if (lines.size() > Transcript.MAX_STEPS) {
            throw SourceSpan.unplaced(Transcript.MAX_STEPS).refuse(Problem.TOO_MANY_VALUES);
        }
        OneGame read = new OneGame();
        for (TextLine line : lines) {
            read.add(line);
        }
        return read.replay();
    }

    private final class OneGame {
        private final List<Step> moves = new ArrayList<>();
        private final Map<String, String> tags = new LinkedHashMap<>();
        private final Remarks remarks = new Remarks();
        private Rules rules = options.rulesFor(15, 15);
        private boolean ended;
        private boolean coloursChosen;

        void add(TextLine line) throws InvalidFileException {
            if (line.text().contains(TYPE_TAG)) {
                Matcher type = GOMOKU.matcher(line.text());
                if (!type.find() || !moves.isEmpty()) {
                    throw line.span().refuse(Problem.UNKNOWN_FORMAT);
                }
                rules = Transcript.rules(parseInt(type.group(1)), parseInt(type.group(1)), line.span(), options);
            }
            TAG.matcher(line.words()).results().forEach(tag -> tags.put(tag.group(1), tag.group(2)));
            Matcher allTags = TAGS.matcher(line.text());
            int start = isTag(line) && allTags.lookingAt() ? allTags.end() : 0;
            boolean goesOn = moves.isEmpty()
                    ? FIRST_MOVE.matcher(line.text()).lookingAt()
                            || (RESULT.matcher(line.text()).matches() && tags.containsKey("GameType"))
                    : MOVES.matcher(line.text()).lookingAt();
            if (!isTag(line) && (ended || !goesOn)) {
                addRemark(line);
                return;
            }
            Matcher words = WORD.matcher(line.text()).region(start, line.text().length());
            while (words.find()) {
                TextLine rest = ended || line.text().length() - words.start() <= Remarks.SHORT_LINE
                        ? line.part(line.text().substring(words.start()))
                        : line;
                if (ended
                        || (Remarks.isResult(rest)
                                && !RESULT.matcher(words.group()).matches())) {
                    addRemark(line.isGuessed() ? line : rest);
                    return;
                }
                addWord(new SourceSpan(words.group(), line.number(), words.start() + 1));
            }
        }

        /** No move may follow a remark, which might stand between two games. */
        private void addRemark(TextLine line) throws InvalidFileException {
            if (ListLine.looksLikeMoves(line)) {
                throw line.refuse(Problem.MOVES_OR_NOTE);
            }
            ended |= !moves.isEmpty();
            remarks.add(line, ended);
        }

        private void addWord(SourceSpan word) throws InvalidFileException {
            if (RESULT.matcher(word.text()).matches()) {
                remarks.setResult(word.text());
                ended = true;
            } else if (moves.size() == Transcript.MAX_STEPS) {
                throw SourceSpan.unplaced(Transcript.MAX_STEPS).refuse(Problem.TOO_MANY_VALUES);
            } else if (Notation.LETTERS.read(word.text(), rules) instanceof CellReading.Found found
                    && found.lettered()) {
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
            Game game = new Transcript(rules, rule, moves, remarks.result(), false)
                    .replay(options, notes)
                    .game();
            Seats seats =
                    coloursChosen ? Seats.of(2, Mark.X) : Seats.of(2, Mark.X).named(take("Black"), take("White"));
            tags.keySet().removeAll(Set.of("GameType", "Result"));
            Note.notKept(tags.keySet()).ifPresent(notes::add);
            ParsedGame parsed = ParsedGame.foreign(remarks.annotate(game, notes), options, notes, true);
            parsed.round().setSeats(seats);
            return parsed;
        }

        private String take(String tag) {
            return requireNonNullElse(tags.remove(tag), "");
        }
    }
}
