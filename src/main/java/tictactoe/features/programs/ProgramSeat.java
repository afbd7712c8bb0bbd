package tictactoe.features.programs;

import java.util.List;
import java.util.Optional;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Move;
import tictactoe.core.game.Player;
import tictactoe.core.game.Turn;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.lib.players.Bot;
import tictactoe.lib.players.PlayerException;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Forbidden;

/** Another program in the place of a level, which takes over if it fails. */
record ProgramSeat(Bot program, Player substitute, Session session) implements Player {
    @Override
    public String name(Language language) {
        return program.name();
    }

    @Override
    public int strength() {
        return substitute.strength();
    }

    @Override
    public Eligibility eligibility() {
        return Eligibility.SCORE_ONLY;
    }

    @Override
    public List<Move> moves(Turn turn) throws CommandException, InterruptedException {
        if (Swap2.isHalfDone(turn)) {
            return substitute.moves(turn);
        }
        try {
            List<Move> moves = program.answer(turn);
            if (moves.get(0) instanceof Move.Place place) {
                requireAllowed(turn.game().board(), place.cell());
            }
            return moves;
        } catch (PlayerException failure) {
            throw failed(program.name(), failure);
        }
    }

    private void requireAllowed(Board board, Cell cell) throws CommandException {
        Optional<Forbidden> foul = board.forbidden(cell);
        if (foul.isPresent()) {

            CommandException kind = new CommandException(Language.key("boards.forbidden", foul.get()));
            throw failed(
                    program.name(),
                    new CommandException(
                            "programs.opponent.forbidden", session.labels().cell(cell), kind));
        }
    }

    static CommandException failed(String name, CommandException cause) {
        return new CommandException("programs.opponent.failed", name, cause);
    }
}
