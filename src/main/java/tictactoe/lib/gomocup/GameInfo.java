package tictactoe.lib.gomocup;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * What the manager has said about the game to be played. A manager reads no answer to {@code INFO}, so a value that is
 * not supported is refused only when a move is asked for.
 */
final class GameInfo {
    /** The protocol's "continuous game", which Yixin-Board uses for renju. */
    private static final int YIXIN_RENJU = 2;

    private long rule;
    private OptionalLong winLength = OptionalLong.empty();
    private boolean yixinBoard;
    private boolean wantsDetail;

    void inform(String key, long value) {
        switch (key) {
            case "RULE" -> rule = value;
            case "WIN_LENGTH" -> winLength = value == 0 ? OptionalLong.empty() : OptionalLong.of(value);
            case "SHOW_DETAIL" -> wantsDetail = value > 0;
            default -> {}
        }
    }

    void noteYixinBoard() {
        yixinBoard = true;
    }

    boolean wantsDetail() {
        return wantsDetail;
    }

    Rules rules(Rules size) throws ProtocolException {
        long length = winLength.orElse(size.winLength());
        if (length < Rules.MIN_WIN_LENGTH || length > size.longerSide()) {
            throw new ProtocolException("win_length " + length + " is not supported: on this board it must be "
                    + Rules.MIN_WIN_LENGTH + " to " + size.longerSide());
        }
        return new Rules(size.rows(), size.columns(), (int) length);
    }

    Variant variant(Rules rules) throws ProtocolException {
        Variant variant = knownVariant()
                .orElseThrow(() -> new ProtocolException("rule " + rule
                        + " is not supported: only 0 (freestyle), 1 (exactly five) and 4 (renju) are,"
                        + " not continuous games or caro"));
        if (!variant.fits(rules)) {
            throw new ProtocolException("rule " + rule + " (" + variant.id() + ") needs five in a row");
        }
        return variant;
    }

    /** A guess at {@code START}, as most managers tell the rule afterwards. */
    Variant likelyVariant(Rules size) {
        return knownVariant().filter(variant -> variant.fits(size)).orElse(Variant.FREESTYLE);
    }

    private Optional<Variant> knownVariant() {
        long code = yixinBoard && rule == YIXIN_RENJU ? Protocol.ruleCode(Variant.RENJU) : rule;
        return Stream.of(Variant.values())
                .filter(variant -> Protocol.ruleCode(variant) == code)
                .findFirst();
    }
}
