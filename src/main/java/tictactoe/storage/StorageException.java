package tictactoe.storage;

import java.util.List;
import tictactoe.text.Language;

/** A file could not be used. The message is put into words late, as the player can change the language. */
public final class StorageException extends Exception {
    private static final String STATE = "state.";

    private final String bundle;
    private final String key;
    private final List<Object> arguments;

    /** An argument that is itself a StorageException stands for its description. */
    public StorageException(String bundle, String key, Object... arguments) {
        super(key + " " + List.of(arguments));
        this.bundle = bundle;
        this.key = key;
        this.arguments = List.of(arguments);
    }

    /** The cause and the way out. */
    public String describe(Language language) {
        Object[] texts = arguments.stream()
                .map(argument -> argument instanceof StorageException cause ? cause.describe(language) : argument)
                .toArray();
        return language.messages(bundle).get(key, texts);
    }

    /** For a fault in the state folder, one line of 80 columns that does not interrupt the game. */
    public String notice(Language language) {
        return key.startsWith(STATE)
                ? language.messages(bundle).get("notice." + key.substring(STATE.length()))
                : describe(language);
    }
}
