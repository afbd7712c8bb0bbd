package tictactoe.console.commands;

import java.util.ArrayList;
import java.util.List;
import tictactoe.console.Narrator;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.coaching.Numbers;
import tictactoe.console.view.Item;
import tictactoe.console.view.Slide;
import tictactoe.rules.Game;

/** {@code replay}: the game move by move, with its marks numbered. */
final class Replay {
    private Replay() {}

    static Reply of(Table table) {
        List<Game> turns = table.game().turns();
        if (turns.isEmpty()) {
            return Reply.say(table.messages().get("refusal.no_moves"));
        }
        Narrator narrator = new Narrator(table);
        List<Slide> slides = new ArrayList<>();
        for (Game game : turns) {
            String caption =
                    table.messages().get("replay.move", narrator.lastMove(game), slides.size() + 1, turns.size());
            slides.add(new Slide(caption, game, Numbers.before(turns.subList(0, slides.size() + 1))));
        }
        return Reply.show(List.of(new Item.Slides(slides)))
                .andSay(table.game().isOver() ? List.of(narrator.result(table.round())) : List.of());
    }
}
