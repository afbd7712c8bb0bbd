package tictactoe.tools;

import java.time.Duration;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import tictactoe.lib.engine.Level;
import tictactoe.lib.engine.TimedPlayer;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Shows how fair and how varied the first three stones are that a level offers under swap2, on 15x15. */
final class Swap2Balance {
    private static final Rules RULES = Rules.of(15, 15);
    private static final double Z_95 = 1.96;

    private Swap2Balance() {}

    /** Takes GAMES SEED RULE LEVEL NODES. The engine plays each opening out against itself, with NODES for a move. */
    public static void main(String[] args) {
        int games = Integer.parseInt(args[0]);
        Board empty = Board.init(RULES, Variant.valueOf(args[2].toUpperCase(Locale.ROOT)));
        Level level = Level.values()[Integer.parseInt(args[3]) - 1];
        Map<Outcome, Integer> results = new EnumMap<>(Outcome.class);
        Set<Board> openings = new HashSet<>();
        for (int round = 1; round <= games; round++) {
            Board board = empty;
            for (Cell stone : level.swap2(empty, Long.parseLong(args[1]), round)) {
                board = board.play(stone);
            }
            openings.add(board);
            results.merge(playOut(board, Long.parseLong(args[4])), 1, Integer::sum);
        }
        double draws = (double) results.getOrDefault(Outcome.DRAW, 0) / games;
        double score = (double) results.getOrDefault(Outcome.X_WINS, 0) / games + draws / 2;
        double margin = Z_95 * Math.sqrt((score * (1 - score) - draws / 4) / games);
        System.out.printf(
                "%d different openings, %s: X scores %.1f %% +- %.1f%n",
                openings.size(), results, 100 * score, 100 * margin);
    }

    private static Outcome playOut(Board opening, long nodes) {
        List<TimedPlayer> players = List.of(new TimedPlayer(opening, 1 << 20), new TimedPlayer(opening, 1 << 20));
        Board board = opening;
        while (!board.outcome().isOver()) {
            TimedPlayer player = players.get(board.toMove().ordinal());
            board = board.play(player.move(board, Duration.ofDays(1), nodes).cell());
        }
        return board.outcome();
    }
}
