package tictactoe.app.play;

import java.util.Optional;
import tictactoe.app.Session;
import tictactoe.engine.Level;
import tictactoe.game.Credit;
import tictactoe.game.LevelPlayer;
import tictactoe.game.Player;
import tictactoe.game.PlayerException;
import tictactoe.game.Round;
import tictactoe.rules.Cell;
import tictactoe.rules.Forbidden;
import tictactoe.text.Messages;

/** Asks the level, or the program in its place, for a move. When one cannot give it, a plainer one takes over. */
public record ComputerTurn(Session session) {
    public interface Question<T> {
        Optional<T> ask(Player player) throws PlayerException, InterruptedException;
    }

    Optional<Cell> move() {
        return ask(this::legalMove);
    }

    /** Empty if another player now has the turn. */
    public <T> Optional<T> ask(Question<T> question) {
        Round round = session.round();
        if (round.seats().people() == 0) {
            session.view().pause();
        }
        session.program().ifPresent(program -> round.limitCredit(Credit.SCORE_ONLY));
        Player player = session.program().orElse(new LevelPlayer(round.level()));
        try {
            return session.view().await(progress -> answer(player, question));
        } catch (OutOfMemoryError e) {
            changeTo(round.level().compareTo(Level.MEDIUM) > 0 ? Level.MEDIUM : Level.RANDOM);
            session.say(messages().get("out_of_memory"));
            return Optional.empty();
        }
    }

    private Optional<Cell> legalMove(Player player) throws PlayerException, InterruptedException {
        Round round = session.round();
        Cell cell = player.move(round.game(), round.seed(), round.number());
        Optional<Forbidden> foul = round.game().board().forbidden(cell);
        if (foul.isEmpty()) {
            return Optional.of(cell);
        }
        String kind = messages().about("forbidden", foul.get());
        dismiss(player, messages().get("opponent.forbidden", session.labels().cell(cell), kind));
        return Optional.empty();
    }

    private <T> Optional<T> answer(Player player, Question<T> question) {
        try {
            return question.ask(player);
        } catch (PlayerException e) {
            dismiss(player, e.describe(session.language()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }

    private void dismiss(Player program, String cause) {
        changeTo(session.round().level());
        session.say(messages().get("opponent.failed", program.name(), cause));
    }

    private void changeTo(Level level) {
        new SetupCommands(session).setLevel(level);
    }

    private Messages messages() {
        return session.messages("game");
    }
}
