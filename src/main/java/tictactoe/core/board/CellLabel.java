package tictactoe.core.board;

/** Something drawn in a cell in place of its mark. */
public interface CellLabel {
    /** As plain output draws it: three columns wide. */
    String padded();
}
