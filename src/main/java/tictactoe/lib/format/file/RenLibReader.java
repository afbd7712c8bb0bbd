package tictactoe.lib.format.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.sgf.SgfProperties;
import tictactoe.lib.format.sgf.SgfText;
import tictactoe.lib.format.transcript.FileText;
import tictactoe.lib.format.transcript.GameSource;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.lib.format.transcript.Transcript;
import tictactoe.lib.format.transcript.TreeBuilder;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * RenLib's {@code .lib}: a header, then a tree on 15x15, depth first. A node is a byte for its cell and one for its
 * flags, and then whatever the flags announce, all in pairs of bytes.
 */
final class RenLibReader {
    private static final String MAGIC = "ÿRenLibÿ";
    private static final int HEADER_SIZE = 20;
    private static final int NEWEST_VERSION = 0x0304;
    private static final int SIDE = 15;

    private static final int EXTENDED = 0x01;
    private static final int NO_MOVE = 0x02;
    private static final int COMMENT = 0x08;
    private static final int MARK = 0x10;
    private static final int OLD_COMMENT = 0x20;
    private static final int LAST_OF_LINE = 0x40;
    private static final int HAS_SIBLING = 0x80;
    private static final int LABEL = 0x100;

    /** A label on a cell or, with no cell, a comment. */
    private record Text(Node node, @Nullable Cell cell, ByteBuffer bytes) {}

    private final ByteBuffer bytes;
    private final LoadOptions options;
    private final List<Text> texts = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();
    private int allFlags;
    private boolean cutOff;
    private boolean siblingIsDue;

    private RenLibReader(byte[] bytes, LoadOptions options) {
        this.bytes = ByteBuffer.wrap(bytes);
        this.options = options;
    }

    /** Leaves the stream where it was. */
    static boolean recognises(BufferedInputStream in) throws IOException {
        in.mark(MAGIC.length());
        String start = new String(in.readNBytes(MAGIC.length()), ISO_8859_1);
        in.reset();
        return start.equals(MAGIC);
    }

    static GameSource of(InputStream in, LoadOptions options) throws IOException, InvalidFileException {
        byte[] bytes = in.readNBytes(Transcript.MAX_BYTES + 1);
        if (bytes.length > Transcript.MAX_BYTES) {
            throw InvalidFileException.tooLarge();
        }
        return game -> new RenLibReader(bytes, options).read();
    }

    private ParsedGame read() throws InvalidFileException {
        readHeader();
        TreeBuilder builder = new TreeBuilder(GameTree.of(start()));
        while (bytes.remaining() >= 2) {
            readNode(builder);
        }
        addTexts(builder);
        if (cutOff || siblingIsDue || builder.hasFork()) {
            notes.add(Note.of(Note.Kind.LIBRARY_CUT_OFF));
        }
        if (builder.leftOut() > 0) {
            notes.add(Note.of(Note.Kind.MOVES_DROPPED, builder.leftOut()));
        }
        if ((allFlags & MARK) != 0) {
            notes.add(Note.of(Note.Kind.MARKS_NOT_KEPT));
        }
        return ParsedGame.foreign(endingFirstLine(builder.finish()), options, notes, true);
    }

    private void readHeader() throws InvalidFileException {
        if (bytes.remaining() < HEADER_SIZE) {
            throw SourceSpan.unplaced("").refuse(InvalidFileException.Problem.CUT_OFF);
        }
        int version = bytes.getChar(MAGIC.length());
        if (version > NEWEST_VERSION) {
            throw SourceSpan.unplaced("RenLib " + (version >> 8) + "." + (version & 0xff))
                    .refuse(InvalidFileException.Problem.NEWER_VERSION);
        }
        bytes.position(HEADER_SIZE);
    }

    private Game start() {
        Rules rules = Rules.of(SIDE, SIDE);
        Variant asked = options.variant();
        if (asked != null && asked.fits(rules)) {
            return Game.start(rules, asked);
        }
        notes.add(Note.of(Note.Kind.RULE_OF_RENLIB));
        return Game.start(rules, Variant.RENJU);
    }

    /** The cell is the row from 0 times 16, plus the column from 1. A zero is the root if it is first, else a pass. */
    private void readNode(TreeBuilder builder) {
        boolean isFirst = bytes.position() == HEADER_SIZE;
        int pair = nextPair();
        int cell = pair >> 8;
        int flags = (pair & 0xff) | ((pair & EXTENDED) == 0 ? 0 : nextPair() << 8);
        allFlags |= flags;
        if ((flags & HAS_SIBLING) != 0) {
            builder.fork();
        }
        Optional<TreeBuilder.Position> before = builder.position();
        Cell point = new Cell(cell / 16 + 1, cell % 16);
        if ((flags & NO_MOVE) == 0 && !(isFirst && cell == 0)) {
            builder.play(cell == 0 ? new Move.Pass() : new Move.Place(point));
        }
        if ((flags & (COMMENT | OLD_COMMENT)) != 0) {
            ByteBuffer text = nextText((flags & OLD_COMMENT) != 0);
            builder.position().ifPresent(at -> texts.add(new Text(at.node(), null, text)));
        }
        if ((flags & LABEL) != 0) {
            // It names a move in the position before that move. With no cell to stand on, it is a comment.
            ByteBuffer text = nextText(false);
            before.ifPresent(
                    at -> texts.add(new Text(at.node(), at.game().rules().contains(point) ? point : null, text)));
        }
        siblingIsDue = (flags & LAST_OF_LINE) != 0 && builder.hasFork();
        if (siblingIsDue) {
            builder.backToFork();
        }
    }

    private int nextPair() {
        cutOff |= bytes.remaining() < 2;
        return cutOff ? 0 : bytes.getChar();
    }

    /** A zero ends a text. In the old form, its last character has the top bit set instead. */
    private ByteBuffer nextText(boolean old) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        while (true) {
            int pair = nextPair();
            for (int each : new int[] {pair >> 8, pair & 0xff}) {
                if (each != 0) {
                    text.write(old ? each & 0x7f : each);
                }
                if (each == 0 || (old && each > 0x7f)) {
                    return ByteBuffer.wrap(text.toByteArray());
                }
            }
        }
    }

    /** The file names no encoding, so one is found for all texts together. A backspace ends a comment's title. */
    private void addTexts(TreeBuilder builder) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        texts.forEach(text -> all.writeBytes(text.bytes().array()));
        FileText decoded = FileText.decode(all.toByteArray(), UTF_8);
        decoded.note().ifPresent(notes::add);
        for (Text text : texts) {
            String words = SgfText.clean(
                            decoded.charset().decode(text.bytes()).toString().replace('\b', '\n'))
                    .strip();
            if (text.cell() == null) {
                builder.comment(text.node(), words);
            } else if (!words.isEmpty()) {
                builder.addToList(text.node(), SgfProperties.label(text.cell(), words));
            }
        }
    }

    private static GameTree endingFirstLine(GameTree tree) {
        Node last = tree.root();
        while (!last.children().isEmpty()) {
            last = last.children().get(0);
        }
        tree.endAt(last);
        tree.goTo(last);
        return tree;
    }
}
