package tictactoe.features.help;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.live.screen.Shortcut;

/**
 * Where a player stands, and so which commands the short help lists. That follows from a command's effect, so a new one
 * needs no line here unless it is an exception.
 */
enum Moment {
    BEFORE_A_GAME,
    IN_A_GAME,
    AFTER_A_GAME,

    /** Another mode shows the round in play, as the study board does. */
    LOOKING_BACK,

    /** Another mode has a round of its own, as a puzzle does. */
    ELSEWHERE;

    /** Those with no moment are left to {@code help all}, or to a footer that offers them. */
    private static final Map<Set<Moment>, List<String>> EXCEPTIONS = Map.of(
            EnumSet.allOf(Moment.class), List.of("menu", "quit"),
            EnumSet.of(BEFORE_A_GAME, IN_A_GAME), List.of("hint"),
            EnumSet.of(IN_A_GAME, AFTER_A_GAME), List.of("save"),
            EnumSet.of(BEFORE_A_GAME, AFTER_A_GAME), List.of("level", "size"),
            EnumSet.of(BEFORE_A_GAME), List.of("puzzle", "lang"),
            EnumSet.of(AFTER_A_GAME), List.of("review", "retry", "replay", "record"),
            EnumSet.of(LOOKING_BACK), List.of("note", "computer"),
            EnumSet.noneOf(Moment.class),
                    List.of("swap", "two", "opening", "rule", "names", "load", "games", "resume"));

    static Moment of(Session session) {
        Round round = session.round();
        if (!session.modes().isPlaying()) {
            return round.equals(session.table().round()) ? LOOKING_BACK : ELSEWHERE;
        }
        if (round.game().isOver()) {
            return AFTER_A_GAME;
        }
        // With a friend on another machine, the game has been chosen already.
        boolean isUnderWay = round.isBegun() || round.game().moveNumber() > 1 || session.hasRemoteOpponent();
        return isUnderWay ? IN_A_GAME : BEFORE_A_GAME;
    }

    /** Of those that work in the session, which for a guest are fewer. */
    List<Command> commands(Session session) {
        return session.modes().commands().stream()
                .filter(command -> isOfUse(command, session) && (fits(command) || isOffered(command, session)))
                .toList();
    }

    /** False for one that would be refused. */
    private static boolean isOfUse(Command command, Session session) {
        return switch (command.name()) {
            case "pass" -> session.game().board().mayPass();
            case "redo" -> !session.round().tree().current().children().isEmpty();
            case "draw" -> session.round().seats().people() == 2;
            default ->
                switch (command.effect()) {
                    case HELPS, STUDIES -> !session.isHelpOff();
                    case SEATS -> !session.hasRemoteOpponent();
                    default -> true;
                };
        };
    }

    private boolean fits(Command command) {
        return EXCEPTIONS.entrySet().stream()
                .filter(exception -> exception.getValue().contains(command.name()))
                .findFirst()
                .map(exception -> exception.getKey().contains(this))
                .orElseGet(() -> switch (command.effect()) {
                    case SETS_UP, SEATS, USES_FILES -> this == BEFORE_A_GAME;
                    case MOVES, HELPS -> this == IN_A_GAME;
                    case CHANGES_GAME -> this == IN_A_GAME || this == AFTER_A_GAME;
                    case STUDIES -> this == LOOKING_BACK;
                    case SHOWS -> false;
                });
    }

    /** By the mode on top: in its footer or, if it is not the play mode, as a command of its own that does something. */
    private boolean isOffered(Command command, Session session) {
        Stream<Input> footer =
                new Screens(session).of(session.mode()).shortcuts().stream().map(Shortcut::input);
        boolean inFooter = footer.anyMatch(input -> input.is(command.key()));
        return switch (this) {
            case BEFORE_A_GAME, IN_A_GAME, AFTER_A_GAME -> inFooter && command.effect() == Command.Effect.MOVES;
            case LOOKING_BACK, ELSEWHERE ->
                inFooter
                        || (command.effect() != Command.Effect.SHOWS
                                && session.mode().commands().stream()
                                        .anyMatch(own -> own.name().equals(command.name())));
        };
    }
}
