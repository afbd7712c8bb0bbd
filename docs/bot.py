"""A player that makes its own lines longer and blocks the other side's."""

import random
import sys

EMPTY = 0
MINE = 1
THEIRS = 2

# The ways a line can run, as steps in x and y: across, down, and the two diagonals.
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]

# board[x, y] is EMPTY, MINE or THEIRS. x is the column and y the row, both from 0.
board = {}


def main():
    """Reads the game's lines, one at a time, and answers those that ask for something."""
    for line in sys.stdin:
        # "TURN 2,0" becomes the words "TURN", "2" and "0".
        words = line.replace(",", " ").split()
        if not words:
            continue
        command = words[0]
        if command == "START":
            start(int(words[1]), int(words[1]))
        elif command == "RECTSTART":
            start(int(words[1]), int(words[2]))
        elif command == "RESTART":
            restart()
        elif command == "BEGIN":
            move()
        elif command == "TURN":
            board[int(words[1]), int(words[2])] = THEIRS
            move()
        elif command == "BOARD":
            read_marks()
            move()
        elif command == "END":
            return
        # Any other line, such as INFO, needs no answer.


def answer(text):
    # Without the flush, Python would hold the line back, and the game would wait in vain.
    print(text, flush=True)


def start(width, height):
    board.clear()
    for x in range(width):
        for y in range(height):
            board[x, y] = EMPTY
    answer("OK")


def restart():
    for cell in board:
        board[cell] = EMPTY
    answer("OK")


def read_marks():
    """Reads lines like "2,0,1" up to DONE. The last number is MINE or THEIRS."""
    for line in sys.stdin:
        if line.strip() == "DONE":
            return
        x, y, side = line.split(",")
        board[int(x), int(y)] = int(side)


def move():
    """Takes the empty cell with the best score, and tells the game."""
    empty_cells = [cell for cell in board if board[cell] == EMPTY]
    x, y = max(empty_cells, key=score)
    board[x, y] = MINE
    answer(f"{x},{y}")


def score(cell):
    """How good it is to take this cell. Change this to make the bot stronger."""
    x, y = cell
    # The extra half makes winning count for more than blocking.
    attack = longest_line(x, y, MINE) + 0.5
    defence = longest_line(x, y, THEIRS)
    # A little luck chooses between cells that are equally good.
    luck = random.random() / 10
    return max(attack, defence) + luck


def longest_line(x, y, side):
    """The longest line that a side would have if it took this cell."""
    longest = 0
    for step_x, step_y in DIRECTIONS:
        ahead = count_marks(x, y, step_x, step_y, side)
        behind = count_marks(x, y, -step_x, -step_y, side)
        longest = max(longest, behind + 1 + ahead)
    return longest


def count_marks(x, y, step_x, step_y, side):
    """How many of a side's marks follow this cell in one direction, without a gap."""
    count = 0
    x += step_x
    y += step_y
    while (x, y) in board and board[x, y] == side:
        count += 1
        x += step_x
        y += step_y
    return count


if __name__ == "__main__":
    main()
