package tictactoe.app;

import java.util.List;
import java.util.Optional;
import org.jline.utils.Levenshtein;
import tictactoe.engine.Level;
import tictactoe.format.CellText;
import tictactoe.format.ColumnText;
import tictactoe.format.MoveText;
import tictactoe.format.NumberText;
import tictactoe.format.TypedText;
import tictactoe.rules.Cell;
import tictactoe.storage.StorageException;
import tictactoe.text.Language;
import tictactoe.text.LineSource;
import tictactoe.text.Messages;
import tictactoe.ui.Input;

/** Hands input to the mode on top, or reads it as a move or a command. Any other line gets one answer. */
record Interpreter(Session session) {
    private static final int SMALLEST_GOMOKU_BOARD = 9;

    void execute(Input input) {
        if (input instanceof Input.Line line && LineSource.isTooLong(line.text())) {
            session.say(messages().get("input.too_long", LineSource.MAX_LENGTH));
        } else if (!session.mode().handle(input)) {
            // Esc opens the menu wherever it does not leave a mode.
            execute(
                    input instanceof Input.Line line
                            ? TypedText.strip(line.text())
                            : input == Input.Key.ESCAPE ? "menu" : "");
        }
    }

    /** Cells come before commands: on a wide board "q 2" is column 17, and must not end the game. */
    private void execute(String line) {
        CellText reading = session.notation().read(line, session.game().rules());
        Optional<MoveText> columns = ColumnText.typed(line, session.game().board());
        if (columns.isPresent()) {
            play(columns.get());
        } else if (reading instanceof CellText.Found found) {
            play(found.cell());
            if (found.lettered()
                    && !session.game().rule().isTwist()
                    && session.game().rules().longerSide() >= SMALLEST_GOMOKU_BOARD) {
                new Narrator(session).mentionGomokuNotation();
            }
        } else if (!line.isEmpty() && !runCommand(spelledOut(line)) && !playList(line)) {
            session.say(explain(line, (CellText.Problem) reading));
        }
    }

    private void play(Cell cell) {
        new Narrator(session)
                .refusal(session.game(), cell)
                .ifPresentOrElse(session::say, () -> session.mode().play(List.of(cell)));
    }

    /** False if the line does not begin like a list of letter moves. Either all of them are played, or none is. */
    private boolean playList(String line) {
        MoveText list = MoveText.read(line, session.game().board(), session.notation());
        boolean oneColumn = line.length() == 1;
        if (list.cells().size() < (oneColumn ? 1 : 2)
                || !list.lettered()
                || !list.items().get(0).isReadable()) {
            return false;
        }
        play(list);
        return true;
    }

    private void play(MoveText list) {
        if (list.items().size() == 1 && list.cells().size() == 1) {
            play(list.cells().get(0));
            return;
        }
        new MoveListRefusal(messages(), session.notation())
                .of(list, session.game())
                .ifPresentOrElse(session::say, () -> session.mode().play(list.cells()));
    }

    /** A level, a rule or gomoku needs no command in front of it. A number alone is half a move. */
    private static String spelledOut(String line) {
        if (Words.is("five_in_a_row", line)) {
            return "size " + line;
        }
        if (Words.rule(line).isPresent()) {
            return "rule " + line;
        }
        boolean isLevel = Words.parse(Level.values(), line).isPresent()
                && NumberText.parse(line).isEmpty();
        return isLevel ? "level " + line : line;
    }

    /** False if the line starts with no command. */
    private boolean runCommand(String line) {
        int end = wordEnd(line);
        String word = TypedText.fold(line.substring(0, end));
        String argument = TypedText.strip(line.substring(end));
        Optional<Command> command = session.command(word);
        if (command.isPresent() && command.get().argument() == Command.Argument.NONE && !argument.isEmpty()) {
            session.say(messages().get("input.no_argument", word));
        } else {
            command.ifPresent(found -> run(found, argument));
        }
        return command.isPresent();
    }

    private void run(Command command, String argument) {
        try {
            session.returnToOwnerOf(command);
            session.noteRun(command);
            command.handler().run(argument);
        } catch (StorageException e) {
            session.say(e.describe(session.language()));
        } catch (OutOfMemoryError e) {
            session.say(messages().get("out_of_memory"));
        }
    }

    /** A word ends at a space, but Chinese needs no space between a command and its argument. */
    private int wordEnd(String line) {
        int firstSpace = (int) line.chars()
                .takeWhile(character -> !TypedText.isSpace(character))
                .count();
        return session.commands().stream()
                .filter(command -> command.argument() != Command.Argument.NONE)
                .flatMap(command -> command.words(Language.ZH).stream())
                .filter(line::startsWith)
                .mapToInt(String::length)
                .max()
                .orElse(firstSpace);
    }

    private String explain(String line, CellText.Problem problem) {
        if (line.contains("\0")) {
            return messages().get("input.not_utf8");
        }
        String word = TypedText.fold(line).split(" ", 2)[0];
        String example = session.exampleMove();
        String usual = session.game().isOver()
                ? messages().get("refusal.game_over")
                : messages().about("input", problem, example, messages().get("input.type." + session.moveForm()));
        return suggestion(word)
                .map(meant -> messages().get("input.near_miss", word, meant, example))
                .orElse(usual);
    }

    /** The command word that one slip of the finger turns into the typed one. */
    private Optional<String> suggestion(String typed) {
        return session.commands().stream()
                .filter(Command::suggested)
                .flatMap(command -> command.words().stream())
                .filter(word -> word.length() > 1 && typed.length() > 1 && Math.abs(word.length() - typed.length()) < 2)
                .filter(word -> Levenshtein.distance(typed, word) == 1)
                .findFirst();
    }

    /** What the last word of a half-typed line may become. A command that expects an argument ends in a space. */
    List<String> complete(String typed) {
        String[] parts = typed.stripLeading().split(" +", 2);
        if (parts.length == 2) {
            return session.command(parts[0])
                    .map(command -> command.completer().apply(parts[1]))
                    .orElse(List.of());
        }
        return Words.complete(
                parts[0],
                session.language(),
                language -> session.commands().stream()
                        .map(command -> command.words(language).get(0)
                                + (command.argument() == Command.Argument.EXPECTED ? " " : "")));
    }

    private Messages messages() {
        return session.messages("game");
    }
}
