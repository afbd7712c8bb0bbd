package tictactoe.lib.storage.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.lib.format.file.TestFiles.contents;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

class GameArchiveTest {
    @TempDir
    Path folder;

    private GameArchive window() {
        return new GameArchive(new StateFolder(folder), Rule.all());
    }

    private static Round begun(int number) {
        Round round = new Round(
                new GameTree(Board.init(Rules.of(3, 3))), 1, number, new LevelPlayer(Level.EASY), Seats.of(2, Mark.X));
        round.play(new Move.Place(new Cell(2, 2)));
        return round;
    }

    private static Round resume(GameArchive games) throws Exception {
        return games.nextUnfinished(begun(99)).orElseThrow();
    }

    @Test
    void noGameMakesRoomAndResumeGoesRoundFromTheLatest() throws Exception {
        GameArchive games = window();
        for (int number = 1; number <= 7; number++) {
            Round round = begun(number);
            games.keep(round);
            folder.toFile()
                    .listFiles((parent, name) -> name.contains(round.id().orElseThrow()))[0]
                    .setLastModified(number * 10_000L);
        }
        List<Integer> order = new ArrayList<>();
        for (Round round = resume(games);
                order.size() < 8;
                round = games.nextUnfinished(round).orElseThrow()) {
            games.keep(round);
            order.add(round.number());
        }
        assertThat(order).containsExactly(7, 6, 5, 4, 3, 2, 1, 7);
    }

    @Test
    void theListsAreLatestFirstAndSkipWhatIsHeldOrDamaged() throws Exception {
        GameArchive games = window();
        List<Round> rounds = List.of(begun(1), begun(2), begun(3), begun(4));
        rounds.get(1).play(Move.End.resignation(Mark.O));
        for (Round round : rounds) {
            games.keep(round);
            folder.resolve(round.game().isOver() ? "finished" : "")
                    .toFile()
                    .listFiles((parent, name) -> name.contains(round.id().orElseThrow()))[0]
                    .setLastModified(round.number() * 10_000L);
        }
        Files.writeString(folder.resolve("game-1.sgf"), "damaged");
        assertThat(games.list(List.of(rounds.get(2))).map(Round::number)).containsExactly(3, 4, 2, 1);
        List<Round> all = window().list(List.of()).toList();
        assertThat(all).extracting(Round::number).containsExactly(4, 3, 2, 1);
        assertThat(all.get(1)).returns(rounds.get(2).id(), Round::id).returns(Eligibility.UNAIDED, Round::eligibility);
        assertThat(all.get(2)).returns(rounds.get(1).id(), Round::id).returns(Eligibility.NONE, Round::eligibility);
    }

    @Test
    void aGameMovesToTheFinishedOnesAndBack() throws Exception {
        GameArchive games = window();
        Round round = begun(1);
        games.keep(round);
        assertThat(games.nextUnfinished(round)).isEmpty();
        assertThat(resume(window()))
                .returns(Eligibility.UNAIDED, Round::eligibility)
                .returns(true, Round::isBegun);
        round.play(Move.End.resignation(Mark.O));
        games.keep(round);
        assertThat(games.hasUnfinishedBesides(begun(9))).isFalse();
        assertThat(folder.resolve("finished").toFile().list()).hasSize(1);
        round.undo();
        games.keep(round);
        assertThat(folder.resolve("finished")).isEmptyDirectory();
        assertThat(games.countUnfinished()).isOne();
        assertThat(contents(resume(window()))).isEqualTo(contents(round));
        assertThat(resume(window()).eligibility()).isEqualTo(Eligibility.AIDED);
    }

    @Test
    void twoWindowsOnOneGameLoseNoMove() throws Exception {
        GameArchive first = window();
        GameArchive second = window();
        Round here = begun(1);
        first.keep(here);
        Round there = resume(second);
        here.play(new Move.Place(new Cell(1, 1)));
        first.keep(here);
        there.play(new Move.Place(new Cell(3, 3)));
        second.keep(there);
        assertThat(first.countUnfinished()).isEqualTo(2);
        assertThat(there.id()).isEqualTo(here.id());
        assertThat(contents(first.nextUnfinished(here).orElseThrow())).isEqualTo(contents(there));
        assertThat(contents(second.nextUnfinished(there).orElseThrow())).isEqualTo(contents(here));
    }

    @ParameterizedTest
    @CsvSource({"game-3f9a.sgf,AIDED", "game-3f9a-unaided.sgf,UNAIDED"})
    void anOlderReleasesGameGoesOn(String name, Eligibility credit) throws Exception {
        Files.writeString(
                folder.resolve(name),
                "(;FF[4]GM[4]CA[UTF-8]SZ[3]\nTTV[1]TTK[3]TTS[1]TTR[1]TTL[easy]TTX[person]TTO[computer]\n;B[bb];W[aa])\n");
        GameArchive games = window();
        Round round = resume(games);
        round.play(new Move.Place(new Cell(3, 3)));
        games.keep(round);
        assertThat(games.countUnfinished()).isOne();
        assertThat(resume(window()).id()).contains("3f9a");
        assertThat(resume(window()).eligibility()).isEqualTo(credit);
    }

    @ParameterizedTest
    @CsvSource({"(;TTV[1];B[,damaged", "h8,damaged", "(;TTV[5]),newer"})
    void aFileThatCannotBeResumedIsNamedOnlyIfThereIsNoOther(String text, String cause) throws Exception {
        Files.writeString(folder.resolve("game-1.sgf"), text);
        assertThatThrownBy(() -> resume(window())).hasMessageContainingAll("state." + cause, "game-1.sgf");
        window().keep(begun(5));
        folder.resolve("game-1.sgf").toFile().setLastModified(4_000_000_000_000L);
        assertThat(resume(window()).number()).isEqualTo(5);
    }

    @Test
    void aRoundGetsItsIdEvenIfItCannotBeWritten() throws Exception {
        GameArchive games = new GameArchive(new StateFolder(Files.createFile(folder.resolve("a file"))), Rule.all());
        Round round = begun(1);
        assertThatThrownBy(() -> games.keep(round)).hasMessageStartingWith("saves.state.unwritable");
        assertThat(round.id()).isPresent();
        assertThat(games.hasUnfinishedBesides(begun(9))).isFalse();
    }
}
