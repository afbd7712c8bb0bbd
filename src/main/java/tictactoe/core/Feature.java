package tictactoe.core;

import java.util.Optional;
import picocli.CommandLine;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;

/**
 * An optional part of the game. The core calls these methods in the order in which they stand here, and on the features
 * in the order of their list. A feature overrides those that it needs.
 */
public interface Feature {
    /** The name of its message bundle, with which all of its keys start. */
    String name();

    /** The language of a run that names none, in place of the locale's. */
    default Optional<Language> language(Environment environment) {
        return Optional.empty();
    }

    /** Adds its options to the command line, and its rules to the launch. */
    default void register(CommandLine line, Launch launch) {}

    /** Not called for arguments that just start a game, which so starts sooner. */
    default void addSubcommands(CommandLine line, Launch launch) {}

    /** A stored round that its options ask for, in place of a new one. */
    default Optional<Round> load(Launch launch) throws CommandException {
        return Optional.empty();
    }

    /** The first round as its options want it. */
    default Round configure(Round first, Launch launch) throws CommandException {
        return first;
    }

    /** The last chance to refuse the first round, which now has its given moves, before the terminal is opened. */
    default void check(Round first) throws CommandException {}

    /** Adds its commands and listeners to a terminal's session. */
    default void install(Session session) {}

    /** Whether it is installed for a guest too, who must reach nothing of the host's. */
    default boolean servesGuests() {
        return false;
    }
}
