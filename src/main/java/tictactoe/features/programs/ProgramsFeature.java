package tictactoe.features.programs;

import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tictactoe.core.Converters;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.UsageException;
import tictactoe.core.game.Player;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.lib.gomocup.ProgramPlayer;
import tictactoe.lib.players.Bot;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.players.PlayerException;
import tictactoe.rules.Game;

/** {@code --opponent}, whose program keeps the computer's seat until a level is chosen, and the subcommand {@code engine}. */
public final class ProgramsFeature implements Feature {
    @Option(names = "--opponent", paramLabel = "COMMAND", converter = Converters.NotEmpty.class, order = 70)
    @Nullable
    String command;

    @Option(names = "--move-time", paramLabel = "MS", converter = Converters.Counting.class, order = 71)
    int moveMillis = 1_000;

    @Override
    public String name() {
        return "programs";
    }

    @Override
    public void register(CommandLine line, Launch launch) {
        line.addMixin(name(), this);
    }

    @Override
    public void addSubcommands(CommandLine line, Launch launch) {
        line.addSubcommand(new EngineCommand(launch));
    }

    @Override
    public Round configure(Round first, Launch launch) throws UsageException {
        if (command != null) {
            requireCanPlay(first.game());
        }
        return first;
    }

    /** The protocol has no twists, so a program is refused before it is started. */
    public static void requireCanPlay(Game game) throws UsageException {
        if (game.rule().isTwist()) {
            throw new UsageException("programs.usage.twist", game.rule().id());
        }
    }

    @Override
    public void install(Session session) {
        if (command == null) {
            return;
        }
        try {
            Seating seating = new Seating(session, ProgramPlayer.start(command, Duration.ofMillis(moveMillis)));
            seating.roundStarting(session.table().round());
            session.listen(seating);
        } catch (PlayerException failure) {
            String cause = ProgramSeat.failed(command, failure).describe(session.language());
            session.listen(new Listener() {
                @Override
                public void joined() {
                    session.print(cause);
                }
            });
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Seats the program in each round, and ends it once it has lost its seat. */
    private static final class Seating implements Listener {
        private final Session session;
        private final Bot program;
        private boolean ended;

        Seating(Session session, Bot program) {
            this.session = session;
            this.program = program;
        }

        @Override
        public void roundStarting(Round next) {
            Player level = new LevelPlayer(LevelPlayer.levelOf(next));
            if (!ended && next.game().rule().isTwist()) {
                session.print(ProgramSeat.failed(program.name(), new CommandException("programs.no_twists"))
                        .describe(session.language()));
                end();
            }
            next.setComputer(ended ? level : new ProgramSeat(program, level, session));
        }

        @Override
        public void playersChanged() {
            if (!(session.table().round().computer() instanceof ProgramSeat)) {
                end();
            }
        }

        @Override
        public void exiting(Consumer<String> out) {
            end();
        }

        private void end() {
            if (!ended) {
                program.close();
            }
            ended = true;
        }
    }
}
