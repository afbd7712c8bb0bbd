package tictactoe.console.puzzles;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tictactoe.coach.puzzle.Judge;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.Verdict;
import tictactoe.console.Computer;
import tictactoe.console.Opponent;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;
import tictactoe.session.Action;

/** One puzzle on the table. It takes the computer's turns: a right move is answered, and a wrong one taken back. */
final class Attempt implements Opponent {
    private final Table table;
    private final Puzzle puzzle;
    private final Remarks remarks;

    /** The start, and the positions after right moves and their answers. A pasted list of moves may leave them. */
    private final Set<Board> reached = new HashSet<>();

    private boolean flawless = true;
    private boolean open = true;

    Attempt(Table table, Puzzle puzzle) {
        this.table = table;
        this.puzzle = puzzle;
        this.remarks = new Remarks(table, puzzle);
        reached.add(puzzle.game().board());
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
        if (!wasReachedFairly(game)) {
            return takeBack(remarks.oneAtATime());
        }
        Verdict verdict = table.view()
                .attempt(progress -> Judge.verdict(game.board(), puzzle.movesLeft(game)))
                .orElse(new Verdict.Undecided());
        if (verdict instanceof Verdict.Right right) {
            reached.add(game.board().play(right.defence()));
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

    private boolean wasReachedFairly(Game game) {
        return reached.contains(game.previous().orElseThrow().board());
    }

    Reply hint() {
        Game game = table.game();
        flawless = false;
        if (!reached.contains(game.board())) {
            return Reply.show(remarks.oneAtATime());
        }
        return Reply.show(table.view()
                .attempt(progress -> Judge.winningMove(game.board(), puzzle.movesLeft(game)))
                .flatMap(move -> move)
                .map(move -> remarks.hint(game, move))
                .orElse(remarks.stopped()));
    }

    /** The rest of the win, for a player who has resigned. */
    List<Item> solution() {
        Game game = table.game().previous().orElseThrow();
        Optional<Game> end = table.view()
                .attempt(progress -> Judge.solution(game, puzzle.movesLeft(game)))
                .flatMap(solution -> solution);
        return end.map(won -> remarks.solution(game, won)).orElse(remarks.stopped());
    }

    boolean isSolved() {
        return table.game().outcome() == Outcome.winFor(puzzle.solver()) && wasReachedFairly(table.game());
    }

    /** What to say when the game is over, but the puzzle is not solved. */
    List<Item> deadEnd() {
        flawless = false;
        return wasReachedFairly(table.game()) ? remarks.drawn() : remarks.oneAtATime();
    }

    /** Whether there was no wrong move and no hint. */
    boolean isFlawless() {
        return flawless;
    }

    /** Returns whether the puzzle was still open. */
    boolean close() {
        boolean wasOpen = open;
        open = false;
        return wasOpen;
    }
}
