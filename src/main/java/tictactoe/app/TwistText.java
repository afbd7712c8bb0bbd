package tictactoe.app;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Gravity;
import tictactoe.rules.Illegal;
import tictactoe.rules.Mark;
import tictactoe.rules.Ultimate;

/** What is said of a twist beyond its moves: what they bring about, how the board stands, and why one is refused. */
public record TwistText(Session session) {
    /** What the last move did besides placing its mark. */
    Optional<String> effect(Game game) {
        Board before = game.previous().orElseThrow().board();
        if (game.rule() instanceof Ultimate) {
            Cell small = Ultimate.smallBoardOf(game.lastMove().orElseThrow());
            return Ultimate.owner(game.board(), small).map(owner -> text("takes_board", owner, smallBoard(small)));
        }
        return before.nextToVanish().map(cell -> text("vanishes", name(cell)));
    }

    /** What the side to move has to know that the marks do not show. */
    public Optional<String> outlook(Game game) {
        Board board = game.board();
        if (game.isOver() || game.moveNumber() == 0) {
            return Optional.empty();
        }
        if (game.rule() instanceof Ultimate) {
            return Optional.of(Ultimate.sentTo(board)
                    .map(small -> text("sent", board.toMove(), smallBoardWithCells(small)))
                    .orElse(text("free", board.toMove())));
        }
        return board.nextToVanish().map(cell -> text("next_to_vanish", board.toMove(), name(cell)));
    }

    /** For someone who sees no board: who has won which small boards, then the outlook. */
    public List<String> standing(Game game) {
        List<String> lines = new ArrayList<>();
        for (Mark mark : game.rule() instanceof Ultimate ? Mark.values() : new Mark[0]) {
            String owned = Ultimate.PLACES.stream()
                    .filter(small -> Ultimate.owner(game.board(), small).equals(Optional.of(mark)))
                    .map(this::smallBoard)
                    .collect(Collectors.joining(session.messages("game").get("list.separator")));
            if (!owned.isEmpty()) {
                lines.add(text("owns", mark, owned));
            }
        }
        outlook(game).ifPresent(lines::add);
        return lines;
    }

    /** For the reasons that only twists have. */
    String refusal(Board board, Cell cell, Illegal why) {
        Object detail = switch (why) {
            case COLUMN_FULL -> session.labels().column(cell.column());
            case WOULD_FALL -> name(Gravity.landing(board, cell.column()));
            case WRONG_SMALL_BOARD -> smallBoardWithCells(Ultimate.sentTo(board).orElseThrow());
            case SMALL_BOARD_CLOSED -> smallBoard(Ultimate.smallBoardOf(cell));
            default -> requireNonNull(board.at(cell));
        };
        return session.messages("game").about("refusal", why, name(cell), detail, cell.column());
    }

    /** Such as "the top left board". */
    public String smallBoard(Cell small) {
        return text("board." + small.row() + small.column());
    }

    private String smallBoardWithCells(Cell small) {
        return text(
                "board.cells",
                smallBoard(small),
                name(Ultimate.cellAt(small, new Cell(1, 1))),
                name(Ultimate.cellAt(small, new Cell(3, 3))));
    }

    private String name(Cell cell) {
        return session.labels().cell(cell);
    }

    private String text(String key, Object... arguments) {
        return session.messages("twists").get(key, arguments);
    }
}
