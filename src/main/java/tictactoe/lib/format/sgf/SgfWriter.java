package tictactoe.lib.format.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.NodeProperties;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.game.Turn;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Writes a game as SGF. Games written one after another form a collection. See {@code docs/formats.md}. */
public final class SgfWriter {
    /** What a round's id looks like. It is safe as the name of a file. */
    public static final String ID = "[0-9a-f]{1,32}";

    static final int VERSION = 4;

    /** A game with no clock, no loss on time and no agreed draw is written so that earlier releases open it. */
    private static final int USUAL_VERSION = 3;

    static final String OPENING = "(;FF[4]GM[4]CA[UTF-8]";

    /** No game has the number 0, and a twist's moves are properties of our own, so no program takes it for gomoku. */
    static final String TWIST_OPENING = "(;FF[4]GM[0]CA[UTF-8]";

    private static final int MOVES_PER_LINE = 10;

    /**
     * A node that is still to be written.
     *
     * @param step the value of {@link SgfOpening#STEP} before its move, if it needs one
     * @param opens whether it starts a variation
     * @param closes how many variations end with the last move below it
     */
    private record Pending(Node node, @Nullable String step, Mark mover, boolean opens, int closes) {}

    private record Branch(Node node, @Nullable String step) {}

    /** Text is encoded in pieces of about this length, so that a large tree's is never in memory beside its bytes. */
    private static final int PIECE_LENGTH = 1 << 16;

    private final List<byte[]> pieces = new ArrayList<>();
    private final StringBuilder sgf;

    /** All that stands before the version, which is known only at the end. */
    private final String head;

    private int version = USUAL_VERSION;
    private final String movePrefix;

    /** Values in a row share their name, as SGF allows a name once in a node. */
    private String lastName = "";

    private SgfWriter(Game game, @Nullable String result, long seed, int round) {
        sgf = new StringBuilder(game.rule().isTwist() ? TWIST_OPENING : OPENING);
        movePrefix = game.rule().isTwist() ? "TT" : "";
        Rules rules = game.rules();
        String rule = game.rule().id();
        append("SZ", rules.rows() == rules.columns() ? rules.rows() : rules.columns() + ":" + rules.rows());
        append("RU", Character.toUpperCase(rule.charAt(0)) + rule.substring(1));
        appendText("RE", result == null ? "" : result);
        head = sgf.toString();
        sgf.setLength(0);
        append("TTK", rules.winLength());
        append("TTS", seed);
        append("TTR", round);
    }

    public static byte[] write(Round round) {
        return write(round, null);
    }

    /** For a kept game, which goes on counting for what it did. */
    public static byte[] writeWithEligibility(Round round) {
        return write(round, round.eligibility());
    }

    private static byte[] write(Round round, @Nullable Eligibility eligibility) {
        GameTree tree = round.tree();
        Game game = tree.gameAt(tree.end());
        SgfWriter writer = new SgfWriter(game, result(game, tree.end().position()), round.seed(), round.number());
        Round.Lineup lineup = round.lineup();
        Level counted = Level.of(lineup.strength());
        Level level = round.game().isOver() ? counted : LevelPlayer.levelOf(round);
        writer.append("TTL", level.id());
        writer.append("TTM", counted == level ? null : counted.id());
        Seats seats = lineup.seats();
        writer.append("TTX", seats.x().isComputer() ? "computer" : "person");
        writer.append("TTO", seats.o().isComputer() ? "computer" : "person");
        writer.append("TTF", seats.people() == 2 && seats.firstPlayer() == Mark.O ? "W" : null);
        writer.appendNames(seats.x().name(), seats.o().name());
        writer.appendOpening(SgfOpening.of(round));
        writer.append("TTN", round.usesLetterNotation() && game.rule() == Variant.FREESTYLE ? "gomoku" : null);
        writer.append("TTI", round.id().orElse(null));
        writer.append("TTC", eligibility == null ? null : word(eligibility));
        writer.append("TTY", tree.viewed().map(StudyPath::write).orElse(null));
        return writer.finish(tree);
    }

    /** With the names of X's and O's players. In a match, a resignation stands for a forfeit. */
    public static byte[] writeMatchGame(Turn last, String x, String o) {
        Game game = last.game();
        SgfOpening opening = new SgfOpening(last.order().equals(Swap2.ORDER), last.steps(), false);
        String result =
                game.resigned().map(loser -> colour(loser.opponent()) + "+F").orElse(result(game));
        SgfWriter writer = new SgfWriter(game, result, last.seed(), last.round());
        writer.appendNames(x, o);
        writer.appendOpening(opening);
        return writer.finish(
                opening.treeOf(game.resigned().isPresent() ? game.previous().orElseThrow() : game));
    }

    private void appendOpening(SgfOpening opening) {
        append(SgfOpening.NAME, opening.isOn() ? opening.text() : null);
    }

    private byte[] finish(GameTree tree) {
        version = SgfTimes.hasClock(tree) ? VERSION : version;
        appendSetUp(tree.origin());
        Set<Node> mainSteps = tree.end().path().stream()
                .filter(node -> !node.equals(tree.end()))
                .map(Node::afterStep)
                .filter(Node::isStep)
                .collect(Collectors.toSet());
        Deque<Pending> stack = new ArrayDeque<>();
        stack.push(new Pending(tree.root(), null, tree.origin().toMove().opponent(), false, 1));
        for (int written = 0; !stack.isEmpty(); written++) {
            Pending next = stack.pop();
            if (written > 0) {
                sgf.append(written % MOVES_PER_LINE == 1 ? "\n" : "").append(next.opens() ? "(;" : ";");
                if (!next.node().heading().isEmpty()) {
                    appendProperties(next.node().heading());
                    sgf.append(';');
                }
                append(SgfOpening.STEP, next.step());
                appendMove(next.node().move(), next.mover());
            }
            Node main =
                    mainSteps.contains(next.node().afterStep()) ? next.node().afterStep() : next.node();
            boolean isEnd = main.equals(tree.end());
            append(SgfSteps.SHOWN, !isEnd && next.node().equals(tree.current().position()) ? "" : null);
            appendText(SgfSteps.COMMENT, next.node().comment());
            appendProperties(next.node().properties());
            List<Branch> children = branches(next.node(), main);
            if (children.isEmpty()) {
                sgf.append(")".repeat(next.closes()));
            } else if (isEnd) {
                // An empty first variation ends the main line here, before the moves that were only tried.
                sgf.append("(;)");
            }
            boolean forks = isEnd
                    || children.size() > 1
                    || (children.size() == 1
                            && !children.get(0).node().heading().isEmpty());
            for (int index = children.size() - 1; index >= 0; index--) {
                int closes = (forks ? 1 : 0) + (index == children.size() - 1 ? next.closes() : 0);
                Branch child = children.get(index);
                stack.push(new Pending(child.node(), child.step(), next.mover().opponent(), forks, closes));
            }
            if (sgf.length() > PIECE_LENGTH) {
                endPiece();
            }
        }
        sgf.append('\n');
        endPiece();
        pieces.add(0, (head + "\nTTV[" + version + "]").getBytes(UTF_8));
        ByteBuffer all = ByteBuffer.allocate(
                pieces.stream().mapToInt(piece -> piece.length).sum());
        pieces.forEach(all::put);
        return all.array();
    }

    /** The moves from a position: first those after the main line's step, if it has one, then the others with their own. */
    private static List<Branch> branches(Node position, Node main) {
        List<Branch> branches = new ArrayList<>();
        for (Node child : position.children()) {
            if (child.move() instanceof Move.Step step) {
                List<Node> after =
                        child.children().isEmpty() && !child.equals(main) ? List.of(child) : child.children();
                after.forEach(node -> branches.add(new Branch(node, child.equals(main) ? null : step.id())));
            } else {
                branches.add(new Branch(child, position.equals(main) ? null : ""));
            }
        }
        return branches;
    }

    private void endPiece() {
        pieces.add(sgf.toString().getBytes(UTF_8));
        sgf.setLength(0);
    }

    private void appendMove(Move move, Mark mover) {
        if (move instanceof Move.End end) {
            append(SgfSteps.ENDING, SgfSteps.write(end));
            version = SgfSteps.needsVersion4(end) ? VERSION : version;
        } else if (!(move instanceof Move.Step)) {
            append(movePrefix + colour(mover), move instanceof Move.Place place ? point(place.cell()) : "");
        }
    }

    /** Each group after the first is a node with no move. */
    private void appendProperties(NodeProperties properties) {
        lastName = "";
        properties.forEach(
                (name, value) -> {
                    append(name.equals(lastName) ? "" : name, SgfText.normalize(value));
                    lastName = name;
                },
                () -> {
                    sgf.append(';');
                    lastName = "";
                });
    }

    private void appendSetUp(Board origin) {
        if (origin.markCount() == 0 && origin.toMove() == Mark.X) {
            return;
        }
        sgf.append('\n');
        for (Mark mark : Mark.values()) {
            String name = "A" + colour(mark);
            for (Cell cell : origin.rules().cells()) {
                if (origin.at(cell) == mark) {
                    append(name, point(cell));
                    name = "";
                }
            }
        }
        append("PL", colour(origin.toMove()));
    }

    /** A file's own result stands while the game ends where it did. In our files, 0 after a pass is a second pass. */
    private static @Nullable String result(Game game, Node end) {
        String stated = SgfGameInfo.keptText(end, SgfGameInfo.STATED_RESULT);
        if (stated == null || game.isDrawnByPassing()) {
            return result(game);
        }
        return stated.equals("0") ? "Draw" : stated;
    }

    /** The value of {@code RE}, or null while the game goes on. */
    static @Nullable String result(Game game) {
        String how = game.ending()
                .map(ending -> ending == Game.Ending.TIME ? "T" : "R")
                .orElse("");
        return switch (game.outcome()) {
            case IN_PLAY -> null;
            case X_WINS -> "B+" + how;
            case O_WINS -> "W+" + how;
            case DRAW -> "0";
        };
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String colour(Mark mark) {
        return mark == Mark.X ? "B" : "W";
    }

    static String point(Cell cell) {
        return "" + (char) ('a' + cell.column() - 1) + (char) ('a' + cell.row() - 1);
    }

    private void appendNames(String x, String o) {
        appendText("PB", x.replace('\n', ' '));
        appendText("PW", o.replace('\n', ' '));
    }

    private void appendText(String name, String text) {
        if (!text.isEmpty()) {
            append(name, SgfText.escape(text));
        }
    }

    /** For a value that needs no escapes. */
    private void append(String name, @Nullable Object value) {
        if (value != null) {
            sgf.append(name).append('[').append(value).append(']');
        }
    }
}
