package tictactoe.lib.gomocup;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * The stones that the manager has placed. Not a {@link Board}: their colours, the rule and the win length are settled
 * only when a move is asked for. Immutable, so a refused command changes nothing.
 *
 * @param size the rows and columns; its win length is only the default
 * @param isOurs for each stone, in order of arrival, whether it is ours
 */
record ManagerBoard(Rules size, Map<Cell, Boolean> isOurs) {
    private static final Pattern STONE = Pattern.compile("(.*,.*?)\\s*,\\s*(-?\\d{1,9})");

    /** So many stones hardly alternate by chance. */
    private static final int ALTERNATING_STONES = 16;

    static ManagerBoard none(Rules size) {
        return new ManagerBoard(size, Map.of());
    }

    /** From the lines between {@code BOARD} and {@code DONE}. */
    static ManagerBoard read(Rules size, List<String> lines) throws ProtocolException {
        ManagerBoard stones = new ManagerBoard(size, new LinkedHashMap<>());
        for (String line : lines) {
            Matcher stone = STONE.matcher(line);
            if (!stone.matches()) {
                throw new ProtocolException("expected X,Y,FIELD");
            }
            int field = Integer.parseInt(stone.group(2));
            if (field != 1 && field != 2) {
                throw new ProtocolException("field " + field + " is not supported: only 1 and 2 are");
            }
            stones.place(stones.cell(stone.group(1), "X,Y,FIELD"), field == 1);
        }
        return stones;
    }

    /** From the lines between {@code SWAP2BOARD} and {@code DONE}. O is to move after three or five, so O's are ours. */
    static ManagerBoard readOpening(Rules size, List<String> lines) throws ProtocolException {
        if (!Set.of(0, 3, 5).contains(lines.size())) {
            throw new ProtocolException("SWAP2BOARD takes 0, 3 or 5 stones");
        }
        ManagerBoard stones = new ManagerBoard(size, new LinkedHashMap<>());
        for (String line : lines) {
            stones.place(stones.cell(line, "X,Y"), stones.isOurs.size() % 2 == 1);
        }
        return stones;
    }

    Cell cell(String point, String form) throws ProtocolException {
        Cell cell = Protocol.cell(point).orElseThrow(() -> new ProtocolException("expected " + form));
        if (!size.contains(cell)) {
            throw new ProtocolException(Protocol.point(cell) + " is off the board");
        }
        return cell;
    }

    ManagerBoard with(Cell cell, boolean ours) throws ProtocolException {
        ManagerBoard next = new ManagerBoard(size, new LinkedHashMap<>(isOurs));
        next.place(cell, ours);
        return next;
    }

    private void place(Cell cell, boolean ours) throws ProtocolException {
        if (isOurs.putIfAbsent(cell, ours) != null) {
            throw new ProtocolException(Protocol.point(cell) + " is taken");
        }
    }

    ManagerBoard without(Cell cell) throws ProtocolException {
        ManagerBoard next = new ManagerBoard(size, new LinkedHashMap<>(isOurs));
        if (next.isOurs.remove(cell) == null) {
            throw new ProtocolException(Protocol.point(cell) + " holds no stone");
        }
        return next;
    }

    /**
     * Our mark when it is our move. The numbers of stones decide. The first stone is X if no game gives those numbers,
     * or if the stones came in order of play, as a pass makes the numbers mislead.
     */
    Mark ourMark() {
        long lead = isOurs.values().stream().mapToLong(ours -> ours ? -1 : 1).sum();
        boolean byNumbers = (lead == 0 || lead == 1) && !isInOrderOfPlay();
        boolean opened = byNumbers ? lead == 0 : isOurs.values().iterator().next();
        return opened ? Mark.X : Mark.O;
    }

    private boolean isInOrderOfPlay() {
        List<Boolean> owners = List.copyOf(isOurs.values());
        return owners.size() >= ALTERNATING_STONES
                && IntStream.range(1, ALTERNATING_STONES)
                        .noneMatch(index -> owners.get(index).equals(owners.get(index - 1)));
    }

    Board board(Rules rules, Variant variant, Mark ourMark, Mark toMove) throws ProtocolException {
        Map<Cell, Mark> marks = new LinkedHashMap<>();
        isOurs.forEach((cell, ours) -> marks.put(cell, ours ? ourMark : ourMark.opponent()));
        try {
            return Board.setUp(rules, variant, marks, toMove);
        } catch (IllegalArgumentException bothHaveALine) {
            throw new ProtocolException("the game is over");
        }
    }
}
