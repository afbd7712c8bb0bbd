package tictactoe.core.play;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import tictactoe.core.game.Move;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.game.Turn;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Table;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.NumberParser;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** The game itself: a person moves, the computer answers, and after the result comes the next round. */
public final class PlayMode implements Mode {
    private final Session session;
    private final Table table;
    private final boolean oneGame;

    /** With {@code oneGame}, the session ends at the first result. */
    public PlayMode(Session session, boolean oneGame) {
        this.session = session;
        this.table = session.table();
        this.oneGame = oneGame;
    }

    @Override
    public Round round() {
        return table.round();
    }

    @Override
    public String prompt() {
        return new Narrator(session).prompt(round());
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("core.command.undo", Effect.CHANGES_GAME, Argument.OPTIONAL, this::undo),
                Command.of("core.command.redo", Effect.CHANGES_GAME, this::redo),
                Command.of("core.command.new", Effect.CHANGES_GAME, this::nextRound)
                        .neverSuggested(),
                Command.of("core.command.resign", Effect.MOVES, this::resign).neverSuggested(),
                Command.of("core.command.quit", Effect.SHOWS, session::quit).neverSuggested());
    }

    /** Only the host's session takes the turns that are no person's. */
    @Override
    public boolean awaitsInput() {
        return session.isGuest() || (game().isOver() ? !oneGame : round().isPersonsTurn());
    }

    @Override
    public void takeTurn() {
        if (game().isOver()) {
            session.quit();
        } else if (game().mustPass()) {
            table.sessions().forEach(each -> each.say(session.presenter().key("must_pass")));
            table.play(Move.in(game(), Cell.PASS));
        } else {
            new ComputerTurn(session).start();
        }
    }

    @Override
    public boolean handle(Input input) {
        return game().isOver() && answerAfterResult(session, input, () -> session.enter("new"));
    }

    /** After a result, Enter or yes plays again, and no quits. False for any other input. */
    public static boolean answerAfterResult(Session session, Input input, Runnable again) {
        if (input == Input.Key.ENTER || input.is("core.word.yes")) {
            again.run();
        } else if (input.is("core.word.no")) {
            session.enter("quit");
        } else {
            return false;
        }
        return true;
    }

    /** A pasted list may move for the other player too, which is help, but never for someone at another terminal. */
    @Override
    public void play(List<Cell> cells) {
        Set<Boolean> movers = new HashSet<>();
        List<Move> moves = new ArrayList<>();
        Turn turn = round().turn();
        for (Cell cell : cells) {
            Seats seats = round().seatsAt(turn);
            Mark mark = turn.game().board().toMove();
            if (!session.plays(seats, mark) && (moves.isEmpty() || !seats.isComputer(mark))) {
                session.say(moves.isEmpty() ? "core.refusal.not_your_turn" : "core.refusal.not_your_moves");
                return;
            }
            movers.add(mark == seats.firstPlayer());
            moves.add(Move.in(turn.game(), cell));
            turn = turn.after(moves.get(moves.size() - 1));
        }
        if (movers.size() > 1) {
            session.modes().countHelp();
        }
        moves.forEach(table::play);
    }

    /** For the side to move, unless that is played elsewhere. */
    private void resign() throws CommandException {
        if (game().isOver()) {
            throw new CommandException("core.rule.refusal.game_over");
        }
        Mark toMove = game().board().toMove();
        table.play(Move.End.resignation(session.plays(round().seats(), toMove) ? toMove : toMove.opponent()));
    }

    private void undo(String argument) throws CommandException {
        Game before = game();
        repeatUndo(argument, round()::undo);
        table.tell(listener -> listener.tookBack(before));
    }

    /** Answers {@code undo [N]}: takes that many steps back, or as many as {@code step} can, but at least one. */
    public static void repeatUndo(String argument, BooleanSupplier step) throws CommandException {
        int times = argument.isEmpty() ? 1 : NumberParser.parse(argument).orElse(0);
        int done = 0;
        while (done < times && step.getAsBoolean()) {
            done++;
        }
        if (done == 0) {
            throw new CommandException(times == 0 ? "core.undo.how_many" : "core.refusal.nothing_to_undo");
        }
    }

    /** Goes on to a person's next turn. */
    private void redo() throws CommandException {
        if (!round().redo()) {
            throw new CommandException("core.refusal.nothing_to_redo");
        }
        do {
            table.tell(listener -> listener.redone(round().tree().current().move()));
        } while (!round().isPersonsTurn() && round().redo());
    }

    private void nextRound() {
        table.start(round().next(round().emptyGame(), round().firstSeats().swapped()));
    }
}
