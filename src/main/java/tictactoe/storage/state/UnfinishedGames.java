package tictactoe.storage.state;

import java.io.File;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tictactoe.format.sgf.SgfWriter;
import tictactoe.session.Round;
import tictactoe.storage.Loaded;

/**
 * The unfinished games, a save file each, so that no run writes over the game of another. This run has one of them in
 * hand, and changes or deletes it only while it holds what this run last saw there.
 */
public final class UnfinishedGames {
    /** A game with its file, and the bytes that were last seen there. */
    public record Kept(Round round, File file, ByteBuffer bytes) {
        public boolean unaided() {
            return file.getName().endsWith(UNAIDED);
        }
    }

    static final int MOST = 5;
    private static final String UNAIDED = "-unaided" + StateFolder.GAME_SUFFIX;

    private final StateFolder folder;
    private @Nullable Kept inHand;

    public UnfinishedGames(StateFolder folder) {
        this.folder = folder;
    }

    /** Writes a round in place of the game in hand. */
    public void keep(Round round, boolean unaided) throws Trouble {
        StateFiles.create(folder);
        Kept old = untouched();
        File file = old != null && old.unaided() == unaided ? old.file() : newFile(unaided);
        byte[] bytes = Loaded.toBytes(round);
        StateFiles.write(file, bytes);
        inHand = new Kept(round, file, ByteBuffer.wrap(bytes));
        if (old == null) {
            deleteTheOldest(inHand);
        } else if (!old.file().equals(file)) {
            StateFiles.delete(old.file());
        }
    }

    /** Deletes the game in hand. */
    public void forget() throws Trouble {
        Kept old = untouched();
        inHand = null;
        if (old != null) {
            StateFiles.delete(old.file());
        }
    }

    /** Leaves the game in hand where it is, and takes another or none. */
    public void take(@Nullable Kept game) {
        inHand = game;
    }

    /** The games that can be read, the one played last first. If there are only others, the trouble is the first's. */
    public List<Kept> all(Round fallback) throws Trouble {
        return read(newestFirst(), fallback);
    }

    /** As {@link #all}, but going round from the game in hand and without it. */
    public List<Kept> others(Round fallback) throws Trouble {
        List<File> files = newestFirst();
        Kept mine = untouched();
        if (mine != null) {
            Collections.rotate(files, -files.indexOf(mine.file()));
            files.remove(mine.file());
        }
        return read(files, fallback);
    }

    private static List<Kept> read(List<File> files, Round fallback) throws Trouble {
        List<Kept> games = readable(files, fallback);
        return games.isEmpty() && !files.isEmpty() ? List.of(read(files.get(0), fallback)) : games;
    }

    private static List<Kept> readable(List<File> files, Round fallback) {
        List<Kept> games = new ArrayList<>();
        for (File file : files) {
            try {
                games.add(read(file, fallback));
            } catch (Trouble trouble) {
                // It does not stand in the way of the others.
            }
        }
        return games;
    }

    /** Other programs' formats are so loose that a damaged file might pass for one. */
    private static Kept read(File file, Round fallback) throws Trouble {
        byte[] bytes = StateFiles.read(file);
        Optional<Round> round = SgfWriter.mayHaveWritten(bytes) ? Loaded.fromBytes(bytes, fallback) : Optional.empty();
        return new Kept(round.orElseThrow(() -> new Trouble(Trouble.Kind.DAMAGED, file)), file, ByteBuffer.wrap(bytes));
    }

    private @Nullable Kept untouched() {
        try {
            return inHand != null && inHand.bytes().equals(ByteBuffer.wrap(StateFiles.read(inHand.file())))
                    ? inHand
                    : null;
        } catch (Trouble gone) {
            return null;
        }
    }

    private File newFile(boolean unaided) {
        String id = Long.toHexString(new SplittableRandom().nextLong());
        return folder.file(StateFolder.GAME_PREFIX + id + (unaided ? UNAIDED : StateFolder.GAME_SUFFIX));
    }

    /** A file that cannot be read is not counted, and stays. */
    private void deleteTheOldest(Kept newest) throws Trouble {
        if (folder.games().size() > MOST) {
            List<File> files = newestFirst();
            files.remove(newest.file());
            for (Kept game :
                    readable(files, newest.round()).stream().skip(MOST - 1).toList()) {
                StateFiles.delete(game.file());
            }
        }
    }

    /** The times are read once, because another run may change them during the sort. */
    private List<File> newestFirst() {
        List<File> files = folder.games();
        Map<File, Long> times = new HashMap<>();
        files.forEach(file -> times.put(file, file.lastModified()));
        files.sort(Comparator.comparingLong(file -> -times.getOrDefault(file, 0L)));
        return files;
    }
}
