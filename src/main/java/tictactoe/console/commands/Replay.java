package tictactoe.console.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tictactoe.console.Narrator;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.Slide;
import tictactoe.rules.Game;

/** {@code replay}: the game move by move. */
final class Replay {
    private Replay() {}

    static Reply of(Table table) {
        List<Game> history = table.game().history();
        if (history.isEmpty()) {
            return Reply.say(table.messages().get("refusal.no_moves"));
        }
        Narrator narrator = new Narrator(table);
        List<Slide> slides = new ArrayList<>();
        for (Game game : history) {
            String caption =
                    table.messages().get("replay.move", narrator.lastMove(game), slides.size() + 1, history.size());
            slides.add(new Slide(caption, game, Map.of()));
        }
        return Reply.show(List.of(new Item.Slides(slides)))
                .andSay(table.game().isOver() ? List.of(narrator.result(table.round())) : List.of());
    }
}
