package tictactoe.storage;

import java.util.List;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.game.Swap2;

/**
 * A save file as this run read or wrote it. It tells whether the file, or the round that it was taken of, has changed.
 *
 * @param holdsMore whether the file holds something that its round does not
 */
public record FileSnapshot(
        long checksum, long version, long erasures, List<String> names, List<Swap2.Choice> choices, boolean holdsMore) {
    public static FileSnapshot of(long checksum, Round round, boolean holdsMore) {
        return new FileSnapshot(
                checksum,
                round.version(),
                round.tree().erasures(),
                names(round),
                round.swap2().choices(),
                holdsMore);
    }

    /** For a round whose changes so far are not worth a write. What the file holds stays known. */
    public FileSnapshot currentFor(Round round) {
        return new FileSnapshot(checksum, round.version(), erasures, names, choices, holdsMore);
    }

    public boolean isCurrent(Round round) {
        return version == round.version();
    }

    public boolean matchesFile(String name) throws StorageException {
        return checksum == FileAccess.checksum(name);
    }

    /** Whether the round that this was taken of surely still has all that it had. */
    public boolean isPartOf(Round round) {
        return erasures == round.tree().erasures() && namesAreIn(round) && choicesAreIn(round);
    }

    boolean namesAreIn(Round round) {
        return names(round).containsAll(names);
    }

    boolean choicesAreIn(Round round) {
        List<Swap2.Choice> now = round.swap2().choices();
        return now.size() >= choices.size() && now.subList(0, choices.size()).equals(choices);
    }

    private static List<String> names(Round round) {
        return round.lineup().seats().players().stream()
                .map(Seats.Seat::name)
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
