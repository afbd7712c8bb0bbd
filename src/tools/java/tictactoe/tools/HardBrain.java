package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/**
 * Level hard behind just enough of the Gomocup protocol for a referee to measure it: it ignores the clock, and expects
 * the stones of {@code BOARD} in the order of play.
 */
final class HardBrain {
    private HardBrain() {}

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Board board = null;
        for (String line = input.readLine(); line != null && !line.equals("END"); line = input.readLine()) {
            Matcher stone = Pattern.compile("(\\d+),(\\d+)").matcher(line);
            if (line.startsWith("START ")) {
                int side = Integer.parseInt(line.substring("START ".length()));
                board = Board.init(Rules.of(side, side));
                System.out.println("OK");
            } else if (stone.find()) {
                board = board.play(
                        new Cell(Integer.parseInt(stone.group(2)) + 1, Integer.parseInt(stone.group(1)) + 1));
            }
            if (line.startsWith("TURN") || line.equals("DONE") || line.equals("BEGIN")) {
                Cell move = Level.HARD.move(board, 1, 1);
                board = board.play(move);
                System.out.println((move.column() - 1) + "," + (move.row() - 1));
            }
        }
    }
}
