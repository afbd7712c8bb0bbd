package tictactoe.console.input;

import java.util.List;
import java.util.Optional;
import tictactoe.format.IllegalMove;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.text.Messages;

/** Reads a list of letter moves, such as {@code h8 i9 j7}. Either all of them can be played, or none is. */
public record PastedMoves(Messages messages, Notation notation) {
    /** Empty if the line does not begin like such a list. */
    Optional<Request> read(String line, Game game) {
        MoveText list = MoveText.read(line, game.rules(), notation);
        if (list.cells().size() < 2 || !list.lettered() || !list.items().get(0).isReadable()) {
            return Optional.empty();
        }
        return Optional.of(
                objection(list, game).<Request>map(Request.Unclear::new).orElse(new Request.Move(list.cells(), true)));
    }

    /** Which move of a list cannot be played, and why. */
    public String explain(IllegalMove illegal, Rules rules) {
        String problem = messages.about(
                "moves",
                illegal.problem(),
                rules.rows(),
                notation.columnLabel(1),
                notation.columnLabel(rules.columns()),
                messages.about("moves.example", notation));
        return messages.get(
                "moves.illegal", illegal.item().number(), illegal.item().text(), problem);
    }

    private Optional<String> objection(MoveText list, Game start) {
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
            } catch (IllegalMove illegal) {
                String cause = explain(illegal, start.rules());
                return Optional.of(messages.get("moves.none_played", cause));
            }
            if (game.board().foul().isPresent()) {
                String kind = messages.about("forbidden", game.board().foul().get());
                return Optional.of(messages.get("moves.forbidden", item.number(), item.text(), kind));
            }
        }
        return Optional.empty();
    }
}
