package tictactoe.features.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.core.board.Notation;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.GameLoop;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.Table;
import tictactoe.core.loop.View;
import tictactoe.core.play.PlayMode;
import tictactoe.core.terminal.PlainView;
import tictactoe.core.terminal.StreamKeyboard;
import tictactoe.core.text.Language;
import tictactoe.core.text.Output;
import tictactoe.lib.engine.Level;
import tictactoe.lib.engine.Minimax;
import tictactoe.lib.engine.Positions;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Reads the reason for every move of every 3x3 position as a player would, and checks each thing that it says. */
class LessonPhrasesTest {
    private static final String LINE = "(row \\d|column \\d|the falling diagonal|the rising diagonal)";
    private static final String MOVES = "\\(([XO \\d,]+)\\)";

    private final Minimax minimax = new Minimax();
    private final Phrases phrases = phrases(Language.EN);
    private final Set<String> seen = new HashSet<>();
    private Board board;
    private Cell move;
    private Mark mover;

    static Phrases phrases(Language language) {
        Round round = new Round(
                new GameTree(Board.init(Rules.of(3, 3))), 1, 1, new LevelPlayer(Level.RANDOM), Seats.of(2, Mark.X));
        Output nowhere = Output.of(OutputStream.nullOutputStream());
        View view =
                new PlainView(nowhere, new StreamKeyboard(InputStream.nullInputStream(), nowhere, false), Style.PLAIN);
        Session session =
                new Session(new GameLoop(), new Table(round), view, new RulePresenters(), language, Notation.ROWS);
        session.push(new PlayMode(session, false));
        return new Phrases(session);
    }

    /** Each phrase, and what must hold where it is said. */
    private final Map<Pattern, Predicate<MatchResult>> claims = Map.ofEntries(
            claim("wins now, on " + LINE, said -> holds(said.group(1), mover, 2)),
            claim(
                    "blocks (.)'s (row \\d|column \\d|diagonal \\(top \\w+ to bottom \\w+\\))",
                    said -> isOpponent(said.group(1)) && holds(said.group(2), mover.opponent(), 2)),
            claim("takes (the centre|a corner|an edge)", said -> said.group(1).endsWith(place(move))),
            claim(
                    "makes a fork: two ways to win, on " + LINE + " and " + LINE + ", and (.) can block only one",
                    said -> holds(said.group(1), mover, 1)
                            && holds(said.group(2), mover, 1)
                            && !said.group(1).equals(said.group(2))
                            && isOpponent(said.group(3))
                            && isForked(board.play(move))),
            claim("threatens to win on " + LINE, said -> holds(said.group(1), mover, 1)),
            claim(
                    ": (.) must block, and a fork follows " + MOVES,
                    said -> isOpponent(said.group(1))
                            && board.play(move).emptyCells().stream()
                                            .filter(reply -> !losesAtOnce(board.play(move), reply))
                                            .count()
                                    == 1
                            && forcesAFork(board.play(move), mover, said.group(2))),
            claim(
                    "prepares a fork that (.) cannot prevent \\(such as ([XO \\d,]+)\\)",
                    said -> isOpponent(said.group(1)) && forcesAFork(board.play(move), mover, said.group(2))),
            claim("where (.) would make a fork", said -> isOpponent(said.group(1)) && lines(mover.opponent(), 1) > 1),
            claim(
                    "which lies on (\\d) of the lines that (.) can still complete",
                    said -> said.group(1).equals(openLines(mover)) && !isOpponent(said.group(2))),
            claim(
                    "which spoils (\\d) of the lines that (.) could still complete",
                    said -> said.group(1).equals(openLines(mover.opponent())) && isOpponent(said.group(2))),
            claim(
                    "which lies on no line that either side can still complete",
                    said -> (openLines(mover) + openLines(mover.opponent())).equals("00")),
            claim(
                    "The tempting (\\d \\d) would lose to a fork " + MOVES,
                    said -> said.group(2).startsWith(mover + " " + said.group(1)) && isTrap(said.group(2))),
            claim(
                    "Any (corner|edge) would lose to a fork " + MOVES,
                    said -> isTrap(said.group(2))
                            && place(cells(board, said.group(2)).get(0)).equals(said.group(1))
                            && board.emptyCells().stream()
                                    .filter(cell -> place(cell).equals(said.group(1)))
                                    .allMatch(cell -> losesSlowly(board, cell))),
            claim("Of (.)'s (\\d) replies, (\\d) would lose to a fork", said -> {
                Board after = board.play(move);
                long losing = after.emptyCells().stream()
                        .filter(reply -> losesSlowly(after, reply))
                        .count();
                return isOpponent(said.group(1))
                        && Integer.parseInt(said.group(2)) == after.emptyCells().size()
                        && Integer.parseInt(said.group(3)) == losing;
            }));

    private static Map.Entry<Pattern, Predicate<MatchResult>> claim(String phrase, Predicate<MatchResult> truth) {
        return Map.entry(Pattern.compile(phrase), truth);
    }

    @Test
    void everyReasonIsTrueAndNamesTheForkThatDecides() {
        for (Board position : Positions.everyClassic()) {
            board = position;
            mover = board.toMove();
            for (Cell cell : board.emptyCells()) {
                move = cell;
                String reason = phrases.reason(board, move);
                checkEveryWord(reason);
                if (minimax.scoreOf(board, move) == minimax.score(board)) {
                    checkThatItTeaches(reason);
                }
            }
        }
        assertThat(seen).hasSameSizeAs(claims.keySet());
    }

    private void checkEveryWord(String reason) {
        String unchecked = reason;
        for (Map.Entry<Pattern, Predicate<MatchResult>> claim : claims.entrySet()) {
            Matcher said = claim.getKey().matcher(reason);
            if (said.find()) {
                assertThat(claim.getValue().test(said))
                        .as("%s, %s: %s", board, move, said.group())
                        .isTrue();
                seen.add(claim.getKey().pattern());
                unchecked = unchecked.replace(said.group(), "");
            }
        }
        assertThat(unchecked).as(reason).matches("(and|[ ,.])*");
    }

    /** A best move that wins later names its fork, and one that holds the draw names a fork that it avoids. */
    private void checkThatItTeaches(String reason) {
        if (minimax.score(board) > 0 && !board.play(move).outcome().isOver()) {
            assertThat(reason)
                    .as("%s, %s", board, move)
                    .containsAnyOf("makes a fork", "a fork follows", "prepares a fork");
        } else if (minimax.score(board) == 0
                && board.emptyCells().stream().anyMatch(cell -> losesSlowly(board, cell))) {
            assertThat(reason).as("%s, %s", board, move).containsPattern("would lose to a fork \\(");
        }
    }

    private boolean isOpponent(String mark) {
        return Mark.valueOf(mark) == mover.opponent();
    }

    private static String place(Cell cell) {
        return List.of("centre", "edge", "corner").get(Math.abs(cell.row() - 2) + Math.abs(cell.column() - 2));
    }

    /** Whether the named line runs through the move, and has that many marks, all of one side. */
    private boolean holds(String name, Mark mark, int marks) {
        int number = name.charAt(name.length() - 1) - '0';
        List<Cell> line = IntStream.rangeClosed(1, 3)
                .mapToObj(step -> name.startsWith("row")
                        ? new Cell(number, step)
                        : name.startsWith("column")
                                ? new Cell(step, number)
                                : new Cell(step, name.matches(".*(falling|top left).*") ? step : 4 - step))
                .toList();
        return line.contains(move)
                && line.stream().filter(cell -> board.at(cell) == mark).count() == marks
                && line.stream().noneMatch(cell -> board.at(cell) == mark.opponent());
    }

    private long lines(Mark mark, int marks) {
        return List.of("row " + move.row(), "column " + move.column(), "falling", "rising").stream()
                .filter(name -> holds(name, mark, marks))
                .count();
    }

    private String openLines(Mark mark) {
        return String.valueOf(lines(mark, 0) + lines(mark, 1) + lines(mark, 2));
    }

    private boolean isTrap(String moves) {
        Cell tempting = cells(board, moves).get(0);
        return !tempting.equals(move)
                && losesSlowly(board, tempting)
                && forcesAFork(board.play(tempting), mover.opponent(), moves.substring("X 1 1, ".length()));
    }

    private boolean losesSlowly(Board position, Cell cell) {
        return minimax.scoreOf(position, cell) < 0 && !losesAtOnce(position, cell);
    }

    private static boolean losesAtOnce(Board position, Cell cell) {
        Board after = position.play(cell);
        return !after.outcome().isOver()
                && after.emptyCells().stream()
                        .anyMatch(reply -> after.play(reply).outcome().winner().isPresent());
    }

    private static boolean isForked(Board position) {
        return position.emptyCells().size() > 1
                && position.emptyCells().stream().allMatch(cell -> losesAtOnce(position, cell));
    }

    /** Whether the defender is lost throughout, overlooks no threat, and ends up forked. */
    private boolean forcesAFork(Board start, Mark attacker, String moves) {
        Board position = start;
        for (Cell cell : cells(start, moves)) {
            if (position.toMove() != attacker && (minimax.score(position) >= 0 || losesAtOnce(position, cell))) {
                return false;
            }
            position = position.play(cell);
        }
        return position.toMove() != attacker && isForked(position);
    }

    private static List<Cell> cells(Board start, String moves) {
        List<Cell> cells = new ArrayList<>();
        Mark side = start.toMove();
        for (String turn : moves.split(", ", -1)) {
            assertThat(turn).startsWith(side + " ");
            cells.add(new Cell(turn.charAt(2) - '0', turn.charAt(4) - '0'));
            side = side.opponent();
        }
        return cells;
    }
}
