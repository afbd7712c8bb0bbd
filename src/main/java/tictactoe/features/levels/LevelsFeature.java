package tictactoe.features.levels;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Words;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;

/** {@code --level} and {@code level}. */
public final class LevelsFeature implements Feature {
    @Option(names = "--level", paramLabel = "L", converter = Levels.Converter.class, order = 20)
    @Nullable
    Level level;

    @Override
    public String name() {
        return "levels";
    }

    @Override
    public void register(CommandLine line, Launch launch) {
        line.addMixin(name(), this);
    }

    @Override
    public Round configure(Round first, Launch launch) {
        first.setComputer(new LevelPlayer(requireNonNullElse(level, LevelPlayer.levelOf(first))));
        return first;
    }

    /** A level's name needs no command in front of it. A number alone is half a move. */
    @Override
    public void install(Session session) {
        session.add(List.of(Command.of(
                        "levels.command.level", Effect.SEATS, Argument.EXPECTED, typed -> choose(session, typed))
                .completedBy(start -> Words.complete(
                        start,
                        session.language(),
                        language -> Stream.of(Level.values()).map(each -> Levels.word(each, language))))
                .impliedBy(input -> input instanceof Input.Line line
                        && Levels.named(line.text()).isPresent())));
    }

    private static void choose(Session session, String typed) throws CommandException {
        String current = Levels.word(LevelPlayer.levelOf(session.table().round()), session.language());
        Level level = Levels.parse(typed).orElseThrow(() -> new CommandException("levels.which", current));
        session.table().setComputer(new LevelPlayer(level));
        session.say("levels.set", Levels.word(level, session.language()));
    }
}
