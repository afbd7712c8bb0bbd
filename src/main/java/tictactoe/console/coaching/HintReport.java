package tictactoe.console.coaching;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tictactoe.coach.Advice;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.Slide;
import tictactoe.console.view.View;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** {@code hint}: a move, its reason, and how sure the coach is. */
record HintReport(Table table) {
    List<Item> of(Advice advice) {
        Phrases phrases = new Phrases(table);
        ForcingLine line = new ForcingLine(phrases, advice);
        List<String> text = new ArrayList<>();
        text.add(phrases.get(
                "hint",
                phrases.cell(advice.move()),
                phrases.reason(advice.board(), advice.move()),
                certainty(phrases, advice)));
        text.addAll(line.text());

        Map<Cell, String> signs = Numbers.starring(advice.move(), line.signs());
        List<Item> items = new ArrayList<>(Item.lines(text));
        items.add(new Item.Signs(signs));
        if (line.needsABoard() && table.view().style() == View.Style.LIVE) {
            Slide slide = new Slide(String.join("\n", text), table.game(), signs, null, line.steps(table.game(), null));
            items.add(new Item.Slides(List.of(slide)));
        } else if (line.needsABoard() && table.view().style() == View.Style.PLAIN) {
            items.add(new Item.Diagram(table.game(), signs));
        }
        return items;
    }

    private static String certainty(Phrases phrases, Advice advice) {
        Outcome proved = advice.proved();
        if (proved == null) {
            return phrases.get("hint.guess");
        }
        String result = phrases.about("hint", proved);
        if (proved == Outcome.winFor(advice.mover().opponent())) {
            return phrases.get("hint.lost", result);
        }
        return advice.onlyMove() ? phrases.get("hint.only_move", result) : result;
    }
}
