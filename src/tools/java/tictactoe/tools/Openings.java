package tictactoe.tools;

import java.util.Locale;
import java.util.Random;
import tictactoe.core.board.Notation;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.search.Evaluator;
import tictactoe.lib.engine.search.IterativeDeepening;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Seeded openings of a few marks that neither side has clearly won. */
final class Openings {
    private static final int JUDGING_NODES = 15_000;
    private static final int BALANCED = 250;

    private Openings() {}

    /** Prints COUNT openings for 15x15 from SEED, for a RULE if one follows, as {@code match --openings} reads them. */
    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[1]));
        Variant variant = args.length > 2 ? Variant.valueOf(args[2].toUpperCase(Locale.ROOT)) : Variant.FREESTYLE;
        Position position = Position.of(Board.init(Rules.of(15, 15), variant));
        IterativeDeepening search = new IterativeDeepening(position, Evaluator.of(position), 1 << 20);
        for (int count = Integer.parseInt(args[0]); count > 0; count--) {
            System.out.println(Notation.LETTERS.list(balanced(position, search, JUDGING_NODES, random)));
        }
    }

    /** Leaves the position set up with the opening. */
    static Game balanced(Position position, IterativeDeepening search, int nodes, Random random) {
        while (true) {
            Game game = scattered(position.rules(), position.variant(), random);
            position.setUp(game.board());
            if (Math.abs(position.evaluate()) < 2 * BALANCED
                    && Tactics.forcedMoves(position, Threat.DOUBLE_FOUR).isEmpty()
                    && Math.abs(search.estimate(Budget.ofNodes(nodes)).score()) < BALANCED) {
                return game;
            }
        }
    }

    /** X gets three marks at most, too few for a forbidden move. */
    private static Game scattered(Rules rules, Variant variant, Random random) {
        Cell middle = new Cell(2 + random.nextInt(rules.rows() - 2), 2 + random.nextInt(rules.columns() - 2));
        int spread = 2 + random.nextInt(4);
        int marks = 2 + random.nextInt(5);
        Game game = Game.start(rules, variant);
        while (game.board().markCount() < marks) {
            Cell cell = new Cell(
                    middle.row() + random.nextInt(-spread, spread + 1),
                    middle.column() + random.nextInt(-spread, spread + 1));
            game = game.board().isFree(cell) ? game.play(cell) : game;
        }
        return game;
    }
}
