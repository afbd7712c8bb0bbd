package tictactoe.rules;

/** Whoever completes a line of their own loses. */
public record Misere() implements Rule {
    @Override
    public String id() {
        return "misere";
    }

    @Override
    public Mark winner(Mark hasLine) {
        return hasLine.opponent();
    }
}
