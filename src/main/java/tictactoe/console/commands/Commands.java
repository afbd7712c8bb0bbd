package tictactoe.console.commands;

import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.coaching.Coaching;
import tictactoe.console.input.Command;
import tictactoe.console.input.Request;
import tictactoe.console.input.Words;
import tictactoe.console.memory.Memory;
import tictactoe.console.puzzles.Puzzles;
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
    private final Coaching coaching;
    private final Puzzles puzzles;
    private final Memory memory;

    public Commands(Table table, Saves saves, Coaching coaching, Puzzles puzzles, Memory memory) {
        this.table = table;
        this.saves = saves;
        this.coaching = coaching;
        this.puzzles = puzzles;
        this.memory = memory;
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
            case HINT -> aided(coaching.hint());
            case REVIEW -> aided(coaching.review());
            case ANALYSE -> aided(coaching.analyse());
            case THREATS -> aided(coaching.threats());
            case RETRY -> coaching.retry(argument);
            case PUZZLE -> puzzles.set(argument);
            case RESUME -> memory.resume();
            case RECORD -> memory.record();
            case REPLAY -> Replay.of(table);
            case SAVE -> new FileCommands(table, saves).save(FileName.unquote(argument));
            case LOAD -> new FileCommands(table, saves).load(FileName.unquote(argument));
        };
    }

    private Reply aided(Reply advice) {
        memory.noteAid();
        return advice;
    }

    private Reply level(String word) {
        return Words.parse(Level.values(), word)
                .map(level -> Reply.act(new Action.SetLevel(level)))
                .orElse(Reply.say(table.messages()
                        .get("level.which", Words.of(table.round().level(), table.language()))));
    }
}
