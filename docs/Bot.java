import java.util.Scanner;

/** A player that makes its own lines longer and blocks the other side's. */
public class Bot {
    static final int EMPTY = 0;
    static final int MINE = 1;
    static final int THEIRS = 2;

    /** The ways a line can run, as steps in x and y: across, down, and the two diagonals. */
    static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    static int width;
    static int height;

    /** board[x][y] is EMPTY, MINE or THEIRS. x is the column and y the row, both from 0. */
    static int[][] board;

    /** Reads the game's lines, one at a time, and answers those that ask for something. */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            // "TURN 2,0" becomes the words "TURN", "2" and "0".
            String[] words = input.nextLine().trim().split("[ ,]+");
            switch (words[0]) {
                case "START" -> start(number(words[1]), number(words[1]));
                case "RECTSTART" -> start(number(words[1]), number(words[2]));
                case "RESTART" -> start(width, height);
                case "BEGIN" -> move();
                case "TURN" -> {
                    board[number(words[1])][number(words[2])] = THEIRS;
                    move();
                }
                case "BOARD" -> {
                    readMarks(input);
                    move();
                }
                case "END" -> System.exit(0);
                default -> {
                    // Any other line, such as INFO, needs no answer.
                }
            }
        }
    }

    static int number(String word) {
        return Integer.parseInt(word);
    }

    static void start(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        board = new int[width][height];
        System.out.println("OK");
    }

    /** Reads lines like "2,0,1" up to DONE. The last number is MINE or THEIRS. */
    static void readMarks(Scanner input) {
        String line = input.nextLine().trim();
        while (!line.equals("DONE")) {
            String[] words = line.split(",");
            board[number(words[0])][number(words[1])] = number(words[2]);
            line = input.nextLine().trim();
        }
    }

    /** Takes the empty cell with the best score, and tells the game. */
    static void move() {
        int bestX = 0;
        int bestY = 0;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                double cellScore = score(x, y);
                if (board[x][y] == EMPTY && cellScore > bestScore) {
                    bestScore = cellScore;
                    bestX = x;
                    bestY = y;
                }
            }
        }
        board[bestX][bestY] = MINE;
        System.out.println(bestX + "," + bestY);
    }

    /** How good it is to take this cell. Change this to make the bot stronger. */
    static double score(int x, int y) {
        // The extra half makes winning count for more than blocking.
        double attack = longestLine(x, y, MINE) + 0.5;
        double defence = longestLine(x, y, THEIRS);
        // A little luck chooses between cells that are equally good.
        double luck = Math.random() / 10;
        return Math.max(attack, defence) + luck;
    }

    /** The longest line that a side would have if it took this cell. */
    static int longestLine(int x, int y, int side) {
        int longest = 0;
        for (int[] step : DIRECTIONS) {
            int ahead = countMarks(x, y, step[0], step[1], side);
            int behind = countMarks(x, y, -step[0], -step[1], side);
            longest = Math.max(longest, behind + 1 + ahead);
        }
        return longest;
    }

    /** How many of a side's marks follow this cell in one direction, without a gap. */
    static int countMarks(int x, int y, int stepX, int stepY, int side) {
        int count = 0;
        x += stepX;
        y += stepY;
        while (isOnBoard(x, y) && board[x][y] == side) {
            count++;
            x += stepX;
            y += stepY;
        }
        return count;
    }

    static boolean isOnBoard(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
}
