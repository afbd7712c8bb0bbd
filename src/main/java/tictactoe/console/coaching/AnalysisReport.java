package tictactoe.console.coaching;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.coach.Analysis;
import tictactoe.coach.Analysis.Option;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.engine.Value;
import tictactoe.rules.Cell;

/** {@code analyse}: each move's value, as a line and as a sign on its cell. */
final class AnalysisReport {
    /** The live board shows the other values on their cells alone. */
    private static final int MOST_LIVE_LINES = 5;

    private final Table table;
    private final Phrases phrases;

    AnalysisReport(Table table) {
        this.table = table;
        phrases = new Phrases(table);
    }

    List<Item> of(Analysis analysis) {
        View.Style style = table.view().style();
        List<Item> items = new ArrayList<>();
        Map<Cell, String> signs = new LinkedHashMap<>();
        for (Option option : analysis.options()) {
            signs.put(option.move(), sign(option.value()));
            if (style != View.Style.LIVE || items.size() < MOST_LIVE_LINES) {
                items.add(new Item.Line(line(option, !analysis.solved() && style != View.Style.LIVE)));
            }
        }
        if (style != View.Style.WORDS) {
            items.add(new Item.Diagram(table.game(), signs));
            items.add(new Item.Line(phrases.get(
                    analysis.solved() ? "analysis.solved" : "analysis.best",
                    table.game().board().toMove())));
        }
        return items;
    }

    private String line(Option option, boolean withReason) {
        String line = phrases.get("option", phrases.cell(option.move()), words(option.value()));
        return withReason
                ? phrases.get("option.reason", line, phrases.reason(table.game().board(), option.move()))
                : line;
    }

    private String words(Value value) {
        if (value instanceof Value.Win win) {
            return phrases.get(win.shortest() ? "value.win" : "value.win_within", win.moves());
        } else if (value instanceof Value.Loss loss) {
            return phrases.get(loss.shortest() ? "value.loss" : "value.loss_within", loss.moves());
        }
        return value instanceof Value.Chance chance
                ? phrases.get("value.guess", chance.percent())
                : phrases.get("value.draw");
    }

    private static String sign(Value value) {
        if (value instanceof Value.Win win) {
            return padded("W" + win.moves());
        } else if (value instanceof Value.Loss loss) {
            return padded("L" + loss.moves());
        }
        return value instanceof Value.Chance chance ? padded(chance.percent() + "%") : " = ";
    }

    /** A number of three digits is left out. */
    private static String padded(String sign) {
        return sign.length() > 3 ? " " + sign.charAt(0) + " " : " ".repeat(3 - sign.length()) + sign;
    }
}
