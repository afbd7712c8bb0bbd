package tictactoe.features.boards;

import tictactoe.core.board.Notation;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.core.text.Words;

/** {@code notation}: how cells are written in this terminal. */
record NotationCommand(Session session, NotationOption option) {
    Command command() {
        return Command.of("boards.command.notation", Effect.SHOWS, Argument.EXPECTED, this::choose)
                .completedBy(start -> Words.complete(start, session.language(), "boards.word", Notation.values()));
    }

    private void choose(String word) throws CommandException {
        String current = Words.of("boards.word", session.notation(), session.language());
        Notation chosen = Words.parse("boards.word", Notation.values(), word)
                .orElseThrow(() -> new CommandException("boards.notation.which", current));
        if (!session.presenter().takesAnyNotation() && chosen != session.notation()) {
            throw new CommandException("boards.only_rows");
        }
        session.setNotation(chosen);
        if (!session.isGuest()) {
            option.given = chosen;
        }
        session.say(
                Language.key("boards.notation", chosen),
                session.labels().cell(session.table().round().game().rules().centre()));
        new Narrator(session).showBoard(session.game());
    }
}
