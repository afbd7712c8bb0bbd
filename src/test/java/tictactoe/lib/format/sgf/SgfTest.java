package tictactoe.lib.format.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.lib.format.file.TestFiles.contents;
import static tictactoe.lib.format.file.TestFiles.read;
import static tictactoe.lib.format.file.TestFiles.refusal;
import static tictactoe.lib.format.file.TestFiles.supplying;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class SgfTest {
    private static final String CLEAN = "(;FF[4]GM[4]SZ[15];B[hh];W[ih];B[hi])";
    private static final Game GAME = Games.play(Rules.of(15, 15), "8,8 8,9 9,8");

    private static Round sampleRound(Game game, Level level) {
        return new Round(GameTree.of(game), -42, 2, new LevelPlayer(level), Seats.of(1, Mark.X));
    }

    private static byte[] assertSampleHolds(int version, Round expected) throws Exception {
        byte[] sample = Files.readAllBytes(Path.of("src/test/resources/saves/version-" + version + ".sgf"));
        ParsedGame parsed = read(sample);
        assertThat(contents(parsed.round())).isEqualTo(contents(expected));
        assertThat(parsed.isLossy() || parsed.foreign()).isFalse();
        return sample;
    }

    @Test
    void aVersionOneFileOpensWhole() throws Exception {
        Game game = Games.play(new Rules(4, 5, 3), "1,5 3,2 4,1 2,3").resign(Mark.X);
        assertThat(read(assertSampleHolds(1, sampleRound(game, Level.MEDIUM))).notes())
                .isEmpty();
    }

    @Test
    void aVersionTwoFileOpensWhole() throws Exception {
        Game start = Game.from(Games.setUp("XX...../......./..X..../......./......O", 5, Variant.RENJU, Mark.O));
        Game game = Games.play(Games.play(start, "2,4").pass(), "4,1").resign(Mark.O);
        assertSampleHolds(2, sampleRound(game, Level.values()[6]));
    }

    @Test
    void aVersionThreeFileOpensWholeAndIsWrittenBackAsItWas() throws Exception {
        Round round = sampleRound(Games.play(Rules.of(3, 3), "2,2 1,1").resign(Mark.X), Level.MEDIUM);
        GameTree tree = round.tree();
        Node centre = tree.end().path().get(1);
        tree.goTo(centre);
        tree.play(new Move.Place(new Cell(1, 2)));
        tree.add(tree.end(), new Move.Place(new Cell(3, 3)));
        tree.goTo(centre);
        tree.setComment(centre, "The centre [best];\n中间");
        round.setSeats(round.seats().named("Ann", ""));
        round.setId("5eed");
        round.resume(Eligibility.AIDED);
        byte[] sample = assertSampleHolds(3, round);
        assertThat(read(sample).eligibility()).contains(Eligibility.AIDED);
        assertThat(SgfWriter.writeWithEligibility(round)).isEqualTo(sample);
    }

    @Test
    void saveThenLoadIsTheIdentity() throws InvalidFileException {
        Random random = new Random(5);
        for (int run = 0; run < 500; run++) {
            Round round = randomSave(run % 2 == 0 ? 4 : 26, random);
            ParsedGame parsed = read(SgfWriter.write(round));
            assertThat(contents(parsed.round())).isEqualTo(contents(round));
            assertThat(parsed.isLossy()).isFalse();
            assertThat(parsed.notes()).allMatch(note -> note.kind() == Note.Kind.PASSES);
        }
    }

    /** A game, then moves from any node, some played and some only tried. */
    private static Round randomSave(int maxSide, Random random) {
        Rules rules = Games.randomRules(maxSide, random);
        GameTree tree = GameTree.of(Games.random(rules, random.nextInt(rules.cellCount() + 1), random));
        List<Node> nodes = new ArrayList<>(tree.end().path());
        for (int changes = random.nextInt(12); changes > 0; changes--) {
            tree.goTo(random.nextBoolean() ? tree.end() : nodes.get(random.nextInt(nodes.size())));
            if (!tree.game().isOver()) {
                List<Cell> cells = tree.game().board().emptyCells();
                Move move = switch (random.nextInt(6)) {
                    case 0 -> Move.End.resignation(Mark.values()[random.nextInt(2)]);
                    case 1 -> new Move.Pass();
                    default -> new Move.Place(cells.get(random.nextInt(cells.size())));
                };
                nodes.add(tree.add(tree.current(), move));
                if (random.nextBoolean()) {
                    tree.play(move);
                }
            }
        }
        tree.goTo(random.nextBoolean() ? tree.end() : nodes.get(random.nextInt(nodes.size())));
        Level level = Level.values()[random.nextInt(Level.values().length)];
        for (int comments = random.nextInt(6); comments > 0; comments--) {
            tree.setComment(nodes.get(random.nextInt(nodes.size())), awkwardText(random));
        }
        Seats seats = Seats.of(random.nextInt(3), Mark.values()[random.nextInt(2)])
                .named(awkwardText(random).replace('\n', ' ').strip(), random.nextBoolean() ? "" : "李 [1]");
        return new Round(tree, random.nextLong(), 1 + random.nextInt(1000), new LevelPlayer(level), seats);
    }

    private static String awkwardText(Random random) {
        String[] pieces = {
            "]",
            "[",
            "\\",
            ";",
            ":",
            "(",
            ")",
            " ",
            "\n",
            "\\\n",
            "功",
            "功\\",
            "é",
            "😀",
            "~{",
            ";B[aa]",
            "];W[aa",
            "C[",
            "CA[GBK]",
            "\n" + SgfWriter.OPENING
        };
        String text = random.ints(random.nextInt(8), 0, pieces.length)
                .mapToObj(piece -> pieces[piece])
                .collect(Collectors.joining());
        return text.isBlank() ? "" : text;
    }

    @ParameterizedTest
    @CsvSource({
        "(;W[aa];B[bb]),2,false",
        "(;PL[W];W[aa](;B[])(;B[cc])),2,false",
        "(;W[hh];B[bb]),0,true",
        "(;W[aa];W[bb];B[cc]),1,true",
        "(;W[aa];B[zz](;W[bb])),1,true",
        "(;W[aa];B[?]),1,true",
        "(;AB[aa];W[bb]),0,true"
    })
    void aBadMoveInAVariationDropsOnlyThatBranch(String variation, int moves, boolean dropped) throws Exception {
        ParsedGame parsed = read("(;GM[4]RU[Freestyle];B[hh](;W[ih];B[hi])" + variation + "(;W[oo]))");
        assertThat(parsed.round().game()).isEqualTo(GAME);
        List<Node> replies = parsed.round().tree().root().children().get(0).children();
        assertThat(replies).hasSize(moves == 0 ? 2 : 3);
        assertThat(replies.get(1).children().isEmpty()).isEqualTo(moves < 2);
        assertThat(parsed.isLossy()).isEqualTo(dropped);
        assertThat(parsed.notes()).hasSize(dropped ? 1 : 0);
    }

    @Test
    void noLimitRefusesATreeThatWeWrote() throws InvalidFileException {
        GameTree tree = new GameTree(Game.start(Rules.of(3, 3)).board());
        Node node = tree.root();
        for (int depth = 0; depth < 100_000; depth++) {
            Node next = tree.add(node, new Move.Pass());
            tree.add(node, new Move.Place(new Cell(2, 2)));
            node = next;
        }
        tree.endAt(node);
        byte[] bytes = SgfWriter.write(new Round(tree, 1, 1, new LevelPlayer(Level.EASY), Seats.of(2, Mark.X)));
        assertThat(read(bytes).round().tree().containsAll(tree)).isTrue();
    }

    @Test
    void aDamagedGameOfOursHidesNoOtherAndNamesItsLine() throws InvalidFileException {
        String game = new String(SgfWriter.write(sampleRound(GAME, Level.EASY)), UTF_8);
        String three = game + game.replace("W[ih]", "W[hh]").replace(")", "") + game;
        assertThat(read(three, supplying(3, null, null)).round().game()).isEqualTo(GAME);
        assertThat(read(three).games()).isEqualTo(3);
        assertThatThrownBy(() -> read(game + game.replace("W[ih]", "W[hh]"), supplying(2, null, null)))
                .hasMessageContainingAll("TAKEN", "line=6");
        assertThatThrownBy(() -> read(three, supplying(4, null, null))).hasMessageStartingWith("NO_SUCH_GAME");
    }

    @Test
    void aMutatedFileLoadsOrGetsTheOneRefusal() {
        Random random = new Random(6);
        List<String> pieces = List.of(
                "(",
                ")",
                ";",
                "[",
                "]",
                "\\",
                ":",
                "AB[aa:cc]",
                "AE[bb]",
                "W[]",
                "SZ[0]",
                "CA[GBK]",
                "RE[B+R]",
                "é",
                "\0");
        Set<Enum<?>> seen = new HashSet<>();
        int loaded = 0;
        List<String> saves = Stream.generate(() -> new String(SgfWriter.write(randomSave(5, random)), UTF_8))
                .limit(1_000)
                .toList();
        for (int run = 0; run < 20_000; run++) {
            StringBuilder text = new StringBuilder(saves.get(run % saves.size()));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextBoolean()
                                ? pieces.get(random.nextInt(pieces.size()))
                                : String.valueOf((char) random.nextInt(256)));
            }
            try {
                read(text.toString().getBytes(ISO_8859_1));
                loaded++;
            } catch (InvalidFileException refusal) {
                seen.add(refusal.problem());
            }
        }
        assertThat(loaded).isPositive();
        assertThat(seen).hasSizeGreaterThan(8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF(;FF[4]GM[4]SZ[15];B[hh];W[ih];B[hi])",
                "(\r\n;FF[4]\r\nGM [4] SZ[ 15 ]\r\n;B[hh]\r\n;W[i\\\r\nh]\r\n;B[hi]\r\n)\r\n\032",
                "(;GM[4]AP[Other:1.0];B[hh](;W[ih](;B[hi])))",
                "(GM[4];B[hh];W[ih];B[hi])",
                "(;GaMe[4]SiZe[15:15];Black[hh];White[ih];Black[hi])"
            })
    void otherSpellingsLoadAsTheCleanFileDoes(String text) throws InvalidFileException {
        assertThat(read(text))
                .usingRecursiveComparison()
                .ignoringFields("round")
                .isEqualTo(read(CLEAN));
        assertThat(contents(read(text).round())).isEqualTo(contents(read(CLEAN).round()));
        assertThat(read(text).round().game()).isEqualTo(GAME);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "From a friend (see below):\n(;GM[4];B[hh];W[ih];B[hi])",
                "(;GM[4];B[hh](;W[ih](;B[hi])(;B[aa]))(;W[hh]))",
                "(;GM[4];B[hh];W[ih];B[hi])(;GM[1];B[aa])",
                "(;GM[4]AB[hh:hi]AW[ih])",
                "(;GM[4];B[hh];W[ih];B[hi]C[bye]) :]",
                "(;GM[4]TTV[1];B[hh];W[ih];B[hi];W[])",
                "(;AB[hh]GM[4];AW[ih][aa];AE[aa];B[hi])",
                "(;GM[4]RE[B+Time];B[hh];W[ih];B[hi])",
                "(;GM[4];B[hh];W[ih];B[hi];B[])"
            })
    void whatASaveWouldChangeIsNoticed(String text) throws InvalidFileException {
        assertThat(read(text).round().game()).isEqualTo(GAME);
        assertThat(read(text).isLossy()).isTrue();
        assertThat(read(text).games() > 1).isEqualTo(text.contains("GM[1]"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;GM[4]GN[Li];B[hh]GC[a \\] ;W[aa\\] (b) \\\\];W[ih]XY[1][2];B[hi])",
                "(;GM[4]EV[[club]one]GC[see [1] and [2]];B[hh];W[ih];B[hi])",
                "(;GM[4]GC[x\\];B[aa];B[hh]C[[注\\];W[aa\\]];W[ih];B[hi])"
            })
    void bracketsInAPropertyThatWeDoNotUseStayText(String text) throws InvalidFileException {
        Round again = read(SgfWriter.write(read(text).round())).round();
        assertThat(again.game()).isEqualTo(GAME);
        assertThat(again.tree().containsAll(read(text).round().tree())).isTrue();
        assertThat(read(text).isLossy()).isTrue();
    }

    /** In GBK, Big5 and Shift_JIS these comments hold the bytes of a backslash or a closing bracket. */
    @ParameterizedTest
    @CsvSource({
        "UTF-16,UTF-8,棋",
        "UTF-16LE,UTF-8,棋",
        "UTF-16BE,UTF-16,棋",
        "x-UTF-16LE-BOM,UTF-8,棋",
        "GB2312,GB2312,五子棋",
        "GBK,gb2312,乚乗",
        "Big5,Big5,也功",
        "Shift_JIS,Shift_JIS,表",
        "Big5,Big5,(也)功",
        "x-UTF-16LE-BOM,UTF-8,开局",
        "UTF-8,GB2312,棋",
        "ISO-8859-1,no-such-set,é",
        "ISO-8859-1,UTF-16,é"
    })
    void anyEncodingLoads(String actual, String declared, String comment) throws Exception {
        String text = "(;GM[4]CA[" + declared + "]C[" + comment + "];B[hh];W[ih];B[hi])";
        assertThat(read(text.getBytes(actual)).round().game()).isEqualTo(GAME);
    }

    @Test
    void setupStonesWithALineBecomeAFinishedGame() throws InvalidFileException {
        Game game = read("(;GM[4]SZ[3]AB[aa:ca][bc]AW[ab][bb][cc])").round().game();
        assertThat(game.board()).hasToString("XXX/OO./.XO");
        assertThat(game.outcome()).isEqualTo(Outcome.X_WINS);
    }

    @Test
    void aGivenWinLengthOnlyFillsAGap() throws InvalidFileException {
        assertThat(read("(;GM[4]SZ[9])", supplying(1, 4, null))
                        .round()
                        .game()
                        .rules()
                        .winLength())
                .isEqualTo(4);
        assertThat(read("(;GM[4]SZ[9]TTK[6])", supplying(1, 4, null))
                        .round()
                        .game()
                        .rules()
                        .winLength())
                .isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(;GM[4];B[hh]|CUT_OFF|14",
                "(;GM[4]C[open|CUT_OFF|9",
                "(;GM[4]!)|UNEXPECTED|8",
                "(;GM[4](;B[aa]);W[bb])|UNEXPECTED|16",
                "(;GM[1]SZ[19])|OTHER_GAME|3",
                "(;TTV[5]SZ[99])|NEWER_VERSION|3",
                "(;SZ[27])|BAD_SIZE|3",
                "(;SZ[9]TTK[10])|BAD_VALUE|8",
                "(;TTL[genius])|BAD_VALUE|3",
                "(;TTI[../record])|BAD_VALUE|3",
                "(;B[h])|BAD_VALUE|3",
                "(;B[pa])|OFF_BOARD|3",
                "(;B[aa];W[aa])|TAKEN|9",
                "(;B[aa];B[bb])|OUT_OF_TURN|9",
                "(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])|GAME_OVER|39",
                "(;GM[4]C[a] b;B[hh];W[ih])|VALUE_RUNS_ON|9",
                "(;SZ[3]RU[Caro];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])|CARO|47",
                "(;GM[2]SZ[8])|OTHER_GAME|3",
                "(;SZ[3]AB[aa:ca]AW[ab:cb])|TWO_WINNERS|17"
            })
    void eachRefusalNamesItsCauseAndPlace(String text, String problem, int column) {
        InvalidFileException refusal = refusal(text);
        assertThat(List.of(
                        refusal.problem().name(),
                        refusal.span().line(),
                        refusal.span().column()))
                .containsExactly(problem, 1, column);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesAreCountedWithAnyEnding(String ending) {
        assertThat(refusal(String.join(ending, "(;GM[4]", ";B[aa]", ";W[aa])"))
                        .span()
                        .line())
                .isEqualTo(3);
    }

    @Test
    void nestingAndValuesHaveLimits() throws InvalidFileException {
        assertThat(read("(;".repeat(10_000) + ")".repeat(10_000)).round().game().moves())
                .isEmpty();
        assertThat(refusal("(;".repeat(10_001)).problem()).isEqualTo(Problem.TOO_DEEP);
        assertThat(refusal("(;AB" + "[aa]".repeat(50_001) + ")").problem()).isEqualTo(Problem.TOO_MANY_VALUES);
    }
}
