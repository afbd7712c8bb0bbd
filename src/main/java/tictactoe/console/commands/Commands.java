package tictactoe.console.commands;

import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.coaching.Coaching;
import tictactoe.console.input.Command;
import tictactoe.console.input.Request;
import tictactoe.console.memory.Memory;
import tictactoe.console.puzzles.Puzzles;
import tictactoe.console.view.InputEnded;
import tictactoe.format.NumberText;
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
            case HELP -> new Help(table).on(argument);
            case QUIT -> throw new InputEnded();
            case NEW -> table.mayDropGame() ? Reply.act(Action.Simple.NEW_ROUND) : Reply.NOTHING;
            case UNDO -> undo(argument);
            case REDO -> Reply.act(Action.Simple.REDO);
            case RESIGN -> Reply.act(Action.Simple.RESIGN);
            case LEVEL -> new Settings(table).level(argument);
            case NOTATION -> new Settings(table).notation(argument);
            case SIZE -> new OtherGames(table).size(argument);
            case PLAYERS -> new OtherGames(table).players(argument);
            case RULE -> new OtherGames(table).rule(argument);
            case BOARD -> new Readout(table).board();
            case ROW -> new Readout(table).row(argument);
            case MOVES -> new Readout(table).moves();
            case HINT -> puzzles.hint().orElseGet(coaching::hint);
            case REVIEW -> coaching.review();
            case ANALYSE -> coaching.analyse();
            case THREATS -> coaching.threats();
            case RETRY -> coaching.retry(argument);
            case PUZZLE -> puzzles.set(argument);
            case RESUME -> memory.resume();
            case RECORD -> memory.record();
            case REPLAY -> Replay.of(table);
            case SAVE -> new FileCommands(table, saves).save(FileName.unquote(argument));
            case LOAD -> new FileCommands(table, saves).load(argument);
        };
    }

    private Reply undo(String argument) {
        return NumberText.parse(argument.isEmpty() ? "1" : argument)
                .filter(times -> times > 0)
                .map(times -> Reply.act(new Action.TakeBack(times)))
                .orElseGet(() -> Reply.say(table.messages().get("undo.how_many")));
    }
}
