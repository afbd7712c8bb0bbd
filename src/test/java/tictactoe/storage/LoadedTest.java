package tictactoe.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Level;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.Note;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.text.Language;

class LoadedTest {
    private static final Round ROUND =
            new Round(Game.start(Rules.of(9, 9), Variant.RENJU).pass(), 5, 2, Level.EASY, Seating.YOU_O);

    @TempDir
    Path folder;

    private Loaded load(String text, Loaded.Asked asked, Language language) throws Exception {
        return Loaded.read(Files.writeString(folder.resolve("game"), text).toString(), ROUND, asked, language);
    }

    @Test
    void everyNoteAndRefusalHasAMessage() {
        var keys = Language.EN.messages("load").bundle().keySet();
        assertThat(Note.Kind.values())
                .allMatch(kind -> keys.contains("note." + kind.name().toLowerCase(Locale.ROOT)));
        assertThat(BadFile.Problem.values())
                .allMatch(problem -> keys.contains("bad." + problem.name().toLowerCase(Locale.ROOT)));
    }

    @Test
    void notesReachThePlayerInTheirLanguageAndAsText() throws Exception {
        String two = "(;GM[4])(;GM[4]RU[\033c]RE[B+F])";
        Loaded.Asked second = new Loaded.Asked(2, null, null, Variant.RENJU);
        assertThat(String.join("\n", load(two, second, Language.EN).notes()))
                .contains("game 2 of 2", "rule \"?c\"", "read as renju", "a win for X (\"B+F\")");
        assertThat(String.join("\n", load(two, second, Language.ZH).notes())).contains("第 2 局", "连珠规则");
    }

    @Test
    void aRefusalGivesItsPlaceIfItHasOne() {
        assertThatThrownBy(() -> load("\n(;B[zz])", Loaded.Asked.NOTHING, Language.EN))
                .hasMessageContaining("line 2, column 3: B[zz] is off the board");
        assertThatThrownBy(() -> load("RenLib", Loaded.Asked.NOTHING, Language.EN))
                .hasMessageContainingAll("game: ", "SGF", ".psq", "PlayOK", "h8 i9");
    }

    @Test
    void theGamesOfAMatchMayBeLargerThanOtherFiles() throws Exception {
        String two = new String(Loaded.toBytes(ROUND), UTF_8).repeat(2);
        assertThat(load(two + " ".repeat(4 << 20), Loaded.Asked.NOTHING, Language.EN)
                        .round())
                .isEqualTo(ROUND);
        assertThatThrownBy(() -> load(two + " ".repeat(16 << 20), Loaded.Asked.NOTHING, Language.EN))
                .hasMessageContainingAll("too large", "4 MB", "16 MB");
    }

    /** The first release knows four levels and version 1. It says that version 2 needs a newer release. */
    @ParameterizedTest
    @EnumSource
    void everyLevelIsKeptInTheOldestVersionThatKnowsIt(Level level) {
        Round round = new Round(Game.start(Rules.of(3, 3)), 5, 1, level, Seating.YOU_O);
        byte[] bytes = Loaded.toBytes(round);
        assertThat(Loaded.fromBytes(bytes, ROUND)).contains(round);
        assertThat(new String(bytes, UTF_8)).contains(level.hasName() ? "TTV[1]" : "TTV[2]");
    }

    @Test
    void aRoundComesBackFromItsBytesUnlessTheyAreDamaged() {
        byte[] bytes = Loaded.toBytes(ROUND);
        assertThat(Loaded.fromBytes(bytes, ROUND.with(Level.HARD))).contains(ROUND);
        assertThat(Loaded.fromBytes(Arrays.copyOf(bytes, 40), ROUND)).isEmpty();
    }
}
