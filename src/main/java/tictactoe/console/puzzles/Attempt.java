package tictactoe.console.puzzles;

import java.util.List;
import java.util.Optional;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.PuzzleSolver;
import tictactoe.coach.puzzle.Verdict;
import tictactoe.console.Computer;
import tictactoe.console.Opponent;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;
import tictactoe.session.Action;

/** One puzzle on the table. It takes the computer's turns: a right move is answered, and a wrong one taken back. */
final class Attempt implements Opponent {
    private final Table table;
    private final Puzzle puzzle;
    private final Remarks remarks;

    private boolean flawless = true;
    private boolean open = true;

    Attempt(Table table, Puzzle puzzle) {
        this.table = table;
        this.puzzle = puzzle;
        this.remarks = new Remarks(table, puzzle);
    }

    Puzzle puzzle() {
        return puzzle;
    }

    boolean isOnTable() {
        Game game = table.game();
        return table.session().isPractice()
                && game.turns().stream()
                        .anyMatch(turn -> turn.board().equals(puzzle.game().board()));
    }

    @Override
    public String name(Table table) {
        return isOnTable() ? remarks.opponent() : new Computer().name(table);
    }

    @Override
    public Reply answer(Table table) {
        Game game = table.game();
        Verdict verdict = table.view()
                .attempt(progress -> PuzzleSolver.verdict(game.board(), puzzle.movesLeft(game)))
                .orElse(new Verdict.Undecided());
        if (verdict instanceof Verdict.Right right) {
            return new Reply(List.of(new Action.Play(right.defence())), remarks.right(game));
        }
        if (verdict instanceof Verdict.Wrong wrong) {
            flawless = false;
            return takeBack(remarks.wrong(game, wrong));
        }
        return takeBack(remarks.undecided(game));
    }

    private static Reply takeBack(List<Item> why) {
        return new Reply(List.of(Action.Simple.UNDO), why);
    }

    Reply hint() {
        Game game = table.game();
        flawless = false;
        return Reply.show(table.view()
                .attempt(progress -> PuzzleSolver.winningMove(game.board(), puzzle.movesLeft(game)))
                .flatMap(move -> move)
                .map(move -> remarks.hint(game, move))
                .orElse(remarks.stopped()));
    }

    /** The rest of the win, for a player who has resigned. */
    List<Item> solution() {
        Game game = table.game().previous().orElseThrow();
        Optional<Game> end = table.view()
                .attempt(progress -> PuzzleSolver.solution(game, puzzle.movesLeft(game)))
                .flatMap(solution -> solution);
        return end.map(won -> remarks.solution(game, won)).orElse(remarks.stopped());
    }

    boolean isSolved() {
        return table.game().outcome() == Outcome.winFor(puzzle.solver());
    }

    /** A wrong move can end the game, where it leaves X in renju only forbidden cells. */
    List<Item> deadEnd() {
        flawless = false;
        return remarks.drawn();
    }

    /** Whether there was no wrong move and no hint. */
    boolean isFlawless() {
        return flawless;
    }

    /** Returns whether the puzzle was still open. */
    boolean settle() {
        boolean wasOpen = open;
        open = false;
        return wasOpen;
    }
}
