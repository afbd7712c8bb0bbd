package tictactoe.features.twists;

import java.util.Locale;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import tictactoe.core.board.Labels;
import tictactoe.features.live.frame.Colour;
import tictactoe.features.live.frame.LargeMark;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Vanishing;

/** Vanishing: the mark that goes next is named, and drawn in small letters. */
final class VanishingPresenter extends TwistPresenter {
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
        Mark mark = canvas.scene().game().board().toMove();
        nextToVanish(canvas.scene().game()).map(canvas.places()::get).ifPresent(area -> {
            AttributedStyle ink = canvas.style().palette().style(canvas.style().colourOf(mark), Colour.CARD);
            canvas.frame().fill(area, canvas.style().surface());
            if (area.height() == 1) {
                canvas.frame().writeCentred(area, smallLetter(mark), ink);
            } else {
                LargeMark.paint(canvas.frame(), area, mark, smallLetter(mark), ink);
            }
        });
    }

    private static Optional<Cell> nextToVanish(Game game) {
        return game.isOver() ? Optional.empty() : game.board().nextToVanish();
    }

    private static String smallLetter(Mark mark) {
        return mark.name().toLowerCase(Locale.ROOT);
    }
}
