package tictactoe.features.friend;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.Session;
import tictactoe.features.live.screen.PlayModeWrapper;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Cell;

/** The play mode of either side while a game is hosted: it says whose turn it is, or that the host is waiting. */
final class FriendMode extends PlayModeWrapper {
    private final Mode play;
    private final Hosting hosting;

    FriendMode(Session session, Mode play, Hosting hosting) {
        super(session, play);
        this.play = play;
        this.hosting = hosting;
    }

    Mode unwrapped() {
        return play;
    }

    @Override
    public List<Command> commands() {
        List<Command> commands = new ArrayList<>(super.commands());
        if (session.isGuest()) {
            commands.replaceAll(command ->
                    command.name().equals("quit") ? command.handledBy(none -> hosting.quitAsFriend(session)) : command);
        }
        commands.add(Command.of(
                "friend.command.names",
                Effect.SHOWS,
                Argument.EXPECTED,
                name -> hosting.players().rename(session, name)));
        return commands;
    }

    /** The computer, whose seat is on offer, moves no more. */
    @Override
    public boolean awaitsInput() {
        return hosting.isWaiting() || super.awaitsInput();
    }

    @Override
    public boolean takesEscape() {
        return hosting.isWaiting();
    }

    @Override
    public boolean handle(Input input) {
        if (game().isOver() && input.is("core.word.no")) {
            // It may be late for a question that the result has ended, and must not end the hosting.
            session.say("friend.no_question");
            return true;
        }
        if (!hosting.isWaiting()) {
            return super.handle(input);
        }
        boolean givesUp = input == Input.Key.ESCAPE || input.equals(new Input.Line("\033"));
        if (givesUp) {
            hosting.end();
        }
        return givesUp;
    }

    @Override
    public void play(List<Cell> cells) {
        if (hosting.isWaiting()) {
            session.say("friend.not_here");
        } else {
            super.play(cells);
        }
    }

    @Override
    public String prompt() {
        if (hosting.isWaiting()) {
            return session.text("friend.prompt.waiting");
        }
        if (game().isOver()) {
            return super.prompt();
        }
        if (!isOwnTurn()) {
            return session.text("friend.prompt.theirs", opponent());
        }
        String form = session.text(session.presenter().moveForm(session.notation()) + ".prompt");
        return isOpening()
                ? super.prompt()
                : session.text("core.prompt.you", game().board().toMove(), form);
    }

    @Override
    public Screen screen() {
        Screen usual = super.screen();
        if (hosting.isWaiting()) {
            List<Shortcut> footer = new ArrayList<>(new Screens(session).commands("quit"));
            footer.add(0, new Shortcut(Input.Key.ESCAPE, session.text("friend.key.stop")));
            return usual.asking(prompt(), footer);
        }
        Screen screen = usual.asking(prompt(), footer(usual));
        if (game().isOver()) {
            return screen;
        }
        String turn = isOwnTurn() ? session.text("live.turn.you") : session.text("friend.turn.theirs", opponent());
        return (isOpening() ? screen : screen.withPanel(usual.panel().withStatus(turn))).acceptingCells();
    }

    /** What is off gives its place to {@code draw}. */
    private List<Shortcut> footer(Screen usual) {
        List<Shortcut> footer = new ArrayList<>(usual.shortcuts());
        boolean hasRoom = footer.removeIf(shortcut -> shortcut.input() instanceof Input.Line line
                && session.modes()
                        .command(line.text())
                        .filter(command -> SharedGame.isOff(session, command))
                        .isPresent());
        if (hasRoom) {
            footer.addAll(footer.size() - 1, new Screens(session).commands("draw"));
        }
        return footer;
    }

    @Override
    public List<String> notice() {
        return hosting.isWaiting() ? hosting.notice() : List.of();
    }

    /** A link that drops takes no last words, so the friend has the moves on the screen all along. */
    @Override
    public Optional<String> footnote() {
        return session.isGuest() && game().moveNumber() > 0 ? Optional.of(Hosting.moves(session)) : Optional.empty();
    }

    private boolean isOwnTurn() {
        return session.plays(round().seats(), game().board().toMove());
    }

    private boolean isOpening() {
        return Swap2.stage(round().turn()) != Swap2.Stage.SETTLED;
    }

    private String opponent() {
        return hosting.players().opponentOf(session);
    }
}
