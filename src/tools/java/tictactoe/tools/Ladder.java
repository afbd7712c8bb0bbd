package tictactoe.tools;

import java.util.List;
import tictactoe.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Each level against the one below it, with both marks. */
final class Ladder {
    private Ladder() {}

    public static void main(String[] args) {
        for (Rules rules : List.of(Rules.of(3, 3), new Rules(6, 6, 4), Rules.of(15, 15))) {
            for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD)) {
                Level below = Level.values()[level.ordinal() - 1];
                int games = level == Level.HARD && rules.rows() > 3 ? 40 : 200;
                int[] tally = new int[3];
                for (int seed = 0; seed < games; seed++) {
                    Mark own = Mark.values()[seed % 2];
                    Board board = Board.init(rules);
                    while (!board.outcome().isOver()) {
                        board = board.play((board.toMove() == own ? level : below).move(board, seed, 1));
                    }
                    tally[
                            board.outcome()
                                    .winner()
                                    .map(winner -> winner == own ? 0 : 1)
                                    .orElse(2)]++;
                }
                System.out.printf(
                        "%s %s against %s: +%d -%d =%d, %.0f %%%n",
                        rules, level, below, tally[0], tally[1], tally[2], 100 * (tally[0] + tally[2] / 2.0) / games);
            }
        }
    }
}
