package tictactoe.storage.state;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Where the game keeps its own files. Every start in a terminal looks here, so this class needs no other. */
public record StateFolder(File place) {
    static final String GAME_PREFIX = "game-";
    static final String GAME_SUFFIX = ".sgf";

    public static StateFolder ofThisUser() {
        return of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static StateFolder of(Map<String, String> environment, String system, String accountHome) {
        File home = named(environment, "HOME", new File(accountHome));
        File usual;
        if (system.startsWith("Windows")) {
            usual = named(environment, "LOCALAPPDATA", new File(accountHome, "AppData/Local"));
        } else {
            usual = new File(home, system.startsWith("Mac") ? "Library/Application Support" : ".local/state");
        }
        return new StateFolder(new File(named(environment, "XDG_STATE_HOME", usual), "tictactoe"));
    }

    /** The XDG specification has an empty or a relative path ignored. */
    private static File named(Map<String, String> environment, String variable, File otherwise) {
        File named = new File(environment.getOrDefault(variable, ""));
        return named.isAbsolute() ? named : otherwise;
    }

    public boolean holdsAGame() {
        return !games().isEmpty();
    }

    List<File> games() {
        List<File> games = new ArrayList<>();
        String[] names = place.list();
        for (String name : names == null ? new String[0] : names) {
            if (name.startsWith(GAME_PREFIX) && name.endsWith(GAME_SUFFIX)) {
                games.add(file(name));
            }
        }
        return games;
    }

    File file(String name) {
        return new File(place, name);
    }
}
