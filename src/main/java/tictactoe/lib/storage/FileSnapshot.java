package tictactoe.lib.storage;

import java.util.List;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.text.CommandException;

/**
 * A save file as this run read or wrote it. It tells whether the file, or the round that it was taken of, has changed.
 *
 * @param isLossy whether the file holds something that its round does not
 */
public record FileSnapshot(long checksum, long version, long erasures, List<String> names, boolean isLossy) {
    public static FileSnapshot of(long checksum, Round round, boolean isLossy) {
        return new FileSnapshot(checksum, round.version(), round.tree().erasures(), names(round), isLossy);
    }

    /** For a round whose changes so far are not worth a write. What the file holds stays known. */
    public FileSnapshot currentFor(Round round) {
        return new FileSnapshot(checksum, round.version(), erasures, names, isLossy);
    }

    public boolean isCurrent(Round round) {
        return version == round.version();
    }

    public boolean matchesFile(String name) throws CommandException {
        return checksum == FileAccess.checksum(name);
    }

    /** Whether the round that this was taken of surely still has all that it had. */
    public boolean isPartOf(Round round) {
        return erasures == round.tree().erasures() && namesAreIn(round);
    }

    boolean namesAreIn(Round round) {
        return names(round).containsAll(names);
    }

    private static List<String> names(Round round) {
        return round.lineup().seats().players().stream()
                .map(Seats.Seat::name)
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
