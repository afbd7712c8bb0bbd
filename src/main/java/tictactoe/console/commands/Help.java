package tictactoe.console.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.input.Command;
import tictactoe.console.input.Words;
import tictactoe.console.view.View;
import tictactoe.text.Messages;

/** {@code help}: a short card that fits beside the live board, a line on one command, or all of it. */
record Help(Table table) {
    Reply on(String topic) {
        Optional<Command> command = Words.parse(Command.values(), topic);
        if (command.isPresent()) {
            return Reply.say(messages().about("about", command.get()));
        }
        if (table.view().style() == View.Style.LIVE && !Words.is("all", topic)) {
            return Reply.say(messages().get("card", table.game().rules().winLength(), example()));
        }
        List<String> lines = new ArrayList<>(List.of(messages().about("moving", table.notation())));
        Stream.of(Command.values()).forEach(each -> lines.add(messages().about("about", each)));
        return Reply.say(messages()
                        .about(
                                "aim",
                                table.game().variant(),
                                table.game().rules().winLength()))
                .andSay(lines);
    }

    private String example() {
        return table.labels().cell(table.game().rules().centre());
    }

    private Messages messages() {
        return table.language().messages("help");
    }
}
