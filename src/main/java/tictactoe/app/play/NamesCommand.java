package tictactoe.app.play;

import java.util.List;
import java.util.regex.Pattern;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.format.TypedText;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.storage.FileName;
import tictactoe.text.Messages;

/** {@code names A B}: what the two people are called. Against the computer it starts a game for two. */
public record NamesCommand(Session session) implements Feature {
    private static final int MAX_LENGTH = 20;

    @Override
    public List<Command> commands() {
        return List.of(Command.of("names", Command.Argument.EXPECTED, this::names));
    }

    private void names(String typed) {
        List<String> names = split(Messages.harmless(typed));
        if (names.size() != 2
                || names.get(0).equals(names.get(1))
                || names.stream().anyMatch(name -> name.codePointCount(0, name.length()) > MAX_LENGTH)) {
            session.say(session.messages("setup").get("names.which", MAX_LENGTH));
            return;
        }
        Round round = session.round();
        List<String> old =
                round.seats().players().stream().map(Seats.Seat::name).toList();
        if (round.seats().people() == 2 && old.stream().allMatch(String::isEmpty)) {
            round.setSeats(round.seats().named(names.get(0), names.get(1)));
            new Narrator(session).sayHeading();
        } else if (!old.containsAll(names)) {
            // Other people start a game and a score of their own.
            Game empty = Game.start(round.game().rules(), round.game().rule());
            session.start(round.replacement(empty, Seats.of(2, Mark.X).named(names.get(0), names.get(1))));
        }
        session.say(session.messages("setup").get("names.set", names.get(0), names.get(1)));
    }

    /** A name that holds a space stands in quotes, or a comma parts the two. */
    private static List<String> split(String text) {
        String name = text.matches(".*[,，、].*") ? "[^,，、]+" : "\"[^\"]*\"|“[^”]*”|\\H+";
        return Pattern.compile(name)
                .matcher(text)
                .results()
                .map(found -> TypedText.strip(FileName.unquote(TypedText.strip(found.group()))))
                .filter(found -> !found.isEmpty())
                .toList();
    }
}
