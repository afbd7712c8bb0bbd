package tictactoe.app.opening;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.app.Mode;
import tictactoe.app.Screens;
import tictactoe.app.Session;
import tictactoe.app.play.ComputerTurn;
import tictactoe.app.play.PlayMode;
import tictactoe.engine.Level;
import tictactoe.game.Credit;
import tictactoe.game.Player;
import tictactoe.game.PlayerException;
import tictactoe.game.Round;
import tictactoe.game.Swap2.Choice;
import tictactoe.game.Swap2.Stage;
import tictactoe.rules.Cell;
import tictactoe.ui.Input;
import tictactoe.ui.Screen;
import tictactoe.ui.Shortcut;

/** The turns of a swap2 opening, in which a player places several stones, or chooses a side. */
record Swap2Mode(Session session, PlayMode below) implements Mode {
    @Override
    public Round round() {
        return below.round();
    }

    @Override
    public Screen screen() {
        Screen usual = below.screen();
        Screen screen = usual.withPanel(usual.panel().withStatus(text().status()));
        if (round().computerToMove()) {
            return screen;
        }
        String[] choices = text().stage().choices().stream().map(Choice::id).toArray(String[]::new);
        List<Shortcut> footer = new ArrayList<>(new Screens(session).commands(choices));
        footer.addAll(usual.shortcuts());
        return screen.asking(text().prompt(), footer).acceptingCells();
    }

    @Override
    public boolean takeTurn() {
        if (!round().computerToMove()) {
            return false;
        }
        new ComputerTurn(session).ask(player -> Optional.of(answer(player))).ifPresent(stones -> {
            Choice.of(text().stage(), stones).ifPresent(round()::choose);
            placeOwn(stones);
        });
        return true;
    }

    /** The protocol has no question for a turn that somebody else has begun, so a level finishes that. */
    private List<Cell> answer(Player player) throws PlayerException, InterruptedException {
        boolean isBegun = game().moveNumber() > 0 && text().stage().choices().isEmpty();
        return isBegun
                ? round().level().balancingStones(game().board(), round().seed(), round().number())
                : player.swap2(game(), round().seed(), round().number());
    }

    /** The usual hint, the best move for the mark in turn, would only hand the other player the better side. */
    @Override
    public boolean handle(Input input) {
        boolean asksForHint = input instanceof Input.Line line
                && session.command(line.text())
                        .filter(command -> command.name().equals("hint"))
                        .isPresent();
        if (asksForHint) {
            round().limitCredit(Credit.AIDED);
            session.view().awaitOrCancel(progress -> advice()).map(text()::hint).ifPresent(session::say);
        }
        return asksForHint || below.handle(input);
    }

    private List<Cell> advice() {
        return text().stage().choices().isEmpty()
                ? Level.HARD.balancingStones(game().board(), round().seed(), round().number())
                : Level.HARD.swap2(game().board(), round().seed(), round().number());
    }

    @Override
    public void play(List<Cell> cells) {
        Stage stage = text().stage();
        if (stage.choices().isEmpty() && game().moveNumber() + cells.size() <= (stage == Stage.TWO_MORE ? 5 : 3)) {
            placeOwn(cells);
        } else {
            below.play(cells);
        }
    }

    /** One at a time, as a longer list would count as moving for the other player too. */
    private void placeOwn(List<Cell> stones) {
        stones.forEach(stone -> below.play(List.of(stone)));
    }

    private Swap2Text text() {
        return new Swap2Text(session);
    }
}
