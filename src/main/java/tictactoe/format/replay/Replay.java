package tictactoe.format.replay;

import java.util.List;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Note.Kind;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Plays a file's moves and passes by the rules. */
final class Replay {
    private Replay() {}

    /** A forbidden move ends the game, though a record may go on because nobody noticed it. */
    static Game play(Game start, List<Step> steps, List<Note> notes) throws BadFile {
        Game game = start;
        for (Step step : steps) {
            if (step instanceof Step.Move move && move.cell() != null) {
                if (game.board().foul().isPresent()) {
                    notes.add(Note.of(Kind.MOVES_AFTER_FOUL, game.moveNumber()));
                    break;
                }
                game = play(game, move, move.cell());
            } else if (!game.isOver() && passes(step, game.board().toMove())) {
                game = game.pass();
            }
        }
        int passes = game.moveNumber() - game.moves().size();
        if (passes > 0) {
            notes.add(Note.of(Kind.PASSES, passes));
        }
        return game;
    }

    private static boolean passes(Step step, Mark toMove) {
        return (step instanceof Step.Turn turn && turn.mark() != toMove)
                || (step instanceof Step.Move move && move.mark() != toMove.opponent());
    }

    private static Game play(Game game, Step.Move move, Cell cell) throws BadFile {
        if (game.isOver()) {
            throw move.source().refuse(Problem.AFTER_END);
        }
        if (!game.board().isFree(cell)) {
            throw move.source().refuse(game.rules().contains(cell) ? Problem.TAKEN : Problem.OFF_BOARD);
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
