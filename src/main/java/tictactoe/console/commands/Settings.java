package tictactoe.console.commands;

import java.util.List;
import java.util.Optional;
import tictactoe.console.Computer;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.input.Words;
import tictactoe.console.view.Item;
import tictactoe.engine.Level;
import tictactoe.format.Notation;
import tictactoe.format.NumberText;
import tictactoe.session.Action;
import tictactoe.text.Messages;

/** The commands that change how the game goes on, and leave its position alone. */
record Settings(Table table) {
    /** Asking for a level also sends away a program that was playing in its place. */
    Reply level(String word) {
        Optional<Level> level = Words.parse(Level.values(), word)
                .or(() -> NumberText.parse(word).flatMap(number -> Words.parse(Level.values(), number.toString())));
        if (level.isEmpty()) {
            return Reply.say(
                    table.messages().get("level.which", Words.of(table.round().level(), table.language())));
        }
        table.setOpponent(new Computer());
        return Reply.act(new Action.SetLevel(level.get()));
    }

    Reply notation(String word) {
        Messages messages = table.language().messages("commands");
        Optional<Notation> notation = Words.parse(Notation.values(), word);
        if (notation.isEmpty()) {
            return Reply.say(messages.get("notation.which", Words.of(table.notation(), table.language())));
        }
        table.setNotation(notation.get());
        String example = table.labels().cell(table.game().rules().centre());
        return Reply.show(List.of(
                new Item.Line(messages.about("notation", notation.get(), example)),
                new Item.Board(table.game(), false)));
    }
}
