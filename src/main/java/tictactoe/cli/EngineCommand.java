package tictactoe.cli;

import picocli.CommandLine.Command;
import tictactoe.gomocup.Brain;
import tictactoe.text.Language;
import tictactoe.text.LineSource;

/** Plays for a tournament manager. */
@Command(name = "engine")
final class EngineCommand implements Program {
    @Override
    public int run(Streams streams, Language language) {
        new Brain(
                        Main.version(),
                        new LineSource(streams.in())::next,
                        answer -> streams.out().print(answer + "\r\n"))
                .run();
        return 0;
    }
}
