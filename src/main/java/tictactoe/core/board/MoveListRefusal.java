package tictactoe.core.board;

import java.util.List;
import java.util.Optional;
import tictactoe.core.text.Language;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;

/** Says which move of a list cannot be played, and why. */
public record MoveListRefusal(RulePresenter presenter, Labels labels) {
    public String explain(IllegalMoveException illegal) {
        String problem = text(
                presenter.key(presenter.listProblem(illegal)),
                labels.rules().rows(),
                labels.column(1),
                labels.column(labels.rules().columns()),
                text(Language.key("core.form", labels.notation()) + ".list"));
        return text(
                "core.moves.illegal", illegal.item().number(), illegal.item().text(), problem);
    }

    /** Empty if a player may play the whole list. Unlike a stored one, it may hold no pass and no forbidden move. */
    public Optional<String> of(TypedMoves list, Game start) {
        if (start.isOver()) {
            return Optional.of(text("core.rule.refusal.game_over"));
        }
        Game game = start;
        for (TypedMoves.Item item : list.items()) {
            if (item.isPass()) {
                return Optional.of(text("core.moves.no_pass"));
            }
            Board before = game.board();
            try {
                game = new TypedMoves(List.of(item)).playOn(game);
            } catch (IllegalMoveException illegal) {
                return Optional.of(text("core.moves.none_played", explain(illegal)));
            }
            if (game.board().foul().isPresent()) {
                String kind = presenter.refusalDetail(before, item.cell().orElseThrow(), Illegal.FORBIDDEN, labels);
                return Optional.of(text(presenter.key("moves.makes_forbidden"), item.number(), item.text(), kind));
            }
        }
        return Optional.empty();
    }

    private String text(String key, Object... arguments) {
        return labels.language().text(key, arguments);
    }
}
