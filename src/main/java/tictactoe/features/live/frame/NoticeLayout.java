package tictactoe.features.live.frame;

/** Paints a frame whose texts stand on a card in the board's place, and leave the keys to the screen. */
public record NoticeLayout(Palette palette) {
    public Frame frame(Scene scene, InputLine input, int width, int height) {
        Frame frame = new Frame(width, height);
        Area body = new Area(0, 0, width, Math.max(0, height - 2));
        Area card = new TextPainter().paintPage(frame, body, scene, palette.style(Colour.TEXT, Colour.CARD));
        frame.setPages(0);
        new Footer(palette, scene.screen().language()).paint(frame, new Area(0, height - 1, width, 1), scene.screen());
        input.paint(frame, new Area(card.x(), Math.min(body.height(), card.bottom()), width - card.x(), 1));
        return frame;
    }
}
