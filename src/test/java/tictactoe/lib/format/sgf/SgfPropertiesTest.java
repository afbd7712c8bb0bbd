package tictactoe.lib.format.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.lib.format.file.TestFiles.read;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Round;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.rules.Cell;

/** The properties that we do not use, and keep. */
class SgfPropertiesTest {
    private static final List<String> NAMES =
            List.of("LB", "DT", "N", "AP", "GC", "TR", "BL", "XYZ", "5A", "TTZ", "XCA", "KO");
    private static final List<String> PIECES = List.of(
            "a",
            "hh:A",
            ":",
            "\\:",
            "\\]",
            "\\[",
            "\\\\",
            "\\q",
            ";",
            "(",
            ")",
            " ",
            "\n",
            "\\\n",
            "功",
            "😀",
            "{",
            "\\;B\\[aa\\]",
            "CA\\[GBK\\]");
    private static final Set<String> OURS =
            Set.of("FF", "GM", "CA", "SZ", "RU", "TTV", "TTK", "TTS", "TTR", "TTL", "TTX", "TTO");
    private static final Pattern TOKEN =
            Pattern.compile("\\s*(?:([();])|(\\w*)\\[((?:\\\\.|[^\\\\\\]])*+)])", Pattern.DOTALL);

    @Test
    void loadAndSaveKeepEveryNodeAndPropertyOfAGeneratedTree() throws InvalidFileException {
        Random random = new Random(24);
        int kept = 0;
        for (int run = 0; run < 500; run++) {
            StringBuilder file = new StringBuilder("(;GM[4]RU[Freestyle]" + properties(random, 0));
            sequence(file, 0, random.nextInt(15), random);
            String text = file.append(')').toString();
            ParsedGame parsed = read(text);
            String saved = saved(parsed.round());
            assertThat(strictly(saved)).as(text).isEqualTo(strictly(text));
            assertThat(parsed.notes()).as(text).isEmpty();
            assertThat(read(saved).isLossy()).as(text).isFalse();
            assertThat(saved(read(saved).round())).as(text).isEqualTo(saved);
            kept += strictly(text).size();
        }
        assertThat(kept).isGreaterThan(10_000);
    }

    /** Move n is on row n, so none is illegal, and in a column of its own among its siblings. */
    private static void sequence(StringBuilder file, int moves, int column, Random random) {
        int played = moves;
        do {
            while (random.nextInt(4) == 0) {
                file.append(';').append(properties(random, 1));
            }
            String move = (played % 2 == 0 ? "B[" : "W[") + (char) ('a' + column) + (char) ('a' + played++) + "]";
            String properties = properties(random, 0);
            file.append(';').append(random.nextBoolean() ? move + properties : properties + move);
        } while (played < 8 && random.nextBoolean());
        while (random.nextInt(4) == 0) {
            file.append(';').append(properties(random, 1));
        }
        int variations = played < 8 && random.nextBoolean() ? 2 + random.nextInt(2) : 0;
        for (int variation = 0; variation < variations; variation++) {
            sequence(file.append("\n("), played, 5 * variation + random.nextInt(5), random);
            file.append(')');
        }
    }

    private static String properties(Random random, int atLeast) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        StringBuilder properties = new StringBuilder();
        for (String name : names.subList(0, atLeast + random.nextInt(3))) {
            properties.append(name);
            for (int values = 1 + random.nextInt(3); values > 0; values--) {
                properties.append('[');
                random.ints(random.nextInt(4), 0, PIECES.size()).forEach(piece -> properties.append(PIECES.get(piece)));
                properties.append(']');
            }
        }
        return properties.toString();
    }

    /** Each value after the way to its node, as a reader that knows only the FF[4] grammar sees it. */
    private static List<String> strictly(String sgf) {
        List<String> values = new ArrayList<>();
        Deque<String> forks = new ArrayDeque<>();
        String path = "";
        String name = "";
        int variations = 0;
        Matcher token = TOKEN.matcher(sgf.strip());
        for (int at = 0; at < sgf.strip().length(); at = token.end()) {
            assertThat(token.region(at, sgf.strip().length()).lookingAt())
                    .as(sgf)
                    .isTrue();
            if (token.group(1) == null) {
                name = token.group(2).isEmpty() ? name : token.group(2);
                String text = Pattern.compile("(?s)\\\\(.)")
                        .matcher(token.group(3))
                        .replaceAll(escape -> switch (escape.group(1)) {
                            case "\n" -> "";
                            case ":" -> "<colon>";
                            default -> "$1";
                        });
                if (!OURS.contains(name)) {
                    values.add(path + name + "=" + text);
                }
            } else if (token.group(1).equals("(")) {
                forks.push(path);
                path += "(" + ++variations;
            } else {
                path = token.group(1).equals(")") ? forks.pop() : path + ";";
            }
        }
        Collections.sort(values);
        return values;
    }

    private static String saved(Round round) {
        return new String(SgfWriter.write(round), UTF_8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ";B[hh]LB[hg:A]LB[ig:B]|;B[hh]LB[hg:A][ig:B])",
                ";B[hh]LB[hg:[][ig:B]|;B[hh]LB[hg:\\[][ig:B])",
                "CoPyright[a\tb]|CP[a b])",
                "DT[2024]ST[2]B[hh]LB[hg:A]|DT[2024]ST[2];B[hh]LB[hg:A])",
                "DT[2024]AB[hh]AW[ig]TR[hh]|DT[2024];B[hh];W[ig]TR[hh])",
                "(;B[hh]N[a])(;B[hh]N[b])|;B[hh]N[a];N[b])",
                "(;N[a];B[hh])|(;N[a];B[hh]))",
                "(;N[a];B[hh])(;N[b];B[hh])|;N[b](;N[a];B[hh]))",
                ";B[hh](;N[end])(;W[ig])|;B[hh];N[end](;)(;W[ig]))",
                "RE[W+R];B[hh]BL[9]|;B[hh]BL[9];TTG[B])",
                "RU[Soosyrv-8];B[hh]|TTRU[Soosyrv-8];B[hh])"
            })
    void eachPropertyIsSavedWhereItBelongs(String nodes, String expected) throws InvalidFileException {
        Round round = read("(;GM[4]" + nodes + ")").round();
        assertThat(saved(round).replace("\n", "")).endsWith("TTO[person]" + expected);
        assertThat(read(saved(round)).round().tree().containsAll(round.tree())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"B+T,;B[hh],B+T", "0,;B[hh];W[],Draw"})
    void aResultThatTheBoardDoesNotShowStandsUntilPlayGoesOn(String stated, String moves, String written)
            throws InvalidFileException {
        ParsedGame copy = read(
                saved(read("(;GM[4]RU[Renju]RE[" + stated + "]" + moves + ")").round()));
        assertThat(copy.isLossy() || copy.round().game().isOver()).isFalse();
        assertThat(saved(copy.round())).contains("]RE[" + written + "]");
        copy.round().play(new Move.Place(new Cell(1, 1)));
        assertThat(saved(copy.round())).doesNotContain("]RE[").contains("TTRE[" + stated + "]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "DT[1];B[hh]|;B[hh]",
                "TM[60];B[hh]BL[58]|;B[hh]",
                ";B[hh]LB[aa:A][bb:B]|;B[hh]LB[bb:B]",
                ";B[hh]N[a];N[b]|;B[hh]N[b]",
                "(;N[a];B[hh])|;B[hh]"
            })
    void aTreeThatLacksAPropertyDoesNotContainTheOther(String more, String less) throws InvalidFileException {
        GameTree full = read("(;GM[4]" + more + ")").round().tree();
        GameTree part = read("(;GM[4]" + less + ")").round().tree();
        assertThat(full.containsAll(part)).isTrue();
        assertThat(part.containsAll(full)).isFalse();
    }

    @Test
    void aValueThatIsSetStaysTextAndReplacingItIsAnErasure() throws InvalidFileException {
        Round round = read("(;GM[4]TM[60]GN[a])").round();
        GameTree tree = round.tree();
        tree.setProperties(tree.root(), tree.root().properties().with("OT", "];B[aa]\033\2\\"));
        assertThat(tree.erasures()).isZero();
        tree.setProperties(tree.root(), tree.root().properties().with("TM", "30"));
        assertThat(tree.erasures()).isOne();
        assertThat(saved(round)).endsWith("TM[30]OT[\\]\\;B\\[aa\\]  ]GN[a])\n");
    }

    @Test
    void aPositionMayHaveAnyNumberOfNodes() throws InvalidFileException {
        Round round = read("(;GM[4](;B[hh])" + "(;N[a])(;B[aa]N[b])".repeat(2_000) + ")")
                .round();
        assertThat(round.tree().root().properties().values("N")).hasSize(2_000);
        assertThat(round.tree().root().children().get(1).properties().values("N"))
                .hasSize(2_000);
    }
}
