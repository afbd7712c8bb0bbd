import java.util.Scanner;

/** A player that makes its own lines longer and blocks the other side's. */
public class Bot {
    static int[][] board; // [x][y]: 0 is empty, 1 is mine, 2 is theirs

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) {
            String[] words = in.nextLine().trim().split("[ ,]+");
            switch (words[0]) {
                case "START", "RECTSTART" -> start(number(words[1]), number(words[words.length - 1]));
                case "RESTART" -> start(board.length, board[0].length);
                case "TURN" -> { board[number(words[1])][number(words[2])] = 2; move(); }
                case "BEGIN", "DONE" -> move();
                case "END" -> System.exit(0);
                case "INFO", "BOARD" -> { }
                default -> { if (words.length == 3) board[number(words[0])][number(words[1])] = number(words[2]); }
            }
        }
    }

    static int number(String word) { return Integer.parseInt(word); }

    static void start(int width, int height) { board = new int[width][height]; System.out.println("OK"); }

    static void move() {
        int bestX = 0, bestY = 0;
        double best = -1;
        for (int x = 0; x < board.length; x++)
            for (int y = 0; y < board[x].length; y++) {
                double score = Math.max(longest(x, y, 1) + 0.5, longest(x, y, 2)) + Math.random() / 10;
                if (board[x][y] == 0 && score > best) { best = score; bestX = x; bestY = y; }
            }
        board[bestX][bestY] = 1;
        System.out.println(bestX + "," + bestY);
    }

    /** The longest line that a side would have if it took this cell. */
    static int longest(int x, int y, int side) {
        int most = 0;
        for (int[] way : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}})
            most = Math.max(most, run(x, y, way[0], way[1], side) + 1 + run(x, y, -way[0], -way[1], side));
        return most;
    }

    /** How many of a side's marks follow this cell in one direction. */
    static int run(int x, int y, int dx, int dy, int side) {
        int nx = x + dx, ny = y + dy;
        boolean onBoard = nx >= 0 && nx < board.length && ny >= 0 && ny < board[0].length;
        return onBoard && board[nx][ny] == side ? 1 + run(nx, ny, dx, dy, side) : 0;
    }
}
