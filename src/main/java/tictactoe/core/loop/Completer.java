package tictactoe.core.loop;

import java.util.List;
import tictactoe.core.text.Language;
import tictactoe.core.text.Words;

/** What Tab offers. It is a snapshot, as it is asked on the thread that reads the keys. */
public record Completer(List<Command> commands, Language language) {
    /** What the last word of a half-typed line may become. A command that expects an argument ends in a space. */
    public List<String> complete(String typed) {
        String[] parts = typed.stripLeading().split(" +", 2);
        if (parts.length == 2) {
            return commands.stream()
                    .filter(command -> Words.is(command.key(), parts[0]))
                    .flatMap(command -> command.completer().apply(parts[1]).stream())
                    .toList();
        }
        List<String> names = Words.complete(
                parts[0],
                language,
                each -> commands.stream()
                        .map(command ->
                                command.word(each) + (command.argument() == Command.Argument.EXPECTED ? " " : "")));
        return names.isEmpty() ? impliedArguments(parts[0]) : names;
    }

    /** Those that work with no command in front. */
    private List<String> impliedArguments(String start) {
        return commands.stream()
                .flatMap(command -> command.completer().apply(start).stream()
                        .filter(word -> command.implied().test(new Input.Line(word))))
                .toList();
    }
}
