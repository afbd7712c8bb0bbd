package tictactoe.console.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.text.Language;

class RequestParserTest {
    private static final Game OPEN = Game.start(Rules.of(19, 19));
    private static final Game OVER = OPEN.resign(Mark.X);

    private final RequestParser parser = new RequestParser(Language.EN.messages("game"), Notation.ROWS);

    @ParameterizedTest
    @CsvSource({
        "HELP,HELP,''",
        "？,HELP,''",
        "ｑ,QUIT,''",
        "exit,QUIT,''",
        "悔棋,UNDO,''",
        "hard,LEVEL,hard",
        "简单,LEVEL,简单",
        "级别 困难,LEVEL,困难",
        "再来一局,NEW,''",
        "五子棋,SIZE,15",
        "棋盘大小15,SIZE,15",
        "棋盘,BOARD,''",
        "Renju,RULE,Renju",
        "Level  Hard,LEVEL,Hard",
        "难度困难,LEVEL,困难",
        "保存　我的 棋.sgf,SAVE,我的 棋.sgf",
        "load C:\\Games\\Ａ!!.sgf,LOAD,C:\\Games\\Ａ!!.sgf"
    })
    void commandsIgnoreCaseAndKeepTheirArgument(String line, Command command, String argument) {
        assertThat(parser.parse(line, OPEN)).isEqualTo(new Request.Order(command, argument));
    }

    @ParameterizedTest
    @CsvSource({"udno,undo", "hnt,hint", "sace x.sgf,save", "悔其,悔棋"})
    void aNearMissSuggestsTheCommand(String line, String meant) {
        assertThat(parser.parse(line, OPEN).toString()).contains("Did you mean " + meant + "?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"edit", "quitt", "resin", "nev", "退了", "认了"})
    void noSuggestionWouldEndTheGame(String line) {
        assertThat(parser.parse(line, OPEN).toString()).contains("not a move or a command");
    }

    @Test
    void yesAndNoCountOnlyAfterAResult() {
        assertThat(parser.parse("Y", OVER)).isEqualTo(new Request.Again());
        assertThat(parser.parse("n", OVER)).isEqualTo(new Request.Order(Command.QUIT, ""));
        assertThat(parser.parse("n", OPEN)).isInstanceOf(Request.Unclear.class);
    }

    @Test
    void columnQIsACellAndDoesNotQuit() {
        assertThat(parser.parse("q 2", OPEN)).isEqualTo(new Request.Move(List.of(new Cell(2, 17)), true));
    }

    @Test
    void theLimitCountsCharactersAndNotChars() {
        assertThat(parser.parse(" ".repeat(1021) + "𝟐 𝟑", OPEN))
                .isEqualTo(new Request.Move(List.of(new Cell(2, 3)), false));
        assertThat(parser.parse(" ".repeat(1022) + "2 3", OPEN).toString()).contains("too long");
    }

    @Test
    void noLineMakesItThrowOrAnswerWithControlCodes() {
        Random random = new Random(2);
        String likely = "0123456789 ,-()cq２，\033保存undo";
        Set<Class<?>> kinds = new HashSet<>();
        for (int run = 0; run < 100_000; run++) {
            StringBuilder line = new StringBuilder();
            for (int length = random.nextInt(7); length > 0; length--) {
                line.appendCodePoint(
                        random.nextInt(5) > 0
                                ? likely.charAt(random.nextInt(likely.length()))
                                : random.nextInt(0x20000));
            }
            Request request = parser.parse(line.toString(), run % 2 == 0 ? OPEN : OVER);
            kinds.add(request.getClass());
            if (request instanceof Request.Unclear unclear) {
                assertThat(unclear.answer().chars().anyMatch(Character::isISOControl))
                        .isFalse();
            }
        }
        assertThat(kinds).hasSize(4);
    }
}
