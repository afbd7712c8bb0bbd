package tictactoe.features.saves;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tictactoe.core.Converters;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.features.boards.BoardsFeature;
import tictactoe.lib.storage.LoadedGame;
import tictactoe.lib.storage.SaveFiles;

/** {@code --load}, {@code --game}, {@code --save}, and the commands {@code save} and {@code load}. */
public final class SavesFeature implements Feature {
    @Option(names = "--save", paramLabel = "FILE", converter = Converters.NotEmpty.class, order = 65)
    @Nullable
    String saveName;

    private final BoardsFeature boards;
    private final LoadOption load;
    private final SaveFiles files = new SaveFiles();
    private Optional<LoadedGame> loaded = Optional.empty();
    private List<String> overruled = List.of();
    private List<String> keptIn = List.of();
    private @Nullable FileCommands commands;

    public SavesFeature(BoardsFeature boards) {
        this.boards = boards;
        this.load = new LoadOption(boards.options());
    }

    @Override
    public String name() {
        return "saves";
    }

    @Override
    public void register(CommandLine line, Launch launch) {
        line.addMixin("load", load).addMixin(name(), this);
        overruled = launch.overruled();
    }

    @Override
    public Optional<Round> load(Launch launch) throws CommandException {
        loaded = load.read(launch.seed().orFromClock(), launch.presenters().rules());
        return loaded.map(LoadedGame::round);
    }

    /** What the options before this feature have changed is no reason to rewrite the file. */
    @Override
    public Round configure(Round first, Launch launch) {
        loaded.ifPresent(files::adopt);
        return first;
    }

    @Override
    public void check(Round first) throws CommandException {
        keptIn = saveName == null ? List.of() : files.startAutosave(saveName, first);
    }

    @Override
    public void install(Session session) {
        Optional<SaveOption> following =
                Optional.ofNullable(saveName).map(name -> new SaveOption(session, files, name));
        FileCommands own = new FileCommands(session, files, boards, following);
        commands = own;
        session.add(own.commands());
        session.modes().offerAfterResult("saves.command.save");
        following.ifPresent(session::listen);
        session.listen(new Listener() {
            @Override
            public void joined() {
                loaded.ifPresent(own::sayNotes);
                overruled.forEach(option -> session.say("saves.unused", option));
                following.ifPresent(option -> option.sayKeptIn(keptIn));
            }
        });
    }

    /** Those of the host's session, once this is installed. */
    public FileCommands commands() {
        return requireNonNull(commands);
    }
}
