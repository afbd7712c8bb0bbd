package tictactoe.features.twists;

import tictactoe.core.board.RulePresenter;
import tictactoe.features.coach.TwistReason;
import tictactoe.features.live.frame.RulePainter;
import tictactoe.rules.Rule;

/** What the twists share: their cells go by row and column, and they may paint the live board and give reasons. */
abstract class TwistPresenter extends RulePresenter implements RulePainter, TwistReason.Source {
    TwistPresenter(Rule rule) {
        super(rule, "twists." + rule.id());
    }

    @Override
    public boolean takesAnyNotation() {
        return false;
    }
}
