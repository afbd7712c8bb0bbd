package tictactoe.lib.format.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * A round, and what else was seen in its file.
 *
 * @param eligibility what the file says that the round counts for; only a kept game says so
 * @param games how many games the file holds
 * @param isLossy whether the file is never to be replaced: a save would drop something, such as other games, or
 *     it is another program's and has dates or marks
 * @param foreign whether another program wrote the file
 */
public record ParsedGame(
        Round round, Optional<Eligibility> eligibility, List<Note> notes, int games, boolean isLossy, boolean foreign) {
    /** From a format that we do not write. */
    public static ParsedGame foreign(GameTree tree, LoadOptions options, List<Note> notes, boolean gomokuNotation) {
        Round round = new Round(tree, options.seed(), 1, new LevelPlayer(options.level()), Seats.of(2, Mark.X));
        round.setLetterNotation(gomokuNotation);
        return new ParsedGame(round, Optional.empty(), notes, 1, true, true);
    }

    /** The same round, as one game of a file that holds more than it. */
    public ParsedGame asOneOf(int game, int total) {
        List<Note> all = new ArrayList<>(notes);
        if (total > 1) {
            all.add(0, Note.of(Note.Kind.ONE_OF_MANY, game, total));
        }
        return new ParsedGame(round, eligibility, all, total, true, foreign);
    }

    /** A result that the file records and the board does not show, such as a loss on time. */
    public Optional<Outcome> recordedOutcome() {
        for (Note note : notes) {
            if (note.kind() == Note.Kind.RESULT_WIN) {
                return Optional.of(Outcome.winFor((Mark) note.details().get(1)));
            } else if (note.kind() == Note.Kind.RESULT_DRAW) {
                return Optional.of(Outcome.DRAW);
            }
        }
        return Optional.empty();
    }
}
