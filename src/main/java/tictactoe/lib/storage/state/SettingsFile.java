package tictactoe.lib.storage.state;

import static java.lang.Integer.parseInt;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.core.game.Seats;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.core.text.Output;
import tictactoe.core.text.TypedText;
import tictactoe.rules.Rules;

/** The {@link Settings} on disk. A line that is not understood refuses the file, as a rewrite would drop it. */
public final class SettingsFile {
    private static final int VERSION = 1;
    private static final String TITLE = "tictactoe settings ";
    private static final String END = "end";
    private static final Pattern HEADER = line(TITLE + "([1-9]\\d{0,8})");
    private static final Pattern LANGUAGE = line("language (\\w+)");
    private static final Pattern NAME = line("name (.+)");
    private static final Pattern GAME =
            line("game (\\d+)x(\\d+) win (\\d+) ([\\w-]+) opening (off|swap2) players ([12]) level (10|[1-9])");

    private final StateFolder folder;
    private final File file;

    public SettingsFile(StateFolder folder) {
        this.folder = folder;
        this.file = folder.file("settings.txt");
    }

    private static Pattern line(String form) {
        return Pattern.compile(form.replace(" ", "\\h+"), Pattern.CASE_INSENSITIVE);
    }

    /** A missing file has no settings. */
    public Settings read() throws CommandException {
        if (!file.exists()) {
            return Settings.NONE;
        }
        try {
            // Unlike a String, a decoder refuses another encoding, in which a name would be misread.
            return parse(UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(StateFolder.read(file)))
                    .toString()
                    .lines()
                    .map(TypedText::strip)
                    .filter(line -> !line.isEmpty())
                    .toList());
        } catch (CharacterCodingException | IllegalArgumentException noSuchLanguageOrBoard) {
            throw damaged();
        }
    }

    /** Reads the file again first, to keep what another run has written. One that cannot be read is left as it is. */
    public void update(UnaryOperator<Settings> change) throws CommandException {
        Settings old = read();
        Settings changed = change.apply(old);
        if (!changed.equals(old)) {
            folder.create();
            StateFolder.write(file, format(changed).getBytes(UTF_8));
        }
    }

    private Settings parse(List<String> lines) throws CommandException {
        Matcher header = HEADER.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (header.matches() && parseInt(header.group(1)) > VERSION) {
            throw StateFolder.failure("newer", file);
        }
        if (!header.matches() || !lines.get(lines.size() - 1).equalsIgnoreCase(END)) {
            throw damaged();
        }
        Settings settings = Settings.NONE;
        List<String> names = new ArrayList<>();
        for (String line : lines.subList(1, lines.size() - 1)) {
            Matcher match = LANGUAGE.matcher(line);
            if (match.matches()) {
                settings = settings.withLanguage(Language.valueOf(match.group(1).toUpperCase(Locale.ROOT)));
            } else if (match.usePattern(NAME).matches()) {
                names.add(Output.sanitize(match.group(1)));
            } else if (match.usePattern(GAME).matches()) {
                settings = settings.withLastGame(game(match));
            } else {
                throw damaged();
            }
        }
        if (!names.isEmpty() && !Seats.areNames(names)) {
            throw damaged();
        }
        return settings.withNames(names);
    }

    private static GameSetup game(Matcher line) {
        Rules rules = new Rules(parseInt(line.group(1)), parseInt(line.group(2)), parseInt(line.group(3)));
        return new GameSetup(
                new BoardKind(rules, line.group(4).toLowerCase(Locale.ROOT)),
                line.group(5).equalsIgnoreCase("swap2"),
                parseInt(line.group(6)),
                parseInt(line.group(7)));
    }

    private static String format(Settings settings) {
        StringJoiner lines = new StringJoiner("\n", TITLE + VERSION + "\n", "\n");
        settings.language()
                .ifPresent(language -> lines.add("language " + language.name().toLowerCase(Locale.ROOT)));
        settings.names().forEach(name -> lines.add("name " + name));
        settings.lastGame()
                .ifPresent(game -> lines.add("game %s opening %s players %s level %s"
                        .formatted(
                                RecordLine.name(game.board()),
                                game.swap2() ? "swap2" : "off",
                                game.people(),
                                game.level())));
        return lines.add(END).toString();
    }

    private CommandException damaged() {
        return StateFolder.failure("damaged", file);
    }
}
