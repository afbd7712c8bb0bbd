package tictactoe.core.play;

import java.util.List;
import java.util.regex.Pattern;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Table;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.Output;
import tictactoe.core.text.TypedText;
import tictactoe.core.text.Words;
import tictactoe.rules.Mark;

/** The commands that choose the players, their names and the language. */
public record SettingCommands(Session session) {
    public List<Command> commands() {
        return List.of(
                Command.of("core.command.players", Effect.SEATS, Argument.EXPECTED, this::players),
                Command.of("core.command.names", Effect.SETS_UP, Argument.EXPECTED, this::names),
                Command.of("core.command.lang", Effect.SHOWS, Argument.EXPECTED, this::language)
                        .completedBy(
                                start -> Words.complete(start, session.language(), "core.word", Language.values())));
    }

    private void players(String argument) throws CommandException {
        int people = NumberParser.parse(argument)
                .filter(count -> count <= 2)
                .orElseThrow(() -> new CommandException("core.players.which"));
        Table table = session.table();
        Round round = table.round();
        table.start(
                people == round.seats().people()
                        ? table.restartedOn(round.emptyGame())
                        : round.replacement(round.emptyGame(), Seats.of(people, Mark.X)));
    }

    /** Against the computer it starts a game for two. */
    private void names(String typed) throws CommandException {
        List<String> names = split(Output.sanitize(typed));
        if (!Seats.areNames(names)) {
            throw new CommandException("core.names.which", Seats.MAX_NAME_LENGTH);
        }
        Round round = session.table().round();
        List<String> old =
                round.seats().players().stream().map(Seats.Seat::name).toList();
        if (round.seats().people() == 2 && old.stream().allMatch(String::isEmpty)) {
            round.setSeats(round.seats().named(names.get(0), names.get(1)));
            session.table().tell(Listener::playersChanged);
        } else if (!old.containsAll(names)) {
            // Other people start a game and a score of their own.
            session.table()
                    .start(round.replacement(
                            round.emptyGame(), Seats.of(2, Mark.X).named(names.get(0), names.get(1))));
        }
        session.say("core.names.set", names.get(0), names.get(1));
        session.tell(listener -> listener.namesChosen(names));
    }

    /** A name that holds a space stands in quotes, or a comma parts the two. */
    private static List<String> split(String text) {
        String name = text.matches(".*[,，、].*") ? "[^,，、]+" : "\"[^\"]*\"|“[^”]*”|\\H+";
        return Pattern.compile(name)
                .matcher(text)
                .results()
                .map(found -> TypedText.strip(TypedText.unquote(TypedText.strip(found.group()))))
                .filter(found -> !found.isEmpty())
                .toList();
    }

    private void language(String word) throws CommandException {
        session.setLanguage(Words.parse("core.word", Language.values(), word)
                .orElseThrow(() -> new CommandException("core.lang.which")));
        session.say("core.lang.set");
        session.tell(Listener::languageChosen);
    }
}
