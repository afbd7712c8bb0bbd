package tictactoe.format.transcript;

import java.util.ArrayList;
import java.util.List;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Mark;

/** Plays the moves and passes of a file's main line by the rules. */
final class StepPlayer {
    private StepPlayer() {}

    /** The start, then the game after each step. It stops at moves after a forbidden one, which has lost the game. */
    static List<Game> play(Game start, List<Step> steps) throws InvalidFileException {
        List<Game> games = new ArrayList<>(List.of(start));
        Game game = start;
        for (Step step : steps) {
            if (step instanceof Step.Play move && move.cell() != null) {
                if (game.board().foul().isPresent()) {
                    break;
                }
                game = play(game, move, move.cell());
            } else if (!game.isOver() && passes(step, game.board().toMove())) {
                game = game.pass();
            }
            games.add(game);
        }
        return games;
    }

    private static boolean passes(Step step, Mark toMove) {
        return (step instanceof Step.Turn turn && turn.mark() != toMove)
                || (step instanceof Step.Play move && move.mark() != toMove.opponent());
    }

    private static Game play(Game game, Step.Play move, Cell cell) throws InvalidFileException {
        Illegal reason = game.whyIllegal(cell).orElse(null);
        if (reason != null && reason != Illegal.FORBIDDEN) {
            throw new InvalidFileException(reason, move.source());
        }
        if (move.mark() != game.board().toMove().opponent()) {
            return game.play(cell);
        }
        // An empty move that is followed by a real one of the same side was no pass.
        if (game.lastMove().isEmpty() && game.previous().isPresent()) {
            return game.previous().get().play(cell);
        }
        throw move.source().refuse(Problem.OUT_OF_TURN);
    }
}
