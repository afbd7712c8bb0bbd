package tictactoe.core.text;

import java.util.List;

/** Why a command could not be carried out. It is put into words late, as the player can change the language. */
public class CommandException extends Exception {
    private final String key;
    private final List<Object> arguments;

    /** An argument that is itself a CommandException stands for its description. */
    public CommandException(String key, Object... arguments) {
        super(key + " " + List.of(arguments));
        this.key = key;
        this.arguments = List.of(arguments);
    }

    public String key() {
        return key;
    }

    /** The cause and the way out, safe to print. */
    public String describe(Language language) {
        Object[] texts = arguments.stream()
                .map(argument -> argument instanceof CommandException cause ? cause.describe(language) : argument)
                .toArray();
        return language.text(key, texts);
    }
}
