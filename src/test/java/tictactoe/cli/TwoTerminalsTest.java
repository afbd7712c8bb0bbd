package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Language;

/** The loop with two fake terminals on one round. */
class TwoTerminalsTest {
    @TempDir
    private Path folder;

    private TerminalRun host;
    private TerminalRun guest;

    private void start(Object... options) {
        host = TerminalRun.words(
                folder,
                Stream.concat(Stream.of("--players", 2), Stream.of(options)).toArray());
        guest = host.guest(Style.WORDS, Language.EN);
        host.said();
        guest.said();
    }

    @Test
    void eachHearsEveryMoveInItsOwnLanguageAndNotation() {
        start("--size", 9);
        guest.type("lang zh / notation gomoku").said();
        assertThat(host.answer("2 2")).startsWith("X plays 2 2");
        assertThat(guest.said().strip()).isEqualTo(Language.ZH.text("core.plays", "X", "b8"));
        guest.type("a1");
        assertThat(host.said()).startsWith("O plays 9 1");
        assertThat(guest.screen().game()).isEqualTo(host.screen().game());
    }

    @Test
    void eachMovesAndResignsOnlyForItsOwnMark() {
        start();
        assertThat(guest.answer("1 1")).containsExactly("It is not your turn. Wait for the other side to move.");
        assertThat(host.answer("b2 a1")).containsExactly("None of those moves was played: you can only make your own.");
        assertThat(host.moves()).isEmpty();
        assertThat(guest.answer("resign")).startsWith("X wins: O resigned.");
        host.type("new");
        assertThat(host.answer("1 1")).containsExactly("It is not your turn. Wait for the other side to move.");
        assertThat(guest.answer("1 1")).containsExactly("X plays 1 1");
    }

    @Test
    void theMarksFollowTheChoicesOfAnOpening() {
        start("--opening-rule", "swap2", "--rule", "standard");
        assertThat(host.answer("h8 i9 j7 / swap")).last().asString().startsWith("That is no choice now");
        assertThat(guest.answer("swap / g7")).last().asString().startsWith("It is not your turn");
        assertThat(host.answer("g7")).startsWith("O plays g7");
    }

    @Test
    void aModeBelongsToOneTerminalAndTheGameGoesOnUnderIt() {
        start();
        host.type("2 2 / menu");
        assertThat(guest.screen().menu()).isEmpty();
        guest.type("1 1");
        assertThat(host.screen().menu()).isPresent();
        assertThat(host.moves()).isEqualTo("2,2 1,1");
    }

    @Test
    void aGuestHasNoCommandThatSetsUpOrTouchesFiles() {
        start();
        for (String line : List.of(
                "save " + folder.resolve("x.sgf"),
                "games",
                "record",
                "resume",
                "players 1",
                "size 9",
                "level 5",
                "menu")) {
            assertThat(guest.answer(line))
                    .singleElement()
                    .asString()
                    .containsAnyOf("not a move or a command", "There is no command");
        }
        assertThat(guest.complete("load ")).isEmpty();
        assertThat(folder.resolve("x.sgf")).doesNotExist();
    }

    @Test
    void theGameOutlastsAGuestAndEndsWithTheHost() {
        start();
        guest.type("quit");
        assertThat(host.answer("2 2")).startsWith("X plays 2 2");
        host.guest(Style.LIVE, Language.EN).type("1 1");
        assertThat(host.moves()).isEqualTo("2,2 1,1");
        assertThat(host.status()).isZero();
    }
}
