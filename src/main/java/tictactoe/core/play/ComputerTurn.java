package tictactoe.core.play;

import java.util.List;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Player;
import tictactoe.core.game.Round;
import tictactoe.core.game.Turn;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;

/** Asks the round's {@link Player} for its moves, off the loop's thread. When it cannot give any, its substitute takes over. */
record ComputerTurn(Session session) {
    void start() {
        Round round = session.table().round();
        Player player = round.computer();
        round.limitEligibility(player.eligibility());
        Turn turn = round.turn();
        Node asked = round.tree().current();
        boolean watched = round.seats().people() == 0;
        session.search(progress -> ask(player, turn, watched), answer -> {
            // Another terminal may have changed the round meanwhile.
            if (session.table().round().tree().current().equals(asked)) {
                answer.run();
            }
        });
    }

    /** Returns what the loop's thread is to do with the answer. */
    private Runnable ask(Player player, Turn turn, boolean watched) {
        try {
            if (watched) {
                session.view().pause();
            }
            List<Move> moves = player.moves(turn);
            return () -> moves.forEach(session.table()::play);
        } catch (CommandException failure) {
            return () -> substitute(player, failure);
        } catch (OutOfMemoryError tooLittle) {
            return () -> substitute(player, new CommandException("core.out_of_memory"));
        } catch (InterruptedException ending) {
            return () -> {};
        }
    }

    private void substitute(Player failed, CommandException cause) {
        session.table().setComputer(failed.substitute());
        session.print(cause.describe(session.language()));
    }
}
