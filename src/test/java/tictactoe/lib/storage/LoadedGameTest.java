package tictactoe.lib.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Round;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Variant;

class LoadedGameTest {
    @TempDir
    Path folder;

    private LoadedGame load(String text, LoadOptions options) throws Exception {
        return LoadedGame.read(Files.writeString(folder.resolve("game"), text).toString(), options);
    }

    private String refusal(String text) {
        return catchThrowableOfType(CommandException.class, () -> load(text, LoadOptions.DEFAULT))
                .describe(Language.EN);
    }

    @Test
    void everyNoteAndRefusalHasAMessage() {
        var keys = Language.EN.bundle("saves").keySet();
        assertThat(Note.Kind.values())
                .allMatch(kind -> keys.contains("note." + kind.name().toLowerCase(Locale.ROOT)));
        assertThat(InvalidFileException.Problem.values())
                .allMatch(problem -> keys.contains("bad." + problem.name().toLowerCase(Locale.ROOT)));
    }

    @Test
    void notesReachThePlayerInTheirLanguageAndAsText() throws Exception {
        String two = "(;GM[4])(;GM[4]RU[\033c]RE[B+F])";
        LoadedGame second = load(two, new LoadOptions(2, null, null, null, Variant.RENJU, 5, Level.EASY));
        assertThat(String.join("\n", second.notes(Language.EN)))
                .contains("game 2 of 2", "rule \"?c\"", "read as renju", "a win for X (\"B+F\")");
        assertThat(String.join("\n", second.notes(Language.ZH))).contains("第 2 局", "连珠规则");
        assertThat(second.round()).returns(5L, Round::seed).returns(Level.EASY, LevelPlayer::levelOf);
    }

    @Test
    void aRefusalGivesItsPlaceIfItHasOne() {
        assertThat(refusal("\n(;B[zz])")).contains("line 2, column 3: B[zz] is off the board");
        assertThat(refusal("(;B[aa];W[aa])")).contains("W[aa] is on a taken cell");
        assertThat(refusal("(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])")).contains("after the game has ended");
        assertThat(refusal("RenLib")).contains("game: ", "SGF", ".psq", "PlayOK", "h8 i9");
        assertThat(refusal("(;GM[4])" + " ".repeat(12 << 20))).contains("larger than 12 MB");
    }

    @ParameterizedTest
    @CsvSource({"'',AIDED", "TTC[unaided],AIDED", "TTC[score_only],SCORE_ONLY", "TTC[none],NONE", "RE[B+R],NONE"})
    void aLoadedRoundIsNeverUnaidedNorAboveItsFile(String property, Eligibility credit) throws Exception {
        assertThat(load("(;TTV[3]" + property + ")", LoadOptions.DEFAULT)
                        .round()
                        .eligibility())
                .isEqualTo(credit);
    }
}
