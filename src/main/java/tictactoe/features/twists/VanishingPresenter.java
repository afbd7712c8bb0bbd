package tictactoe.features.twists;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import tictactoe.core.board.Labels;
import tictactoe.features.live.frame.Area;
import tictactoe.features.live.frame.BoardStyle;
import tictactoe.features.live.frame.Colour;
import tictactoe.features.live.frame.LargeMark;
import tictactoe.features.live.frame.Palette;
import tictactoe.features.live.frame.RuledBoard;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Vanishing;

/** Vanishing: the mark that goes next is named, and drawn in small letters. The live board shows that of each side. */
final class VanishingPresenter extends TwistPresenter {
    private static final int MARKS_EACH = 3;

    VanishingPresenter() {
        super(new Vanishing());
    }

    @Override
    public Optional<String> effect(Game game, Labels labels) {
        return game.previous()
                .orElseThrow()
                .board()
                .nextToVanish()
                .map(cell -> labels.language().text("twists.vanishes", labels.cell(cell)));
    }

    @Override
    public Optional<String> outlook(Game game, Labels labels) {
        return nextToVanish(game)
                .map(cell -> labels.language()
                        .text("twists.next_to_vanish", game.board().toMove(), labels.cell(cell)));
    }

    @Override
    public String printCell(Game game, Cell cell) {
        return nextToVanish(game).equals(Optional.of(cell))
                ? " " + smallLetter(game.board().toMove()) + " "
                : super.printCell(game, cell);
    }

    /** Small letters do not melt into solid strokes. */
    @Override
    public void paint(Canvas canvas) {
        Game game = canvas.scene().game();
        BoardStyle style = canvas.style();
        for (Mark mark : Mark.values()) {
            List<Cell> own = game.board().recentMoves().stream()
                    .filter(cell -> game.board().at(cell) == mark)
                    .toList();
            Area area = own.size() < MARKS_EACH || game.isOver()
                    ? null
                    : canvas.places().get(own.get(0));
            if (area == null) {
                continue;
            }
            AttributedStyle ink = style.palette().style(style.colourOf(mark), Colour.CARD);
            canvas.frame().fill(area, style.surface());
            if (area.height() == 1) {
                canvas.frame().writeCentred(area, smallLetter(mark), ink);
            } else {
                LargeMark.paint(canvas.frame(), area, mark, smallLetter(mark), ink);
            }
        }
    }

    @Override
    public List<BoardStyle> styles(Palette palette, Rules rules) {
        return RuledBoard.sizes(palette, 0);
    }

    private static Optional<Cell> nextToVanish(Game game) {
        return game.isOver() ? Optional.empty() : game.board().nextToVanish();
    }

    private static String smallLetter(Mark mark) {
        return mark.name().toLowerCase(Locale.ROOT);
    }
}
