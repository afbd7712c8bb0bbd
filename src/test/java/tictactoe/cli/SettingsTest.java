package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.core.Environment;
import tictactoe.core.Launcher;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Language;
import tictactoe.core.text.Output;
import tictactoe.features.live.screen.Panel;
import tictactoe.lib.storage.state.StateFolder;

/** What a terminal remembers over a restart, and what that leaves alone. */
class SettingsTest {
    @TempDir
    Path folder;

    private TerminalRun start(Object... options) {
        return TerminalRun.words(folder, options);
    }

    private Path file() {
        return folder.resolve("settings.txt");
    }

    @Test
    void theLanguageAndTheNamesAreRemembered() {
        start().type("lang zh / names 小明 小红 / quit");
        TerminalRun run = start(Run.NO_LANGUAGE);
        assertThat(run.screen().language()).isEqualTo(Language.ZH);
        assertThat(run.round().seats().people()).isOne();
        assertThat(run.type("players 2").screen().panel().players())
                .extracting(Panel.Player::name)
                .containsExactly("小明", "小红");
        assertThat(start("--players", 2).said()).contains("小明 is X, 小红 is O");
    }

    @Test
    void anOptionOverridesTheLanguageForItsRunOnly() {
        start().type("lang zh");
        assertThat(start("--lang", "en").type("2 2 / lang fr").said()).contains("X plays 2 2");
        assertThat(start(Run.NO_LANGUAGE).screen().language()).isEqualTo(Language.ZH);
        start("--lang", "en").type("lang en");
        assertThat(start(Run.NO_LANGUAGE).screen().language()).isEqualTo(Language.EN);
    }

    @Test
    void theCommandLineAnswersInTheLanguageToo() {
        start().type("lang zh");
        assertThat(start(Run.NO_LANGUAGE, "--size", 99).said())
                .isEqualTo(Run.of("", "--lang", "zh", "--size", 99).err());
    }

    @Test
    void aStoredGameKeepsItsOwnPlayers() {
        Path saved = folder.resolve("game.sgf");
        start("--players", 2).type("2 2 / save " + saved + " / size 4 / names Ann Bob");
        assertThat(start("--load", saved).type("new").said()).doesNotContain("Ann");
        assertThat(start().type("load " + saved).said()).contains("Player 1").doesNotContain("Ann");
        assertThat(start().type("resume").said()).contains("Player 1").doesNotContain("Ann");
    }

    @Test
    void theLastKindOfGameIsTheMenusFirstItem() {
        start("--rule", "standard", "--opening-rule", "swap2", "--level", 2).type("h8");
        TerminalRun run = TerminalRun.live(folder);
        assertThat(run.screen().game().rules().rows()).isEqualTo(3);
        assertThat(run.round().computer().strength()).isOne();
        assertThat(run.type("ESCAPE").screen().menu().orElseThrow().selected()).isZero();
        assertThat(run.type("1").said()).contains("Swap2: you place three stones");
        assertThat(run.screen().game().rule().id()).isEqualTo("standard");
        assertThat(run.round().computer().strength()).isEqualTo(2);

        start().type("names Ann Bob / gravity / 4 / size 9");
        assertThat(start().type("menu / 1").said()).contains("6x7", "with a friend", "Ann is X, Bob is O");
    }

    @Test
    void aPipeNeitherReadsNorWritesThem() throws IOException {
        String fresh = pipe();
        assertThat(folder).isEmptyDirectory();
        start().type("names Cat Dan / size 5 / 1 1 / lang zh");
        String stored = Files.readString(file());
        assertThat(pipe()).isEqualTo(fresh);
        assertThat(file()).hasContent(stored);
    }

    private String pipe() {
        byte[] typed = "menu\n1\n2 2\nplayers 2\nnames Ann Bob\n1 1\nlang en\n".getBytes(UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Environment environment = new Environment(new ByteArrayInputStream(typed), Output.of(out), Output.of(out));
        new Launcher(environment, Features.all(new StateFolder(folder), () -> Run.TODAY)).run("--seed", "1");
        return out.toString(UTF_8);
    }

    @Test
    void aSeededRunPlaysTheSameMovesWhateverIsRemembered() {
        String lines = "2 2 / 1 3 / 3 1 / ENTER / 3 3";
        String fresh = TerminalRun.live(folder, "--seed", 3).type(lines).moves();
        start("--size", 9, "--level", 4).type("5 5 / names Ann Bob / lang zh");
        assertThat(TerminalRun.live(folder, "--seed", 3, Run.NO_LANGUAGE)
                        .type(lines)
                        .moves())
                .isEqualTo(fresh);
    }

    @Test
    void aDamagedFileCostsOneLineAndIsLeftAsItIs() throws IOException {
        Files.writeString(file(), "language zh");
        TerminalRun run = start().type("2 2 / lang en / names Ann Bob / 1 1 / players 1 / players 2");
        String said = run.said();
        assertThat(said.lines().filter(line -> line.contains("settings")))
                .singleElement()
                .asString()
                .contains("is damaged", "Type record")
                .hasSizeLessThan(77);
        assertThat(said).endsWith("Ann is X, Bob is O. Seed " + run.round().seed() + ". Round 3.\n");
        assertThat(run.answer("record")).anyMatch(line -> line.startsWith(file() + " is damaged"));
        assertThat(run.status()).isZero();
        assertThat(file()).hasContent("language zh");
    }

    @Test
    void aGuestsLanguageNeverReachesTheFile() {
        TerminalRun host = start("--players", 2);
        TerminalRun guest = host.guest(Style.WORDS, Language.EN).type("lang zh / names Eve Mal");
        assertThat(guest.screen().language()).isEqualTo(Language.ZH);
        host.type("2 2").status();
        assertThat(file()).content(UTF_8).contains("game 3x3").doesNotContain("language", "name");
    }
}
