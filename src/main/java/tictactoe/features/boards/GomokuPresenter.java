package tictactoe.features.boards;

import tictactoe.core.board.Labels;
import tictactoe.core.board.Notation;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.game.Result;
import tictactoe.core.text.Language;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Variant;

/** Standard gomoku and renju: cells like h8, and the words for forbidden moves and passes. */
final class GomokuPresenter extends RulePresenter {
    GomokuPresenter(Variant variant) {
        super(variant, "boards." + variant.id());
    }

    @Override
    public Notation usualNotation() {
        return Notation.LETTERS;
    }

    @Override
    protected String refusalDetail(Board board, Cell cell, Illegal why, Labels labels) {
        return why == Illegal.FORBIDDEN
                ? labels.language()
                        .about("boards.forbidden", board.forbidden(cell).orElseThrow())
                : super.refusalDetail(board, cell, why, labels);
    }

    @Override
    public String result(Game game, Result.Reason reason, Language language) {
        if (reason == Result.Reason.FORBIDDEN_MOVE) {
            String kind = language.about("boards.forbidden", game.board().foul().orElseThrow());
            return language.text(
                    key("result.forbidden_move"), game.outcome().winner().orElseThrow(), kind);
        }
        // With no pass before it, it is the draw of a record that stops where X must pass.
        return reason == Result.Reason.PASSES && !game.previous().orElseThrow().canDrawByPassing()
                ? language.text(key("result.stuck"))
                : super.result(game, reason, language);
    }
}
