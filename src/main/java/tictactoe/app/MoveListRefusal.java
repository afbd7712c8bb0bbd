package tictactoe.app;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tictactoe.format.IllegalMoveException;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rules;
import tictactoe.text.Messages;

/** Says which move of a list cannot be played, and why. */
public record MoveListRefusal(Messages messages, Notation notation) {
    public String explain(IllegalMoveException illegal, Rules rules) {
        boolean columnZero = illegal.item().text().equals("0");
        String key = illegal.reason()
                .map(reason -> reason == Illegal.OFF_BOARD && columnZero ? "column_zero" : reason.name())
                .orElse("unreadable");
        String problem = messages.get(
                "moves." + key.toLowerCase(Locale.ROOT),
                rules.rows(),
                notation.columnLabel(1),
                notation.columnLabel(rules.columns()),
                messages.about("moves.example", notation));
        return messages.get(
                "moves.illegal", illegal.item().number(), illegal.item().text(), problem);
    }

    /** Empty if a player may play the whole list. Unlike a file's, it may hold no pass and no forbidden move. */
    Optional<String> of(MoveText list, Game start) {
        if (start.isOver()) {
            return Optional.of(messages.get("refusal.game_over"));
        }
        Game game = start;
        for (MoveText.Item item : list.items()) {
            if (item.isPass()) {
                return Optional.of(messages.get("moves.no_pass"));
            }
            try {
                game = new MoveText(List.of(item)).playOn(game);
            } catch (IllegalMoveException illegal) {
                return Optional.of(messages.get("moves.none_played", explain(illegal, start.rules())));
            }
            if (game.board().foul().isPresent()) {
                String kind = messages.about("forbidden", game.board().foul().get());
                return Optional.of(messages.get("moves.makes_forbidden", item.number(), item.text(), kind));
            }
        }
        return Optional.empty();
    }
}
