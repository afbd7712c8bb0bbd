package tictactoe.lib.format.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.lib.format.file.TestFiles.contents;
import static tictactoe.lib.format.file.TestFiles.game;
import static tictactoe.lib.format.file.TestFiles.notes;
import static tictactoe.lib.format.file.TestFiles.read;
import static tictactoe.lib.format.file.TestFiles.refusal;
import static tictactoe.lib.format.file.TestFiles.supplying;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.board.Notation;
import tictactoe.core.game.Round;
import tictactoe.core.game.Turn;
import tictactoe.core.game.TurnOrder;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.Note.Kind;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Rules, set-up positions, passes, results and collections. */
class GomokuSgfTest {
    private static final String RUN_OF_SIX = ";B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh]";

    @ParameterizedTest
    @CsvSource({
        "RU[Renju]RE[W+],,RENJU,O_WINS,",
        "RU[Soosyrv-8],;W[ka],RENJU,O_WINS,MOVES_AFTER_FOUL",
        "RU[Soosõrv-8],,RENJU,O_WINS,",
        "RU[Swap2],;W[ka],STANDARD,IN_PLAY,",
        "RU[Freestyle swap2],,FREESTYLE,X_WINS,",
        "RU[Standard Caro],,FREESTYLE,X_WINS,RULE_CARO",
        "RU[4]RE[B+],,RENJU,O_WINS,RESULT_WIN",
        "RU[1],;W[ka],STANDARD,IN_PLAY,",
        "RU[0]RE[B+1],,FREESTYLE,X_WINS,",
        "RU[Gomoku],,FREESTYLE,X_WINS,RULE_UNKNOWN",
        "'',,FREESTYLE,X_WINS,RULE_MISSING",
        "'',;W[ka],STANDARD,IN_PLAY,RULE_INFERRED",
        "TTV[1],,FREESTYLE,X_WINS,"
    })
    void theRuleDecidesWhatARunOfSixIs(String facts, String more, Variant variant, Outcome outcome, Kind note)
            throws InvalidFileException {
        String text = "(;GM[4]" + facts + RUN_OF_SIX + (more == null ? "" : more) + ")";
        assertThat(game(text).variant()).isEqualTo(variant);
        assertThat(game(text).outcome()).isEqualTo(outcome);
        assertThat(notes(text)).containsExactly(note == null ? new Kind[0] : new Kind[] {note});
    }

    @ParameterizedTest
    @CsvSource({
        "GM[4],RENJU",
        "RU[Caro],RENJU",
        "RU[Swap2],RENJU",
        "GM[1]SZ[19],RENJU",
        "RU[1],STANDARD",
        "TTV[1],FREESTYLE",
        "SZ[3],FREESTYLE"
    })
    void aSuppliedRuleOnlyFillsAGap(String facts, Variant variant) throws InvalidFileException {
        ParsedGame reading = read("(;" + facts + ")", supplying(1, null, Variant.RENJU));
        assertThat(reading.round().game().variant()).isEqualTo(variant);
    }

    @ParameterizedTest
    @CsvSource({
        "AB[hh][ig]AW[gi][gh]PL[W],4,O,''",
        "PL[B]AB[hh][ih][jh]AW[aa],4,X,''",
        "AB[hh][ih][jh];W[aa],4,X,a15",
        "PL[W];W[hh],1,X,h8",
        ";B[hh];W[tt];B[ig],2,O,h8 pass i9",
        ";B[hh];W[];B[ig];W[];B[],2,O,h8 pass i9 pass pass",
        ";B[hh];PL[B],1,X,h8 pass",
        ";B[hh];W[];W[ig],2,X,h8 i9",
        "SZ[20];B[tt],1,O,t1",
        "5A[g9];B[HH];W[i9];,2,X,h8 i9",
        "';QPR[hh,hg,jf];QSLW[ig];B[gg]',5,O,h8 h9 j10 i9 g9"
    })
    void anyPositionOpensAndSavesAgain(String nodes, int marks, Mark toMove, String moves) throws InvalidFileException {
        ParsedGame reading = read("(;GM[4]" + nodes + ")");
        Game game = reading.round().game();
        assertThat(game.board().markCount()).isEqualTo(marks);
        assertThat(game.board().toMove()).isEqualTo(toMove);
        assertThat(Notation.LETTERS.list(game)).isEqualTo(moves);
        ParsedGame again = read(SgfWriter.write(reading.round()));
        assertThat(contents(again.round())).isEqualTo(contents(reading.round()));
        assertThat(again.isLossy()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "GM[1]SZ[15],OTHER_GAME",
        "GM[5],OTHER_GAME",
        "SZ[15],GAME_UNNAMED",
        "GM[4]AB[aa][bb],SIDE_GUESSED",
        "GM[4];B[],PASSES",
        "GM[4](;B[hh])(;PB[Li];B[aa]),NOT_KEPT",
        "GM[4]PL[X],VALUE_UNKNOWN",
        "GM[4]RE[白胜],RESULT_WIN",
        "GM[4]RE[B+T],RESULT_WIN",
        "GM[4]RE[和棋],RESULT_DRAW",
        "GM[4]RE[黑禁手白胜],RESULT_UNCLEAR",
        "GM[4]RE[adjourned],RESULT_UNCLEAR"
    })
    void whatTheBoardDoesNotShowIsNoted(String nodes, Kind note) throws InvalidFileException {
        String text = "(;RU[0]" + nodes + ")";
        assertThat(notes(text)).containsExactly(note);
        assertThat(game(text).isOver()).isFalse();
    }

    @Test
    void aNameStaysTextAndAForfeitIsNoted() throws InvalidFileException {
        Game game = Games.play(Rules.of(3, 3), "2,2");
        Random random = new Random(8);
        for (int run = 0; run < 2_000; run++) {
            String[] pieces = {"]", "[", "\\", ";", "(", ")", "B[aa]", ";W[aa", "功", "\n", "~{", "\033$B"};
            StringBuilder name = new StringBuilder();
            random.ints(5, 0, pieces.length).forEach(piece -> name.append(pieces[piece]));
            ParsedGame reading = read(SgfWriter.writeMatchGame(
                    new Turn(game.resign(Mark.O), TurnOrder.FIXED, List.of(), 1, 1), "" + name, "" + name));
            assertThat(reading.round().game()).as("%s", name).isEqualTo(game);
            assertThat(reading.notes()).containsExactly(Note.of(Kind.RESULT_WIN, "B+F", Mark.X));
        }
    }

    @Test
    void anyOfTenThousandGamesOpens() throws InvalidFileException {
        Game longGame = Games.random(new Rules(15, 15, 15), 80, new Random(9));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (int round = 1; round <= 10_000; round++) {
            file.writeBytes(SgfWriter.writeMatchGame(
                    new Turn(longGame, TurnOrder.FIXED, List.of(), 1, round), "easy", "random"));
        }
        assertThat(file.size()).isGreaterThan(4 << 20);
        ParsedGame reading = read(file.toByteArray(), supplying(9_999, null, null));
        assertThat(reading.round()).returns(longGame, Round::game).returns(9_999, Round::number);
        assertThat(reading.games()).isEqualTo(10_000);
    }

    @Test
    void aBrokenLaterGameSpoilsNoEarlierOne() throws InvalidFileException {
        assertThat(game("(;B[aa])(;B[bb").moves()).hasSize(1);
        assertThat(refusal("(;B[bb)").problem()).isEqualTo(Problem.CUT_OFF);
    }
}
