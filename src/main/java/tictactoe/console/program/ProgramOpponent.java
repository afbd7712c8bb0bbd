package tictactoe.console.program;

import java.util.List;
import java.util.Optional;
import tictactoe.console.Computer;
import tictactoe.console.Opponent;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.game.PlayerException;
import tictactoe.gomocup.ProgramPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Forbidden;
import tictactoe.session.Action;
import tictactoe.session.Seating;
import tictactoe.text.Messages;

/** Plays the computer's turns with a program's moves. When that fails, it says why and hands over to the level. */
public final class ProgramOpponent implements Opponent {
    private final ProgramPlayer program;

    public ProgramOpponent(ProgramPlayer program) {
        this.program = program;
    }

    @Override
    public String name(Table table) {
        return program.name();
    }

    @Override
    public Reply answer(Table table) {
        if (table.round().seating() == Seating.COMPUTERS) {
            table.view().pause();
        }
        return table.view().await(progress -> ask(table));
    }

    private Reply ask(Table table) {
        try {
            Cell cell = program.move(
                    table.game(), table.round().seed(), table.round().number());
            Optional<Forbidden> foul = table.game().board().forbidden(cell);
            if (foul.isEmpty()) {
                return Reply.act(new Action.Play(cell));
            }
            Messages messages = table.messages();
            String kind = messages.about("forbidden", foul.get());
            return handOver(
                    table, messages.get("opponent.forbidden", table.labels().cell(cell), kind));
        } catch (PlayerException failure) {
            return handOver(table, failure.describe(table.language()));
        } catch (InterruptedException leaving) {
            Thread.currentThread().interrupt();
            return Reply.NOTHING;
        }
    }

    /** Setting the level that is already set has it named, in the heading too. */
    private Reply handOver(Table table, String cause) {
        table.setOpponent(new Computer());
        return Reply.act(new Action.SetLevel(table.round().level()))
                .andSay(List.of(table.messages().get("opponent.failed", program.name(), cause)));
    }

    @Override
    public void close() {
        program.close();
    }
}
