package tictactoe.console.coaching;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tictactoe.coach.ThreatCell;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** {@code threats}: both sides' fours, open threes and forks, as a line for each side and a sign on each cell. */
final class ThreatReport {
    private final Table table;
    private final Phrases phrases;
    private final List<ThreatCell> dangers;

    ThreatReport(Table table) {
        this.table = table;
        phrases = new Phrases(table);
        dangers = table.game().isOver() ? List.of() : ThreatCell.on(table.game().board());
    }

    List<Item> once() {
        List<Item> items = Item.lines(dangers.isEmpty() ? List.of(none()) : lines());
        if (!dangers.isEmpty() && table.view().style() != View.Style.WORDS) {
            items.add(new Item.Diagram(table.game(), signs()));
            items.add(new Item.Line(phrases.get("threats.signs")));
        }
        return items;
    }

    List<Item> switched(boolean on) {
        List<Item> items = on ? once() : new ArrayList<>();
        items.add(new Item.Line(phrases.get(on ? "threats.on" : "threats.off")));
        return items;
    }

    /** The live board forgets its signs whenever a line is typed. The words come only with a new position. */
    List<Item> update(boolean changed) {
        List<Item> items = Item.lines(changed && !table.round().computerToMove() ? lines() : List.of());
        items.add(new Item.Signs(signs()));
        return items;
    }

    private String none() {
        return phrases.get(phrases.isGomoku() ? "threats.none.gomoku" : "threats.none");
    }

    private List<String> lines() {
        return dangers.stream().map(ThreatCell::mark).distinct().map(this::line).toList();
    }

    /** The cells that belong to one four or one three are named together. */
    private String line(Mark mark) {
        Map<List<Object>, List<ThreatCell>> threats = dangers.stream()
                .filter(danger -> danger.mark() == mark)
                .collect(Collectors.groupingBy(
                        danger -> List.of(
                                danger.kind(), danger.identity(table.game().board())),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return phrases.get(
                "threats.of",
                mark,
                threats.values().stream().map(this::words).collect(Collectors.joining(phrases.get("semicolon"))));
    }

    private String words(List<ThreatCell> together) {
        ThreatCell first = together.get(0);
        String cells = phrases.list(together.stream().map(danger -> phrases.cell(danger.cell())));
        if (first.kind() == ThreatCell.Kind.FORK) {
            return phrases.get("threat.fork", cells, phrases.shapes(first.lines()));
        }
        String words = phrases.about(
                phrases.isGomoku() ? "threat.gomoku" : "threat",
                first.kind(),
                phrases.place(first.lines().get(0)),
                cells);
        return together.stream()
                .filter(danger -> danger.cannotBeBlocked(table.game().board()))
                .findFirst()
                .map(danger -> phrases.get("threat.forbidden", words, phrases.cell(danger.cell())))
                .orElse(words);
    }

    private Map<Cell, String> signs() {
        Map<Cell, String> signs = new LinkedHashMap<>();
        for (ThreatCell danger : dangers) {
            String side = danger.mark() == Mark.X ? "x" : "o";
            signs.putIfAbsent(
                    danger.cell(),
                    switch (danger.kind()) {
                        case FOUR -> side + "!!";
                        case OPEN_THREE -> " " + side + "!";
                        case FORK -> " " + side + "+";
                    });
        }
        return signs;
    }
}
