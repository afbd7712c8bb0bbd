package tictactoe.lib.engine.twists;

import static tictactoe.lib.engine.twists.ThreeByThree.ALL;
import static tictactoe.lib.engine.twists.ThreeByThree.completing;
import static tictactoe.rules.Ultimate.PLACES;

import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Ultimate;

/**
 * The fast state of {@link Ultimate}. A set of places, or of small boards, is nine bits. A move is nine times its small
 * board plus its place.
 */
final class UltimateState extends State {
    private final int[][] marks = new int[2][9];
    private final int[] won = new int[2];
    private int open = ALL;
    /** The small boards that the mover may play in, after each move since the start. */
    private final int[] allowed = new int[82];

    private int ply;

    UltimateState(Board board) {
        super(board);
        for (Cell cell : rules.cells()) {
            Mark mark = board.at(cell);
            if (mark != null) {
                marks[mark.ordinal()][move(cell) / 9] |= 1 << (move(cell) % 9);
            }
        }
        for (int small = 0; small < 9; small++) {
            int bit = 1 << small;
            Ultimate.owner(board, PLACES.get(small)).ifPresent(owner -> won[owner.ordinal()] |= bit);
            open ^= Ultimate.isOpen(board, PLACES.get(small)) ? 0 : bit;
        }
        allowed[0] =
                Ultimate.sentTo(board).map(small -> 1 << PLACES.indexOf(small)).orElse(open);
    }

    private int free(int small) {
        return ALL & ~(marks[0][small] | marks[1][small]);
    }

    /** The free places with which a side would win a small board. */
    private int winning(int side, int small) {
        return completing(marks[side][small]) & free(small);
    }

    /** The open small boards in which a side could win the game with one move. */
    private int decisive(int side) {
        int decisive = 0;
        for (int boards = completing(won[side]) & open; boards != 0; boards &= boards - 1) {
            decisive |= winning(side, Integer.numberOfTrailingZeros(boards)) == 0 ? 0 : Integer.lowestOneBit(boards);
        }
        return decisive;
    }

    @Override
    public int legalMoves(int[] moves) {
        return movesTo(ALL, 0, moves);
    }

    /** The legal moves on some places, and all of those in some small boards. */
    private int movesTo(int places, int wholeBoards, int[] moves) {
        int count = 0;
        for (int boards = allowed[ply]; boards != 0; boards &= boards - 1) {
            int small = Integer.numberOfTrailingZeros(boards);
            int wanted = (wholeBoards >> small & 1) == 0 ? places : ALL;
            count = ThreeByThree.append(free(small) & wanted, 9 * small, moves, count);
        }
        return count;
    }

    /** A move loses if it sends the opponent to a decisive or closed board, unless it is made in a decisive one. */
    @Override
    int candidates(int[] moves) {
        int wins = decisive(mover) & allowed[ply];
        if (wins != 0) {
            int small = Integer.numberOfTrailingZeros(wins);
            moves[0] = 9 * small + Integer.numberOfTrailingZeros(winning(mover, small));
            return 1;
        }
        int dangers = decisive(mover ^ 1);
        int count = dangers == 0 ? 0 : movesTo(open & ~dangers, dangers, moves);
        return count > 0 ? count : legalMoves(moves);
    }

    @Override
    public void play(int move) {
        int small = move / 9;
        int place = 1 << (move % 9);
        if ((completing(marks[mover][small]) & place) != 0) {
            outcome = (completing(won[mover]) >> small & 1) == 0 ? outcome : Outcome.winFor(toMove());
            won[mover] |= 1 << small;
            open ^= 1 << small;
        } else if (free(small) == place) {
            open ^= 1 << small;
        }
        if (open == 0 && !outcome.isOver()) {
            outcome = Outcome.DRAW;
        }
        marks[mover][small] |= place;
        allowed[++ply] = (open & place) == 0 ? open : place;
        mover ^= 1;
    }

    @Override
    public void undo(int move) {
        mover ^= 1;
        ply--;
        int small = move / 9;
        marks[mover][small] ^= 1 << (move % 9);
        won[mover] &= ~(1 << small);
        open |= 1 << small;
        outcome = Outcome.IN_PLAY;
    }

    /** The marks in a closed board no longer matter. */
    @Override
    long key() {
        long key = keyOf(mover, allowed[ply] << 18 | won[0] << 9 | won[1]);
        for (int boards = open; boards != 0; boards &= boards - 1) {
            int small = Integer.numberOfTrailingZeros(boards);
            key ^= keyOf(0, ~(small << 18 | marks[0][small] << 9 | marks[1][small]));
        }
        return key;
    }

    @Override
    int movesLeft() {
        int moves = 0;
        for (int boards = open; boards != 0; boards &= boards - 1) {
            moves += Integer.bitCount(free(Integer.numberOfTrailingZeros(boards)));
        }
        return moves;
    }

    /** Likes to win, block or threaten a small board, and not to give the opponent one or a free choice. */
    @Override
    int promise(int move) {
        int small = move / 9;
        int place = move % 9;
        int own = marks[mover][small];
        int promise = 10 * (completing(own) >> place & 1) + 3 * (completing(marks[mover ^ 1][small]) >> place & 1);
        promise += winning(mover, small) == 0 && (completing(own | 1 << place) & free(small)) != 0 ? 3 : 0;
        if ((open >> place & 1) == 0) {
            return promise - 10;
        }
        return winning(mover ^ 1, place) == 0 ? promise : promise - 7;
    }

    @Override
    public Cell cell(int move) {
        return Ultimate.cellAt(PLACES.get(move / 9), PLACES.get(move % 9));
    }

    @Override
    int move(Cell cell) {
        return 9 * PLACES.indexOf(Ultimate.smallBoardOf(cell)) + PLACES.indexOf(Ultimate.placeOf(cell));
    }
}
