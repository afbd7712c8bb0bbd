package tictactoe.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tictactoe.core.text.Language;

/** The option that every command takes. */
final class LanguageOption {
    @Option(names = "--lang", paramLabel = "en|zh", scope = ScopeType.INHERIT, order = 90)
    @Nullable
    Language given;

    /** Reads this option alone, ahead of the rest, so that an error in an earlier argument is in its language too. */
    static Optional<Language> in(String... args) {
        LanguageOption option = new LanguageOption();
        CommandLine line = new CommandLine(option).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        line.getCommandSpec().parser().collectErrors(true);
        line.parseArgs(args);
        return Optional.ofNullable(option.given);
    }
}
