package tictactoe.core.loop;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.Levenshtein;
import tictactoe.core.board.CellReading;
import tictactoe.core.board.MoveListRefusal;
import tictactoe.core.board.TypedMoves;
import tictactoe.core.text.Language;
import tictactoe.core.text.LineSource;
import tictactoe.core.text.TypedText;
import tictactoe.core.text.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** Hands input to the mode on top, or reads it as a move or a command. Any other line gets one answer. */
record Interpreter(Session session) {
    void execute(Input input) {
        if (input instanceof Input.Line line && LineSource.isTooLong(line.text())) {
            session.say("core.input.too_long", LineSource.MAX_LENGTH);
        } else if (session.mode().handle(input)) {
            return;
        } else if (input instanceof Input.Line line) {
            execute(TypedText.strip(line.text()));
        } else {
            runImplied(input, "");
        }
    }

    /** Cells come before commands: on a wide board "q 2" is column 17, and must not end the game. */
    private void execute(String line) {
        CellReading reading = session.notation().read(line, session.game().rules());
        Optional<TypedMoves> ownForm =
                session.presenter().readOwnForm(line, session.game().board());
        if (ownForm.isPresent()) {
            play(ownForm.get());
        } else if (reading instanceof CellReading.Found found) {
            play(found.cell());
            session.tell(listener -> listener.cellTyped(found));
        } else if (!line.isEmpty() && !runImplied(new Input.Line(line), line) && !runCommand(line) && !playList(line)) {
            session.print(explain(line, (CellReading.Problem) reading));
        }
    }

    private void play(Cell cell) {
        Game game = session.game();
        game.whyIllegal(cell)
                .map(why -> session.presenter().refusal(game.board(), cell, why, session.labels()))
                .ifPresentOrElse(session::print, () -> session.mode().play(List.of(cell)));
    }

    /** False if the line does not begin like a list of letter moves. Either all of them are played, or none is. */
    private boolean playList(String line) {
        TypedMoves list = session.presenter().readList(line, session.game().board(), session.notation());
        // A rule may read a single letter as a move.
        if (list.cells().size() < (line.length() == 1 ? 1 : 2)
                || !list.lettered()
                || !list.items().get(0).isReadable()) {
            return false;
        }
        play(list);
        return true;
    }

    private void play(TypedMoves list) {
        if (list.items().size() == 1 && list.cells().size() == 1) {
            play(list.cells().get(0));
            return;
        }
        new MoveListRefusal(session.presenter(), session.labels())
                .of(list, session.game())
                .ifPresentOrElse(session::print, () -> session.mode().play(list.cells()));
    }

    /** False if the input stands for no command. */
    private boolean runImplied(Input input, String argument) {
        Optional<Command> command =
                commands().filter(each -> each.implied().test(input)).findFirst();
        command.ifPresent(found -> run(found, argument));
        return command.isPresent();
    }

    /** False if the line starts with no command. */
    private boolean runCommand(String line) {
        int end = wordEnd(line);
        String word = TypedText.normalize(line.substring(0, end));
        String argument = TypedText.strip(line.substring(end));
        Optional<Command> command = session.modes().command(word);
        if (command.isPresent() && command.get().argument() == Command.Argument.NONE && !argument.isEmpty()) {
            session.say("core.input.no_argument", word);
        } else {
            command.ifPresent(found -> run(found, argument));
        }
        return command.isPresent();
    }

    private void run(Command command, String argument) {
        boolean ownedByAMode = session.modes().returnToOwnerOf(command);
        session.tell(listener -> listener.commandRun(command));
        if (command.effect() == Command.Effect.CHANGES_GAME
                && !ownedByAMode
                && !session.round().equals(session.table().round())) {
            session.say("core.refusal.not_here", command.word(session.language()));
            return;
        }
        session.attempt(() -> {
            command.handler().run(argument);
            if (command.effect() == Command.Effect.HELPS) {
                session.modes().countHelp();
            }
        });
    }

    /** A word ends at a space, but Chinese needs no space between a command and its argument. */
    private int wordEnd(String line) {
        int firstSpace = (int) line.chars()
                .takeWhile(character -> !TypedText.isSpace(character))
                .count();
        return commands()
                .filter(command -> command.argument() != Command.Argument.NONE)
                .flatMap(command -> Language.ZH.words(command.key()).stream())
                .filter(line::startsWith)
                .mapToInt(String::length)
                .max()
                .orElse(firstSpace);
    }

    private String explain(String line, CellReading.Problem problem) {
        if (line.contains("\0")) {
            return session.text("core.input.not_utf8");
        }
        String word = TypedText.normalize(line).split(" ", 2)[0];
        String example = session.exampleMove();
        String form = session.text(session.presenter().moveForm(session.notation()) + ".name");
        String usual = session.game().isOver()
                ? session.text("core.rule.refusal.game_over")
                : session.language().about("core.input", problem, example, form);
        return suggestion(word)
                .map(meant -> session.text("core.input.near_miss", word, meant, example))
                .orElse(usual);
    }

    /** The command word that one slip of the finger turns into the typed one. */
    private Optional<String> suggestion(String typed) {
        return commands()
                .filter(Command::suggested)
                .flatMap(command -> Words.all(command.key()).stream())
                .filter(word -> word.length() > 1 && typed.length() > 1 && Math.abs(word.length() - typed.length()) < 2)
                .filter(word -> Levenshtein.distance(typed, word) == 1)
                .findFirst();
    }

    private Stream<Command> commands() {
        return session.modes().commands().stream();
    }
}
