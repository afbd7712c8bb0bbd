package tictactoe.match;

import tictactoe.engine.Level;
import tictactoe.gomocup.Program;
import tictactoe.gomocup.ProgramFailure;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** An entrant that is ready to play one game at a time. */
sealed interface Player extends AutoCloseable {
    static Player of(Entrant entrant, Terms terms) throws NoStart, InterruptedException {
        if (entrant instanceof Entrant.OfLevel level) {
            return new Inside(level.level(), terms.seed());
        }
        String command = ((Entrant.OfCommand) entrant).command();
        try {
            return new Outside(Program.start(command, terms.moveTime()));
        } catch (ProgramFailure failure) {
            throw new NoStart(command, failure);
        }
    }

    String name();

    /** Whatever must come before a move, and is no part of its time. */
    default void prepare(Game game) throws ProgramFailure, InterruptedException {}

    Cell move(Game game, int gameNumber) throws ProgramFailure, InterruptedException;

    @Override
    default void close() {}

    record Inside(Level level, long seed) implements Player {
        @Override
        public String name() {
            return level.id();
        }

        @Override
        public Cell move(Game game, int gameNumber) throws InterruptedException {
            Cell cell = level.move(game.board(), seed, gameNumber);
            if (Thread.interrupted()) {
                throw new InterruptedException("The search was cut short");
            }
            return cell;
        }
    }

    record Outside(Program program) implements Player {
        @Override
        public String name() {
            return program.name();
        }

        @Override
        public void prepare(Game game) throws ProgramFailure, InterruptedException {
            program.prepare(game);
        }

        @Override
        public Cell move(Game game, int gameNumber) throws ProgramFailure, InterruptedException {
            return program.move(game);
        }

        @Override
        public void close() {
            program.close();
        }
    }
}
