package tictactoe.console.commands;

import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.input.Command;
import tictactoe.console.input.Request;
import tictactoe.console.input.Words;
import tictactoe.console.view.InputEnded;
import tictactoe.engine.Level;
import tictactoe.session.Action;
import tictactoe.storage.Failure;
import tictactoe.storage.FileName;
import tictactoe.storage.Saves;

/** Hands each command to the class that answers it. */
public final class Commands {
    private final Table table;
    private final Saves saves;

    public Commands(Table table, Saves saves) {
        this.table = table;
        this.saves = saves;
    }

    public Reply obey(Request.Order order) {
        try {
            return obey(order.command(), order.argument());
        } catch (Failure failure) {
            return Reply.say(failure.getMessage());
        } catch (OutOfMemoryError tooLittle) {
            return Reply.say(table.messages().get("out_of_memory"));
        }
    }

    private Reply obey(Command command, String argument) throws Failure {
        return switch (command) {
            case HELP ->
                Reply.say(table.messages().get("help", table.game().rules().winLength()));
            case QUIT -> throw new InputEnded();
            case NEW -> table.mayDropGame() ? Reply.act(Action.Simple.NEW_ROUND) : Reply.NOTHING;
            case UNDO -> Reply.act(Action.Simple.UNDO);
            case REDO -> Reply.act(Action.Simple.REDO);
            case RESIGN -> Reply.act(Action.Simple.RESIGN);
            case LEVEL -> level(argument);
            case HINT -> new Commentator(table).hint();
            case REVIEW -> new Commentator(table).review();
            case REPLAY -> Replay.of(table);
            case SAVE -> new FileCommands(table, saves).save(FileName.unquote(argument));
            case LOAD -> new FileCommands(table, saves).load(FileName.unquote(argument));
        };
    }

    private Reply level(String word) {
        return Words.parse(Level.values(), word)
                .map(level -> Reply.act(new Action.SetLevel(level)))
                .orElse(Reply.say(table.messages()
                        .get("level.which", Words.of(table.round().level(), table.language()))));
    }
}
