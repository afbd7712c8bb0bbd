package tictactoe.features.puzzles;

import java.util.function.Consumer;
import tictactoe.core.loop.Session;
import tictactoe.lib.coach.puzzle.Defence;
import tictactoe.lib.coach.puzzle.PuzzleSolver;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** A puzzle of one move: the only one that holds. Any other is refuted and taken back. */
final class DefenceMode extends PuzzleMode {
    private final Defence defence;
    private final Mark attacker;

    DefenceMode(Session session, Defence defence, Consumer<Ending> onEnd, Runnable setNext) {
        super(session, defence.game(), onEnd, setNext);
        this.defence = defence;
        attacker = defence.game().board().toMove().opponent();
    }

    @Override
    String goal() {
        return session.text("puzzles.defend.goal", attacker.opponent());
    }

    @Override
    boolean isSolved() {
        return game().board().equals(defence.game().board().play(defence.move()));
    }

    @Override
    void judge(Cell move) {
        Game after = game().play(move);
        if (move.equals(defence.move())) {
            place(move);
            session.say("puzzles.defend.solved", proof());
            endSolved();
        } else if (after.isOver()) {
            placeAndTakeBack(move);
            session.say("puzzles.defend.lost", report.name(move));
        } else {
            search(() -> PuzzleSolver.winningMove(after.board(), Defence.DEPTH), answer -> {
                placeAndTakeBack(move);
                report.showAnswerTo(game(), move, answer);
                session.say("puzzles.defend.wrong", report.name(move), attacker, report.name(answer));
            });
        }
    }

    @Override
    void showHint() {
        hint(game(), defence.move(), session.text("puzzles.hint.holds"));
    }

    @Override
    void showAnswer(Game game) {
        report.star(game, defence.move());
        session.say("puzzles.defend.answer", proof());
    }

    private String proof() {
        return session.text("puzzles.defend.proof", report.name(defence.move()), attacker, Defence.DEPTH);
    }
}
