package tictactoe.core.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

class RoundTest {
    private static Game answered(Game game, Seats seats) {
        return game.isOver() || !seats.isComputer(game.board().toMove())
                ? game
                : game.play(Level.RANDOM.move(game.board(), 42, 1));
    }

    private static void answer(Round round) {
        if (round.computerToMove()) {
            round.play(Move.last(answered(round.game(), round.seats())));
        }
    }

    /** The model is a list of the games at a person's turns, and an index into it. */
    @ParameterizedTest
    @CsvSource({"1,X", "1,O", "2,X"})
    void anyMixOfMovesUndosAndRedosEqualsASimpleModel(int people, Mark alone) {
        Random random = new Random(3);
        Seats seats = Seats.of(people, alone);
        for (int run = 0; run < 200; run++) {
            Game start = answered(Game.start(Games.randomRules(4, random)), seats);
            Round round = new Round(GameTree.of(start), 42, 1, new LevelPlayer(Level.RANDOM), seats);
            List<Game> turns = new ArrayList<>(List.of(start));
            int index = 0;
            for (int step = 0; step < 60; step++) {
                Game game = turns.get(index);
                int choice = random.nextInt(20);
                if (choice < 5) {
                    assertThat(round.undo()).isEqualTo(index > 0);
                    index = Math.max(0, index - 1);
                } else if (choice < 8) {
                    if (round.redo() && round.computerToMove()) {
                        round.redo();
                    }
                    index = Math.min(turns.size() - 1, index + 1);
                } else if (!game.isOver()) {
                    List<Cell> free = game.board().legalCells();
                    Move move = choice == 8
                            ? Move.End.resignation(game.board().toMove())
                            : new Move.Place(free.get(random.nextInt(free.size())));
                    round.play(move);
                    answer(round);
                    turns.subList(++index, turns.size()).clear();
                    turns.add(answered(move.playOn(game), seats));
                }
                assertThat(round.game())
                        .isEqualTo(turns.get(index))
                        .isEqualTo(round.tree().gameAt(round.tree().current()));
                assertThat(round.result().isPresent())
                        .isEqualTo(turns.get(index).isOver());
            }
        }
    }

    @Test
    void onlyAMoveInPlayChangesWhichLineIsFirst() {
        Round round = new Round(
                GameTree.of(Game.start(Rules.of(3, 3))), 1, 1, new LevelPlayer(Level.RANDOM), Seats.of(2, Mark.X));
        Node root = round.tree().root();
        List<Move> moves = Stream.of(1, 2, 3)
                .<Move>map(column -> new Move.Place(new Cell(1, column)))
                .toList();
        round.play(moves.get(0));
        round.undo();
        round.tryMove(root, moves.get(1));
        assertThat(root.children()).map(Node::move).containsExactly(moves.get(0), moves.get(1));
        round.play(moves.get(2));
        assertThat(root.children()).map(Node::move).containsExactly(moves.get(2), moves.get(0), moves.get(1));
        round.tryMove(round.tree().current(), moves.get(0));
        assertThat(round.redo()).isFalse();
    }
}
