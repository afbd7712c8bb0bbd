package tictactoe.features.live.frame;

import java.util.List;
import org.jline.utils.AttributedStyle;
import tictactoe.rules.Mark;

/** Draws a mark several lines high out of its own letter. In colour the letters melt into solid strokes. */
public final class LargeMark {
    /** Both marks in each size, the smallest first. Each is twice as wide as it is high, and two spaces part them. */
    private static final List<String> SIZES = List.of("""
            XX  XX   OOOO
              XX    OO  OO
            XX  XX   OOOO
            """, """
            XXX    XXX    OOOOOO
             XXX  XXX   OOO    OOO
               XXXX     OO      OO
             XXX  XXX   OOO    OOO
            XXX    XXX    OOOOOO
            """, """
            XXX        XXX      OOOOOO
             XXXX    XXXX    OOOO    OOOO
               XXXXXXXX     OOO        OOO
                 XXXX       OOO        OOO
               XXXXXXXX     OOO        OOO
             XXXX    XXXX    OOOO    OOOO
            XXX        XXX      OOOOOO
            """, """
            XXX            XXX       OOOOOOOO
             XXXX        XXXX     OOOOO    OOOOO
               XXXX    XXXX      OOO          OOO
                 XXXXXXXX       OOO            OOO
                   XXXX         OOO            OOO
                 XXXXXXXX       OOO            OOO
               XXXX    XXXX      OOO          OOO
             XXXX        XXXX     OOOOO    OOOOO
            XXX            XXX       OOOOOOOO
            """);

    private LargeMark() {}

    /** The cell is 3, 5, 7, 9 or 11 lines high. From 7 on, the mark leaves a line free above and below. */
    public static void paint(Frame frame, Area cell, Mark mark, String letter, AttributedStyle style) {
        int height = cell.height() <= 5 ? cell.height() : cell.height() - 2;
        List<String> lines = SIZES.get(height / 2 - 1).lines().toList();
        int left = cell.x() + cell.width() / 2 - height - (mark == Mark.X ? 0 : 2 * height + 2);
        int top = cell.middleLine() - height / 2;
        for (int line = 0; line < height; line++) {
            for (int column = 0; column < lines.get(line).length(); column++) {
                if (lines.get(line).startsWith(mark.name(), column)) {
                    frame.write(left + column, top + line, letter, style);
                }
            }
        }
    }
}
