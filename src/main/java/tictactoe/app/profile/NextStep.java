package tictactoe.app.profile;

/**
 * What the record suggests that the player does next.
 *
 * @param label a short menu item, in the session's language
 * @param start begins that game or puzzle
 */
public record NextStep(String label, Runnable start) {}
