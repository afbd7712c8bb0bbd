package tictactoe.app;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.format.Notation;
import tictactoe.format.TypedText;
import tictactoe.game.Credit;
import tictactoe.game.Player;
import tictactoe.game.Result;
import tictactoe.game.Round;
import tictactoe.game.Score;
import tictactoe.game.Seats;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;
import tictactoe.text.Language;
import tictactoe.text.Messages;
import tictactoe.ui.Input;
import tictactoe.ui.Message;
import tictactoe.ui.View;

/** What all modes of one run share: the round in play, the score, the settings and the messages yet to be drawn. */
public final class Session implements AutoCloseable {
    private final View view;
    private final Deque<Mode> modes = new ArrayDeque<>();
    private final List<Command> generalCommands = new ArrayList<>();
    private final List<Message> messages = new ArrayList<>();
    private final Set<String> mentioned = new HashSet<>();
    private final Set<String> commandsRun = new HashSet<>();
    private Language language;
    private Notation notation;
    private boolean notationChosen;
    private Round round;
    private Score earlierRounds = Score.NONE;
    private @Nullable Player program;
    private @Nullable Rule chosenRule;

    public Session(View view, Language language, Notation notation, Round first) {
        this.view = view;
        this.language = language;
        this.notation = notation;
        this.round = first;
    }

    public View view() {
        return view;
    }

    public boolean isRunning() {
        return !modes.isEmpty();
    }

    public Mode mode() {
        return modes.getFirst();
    }

    /** The position on show. */
    public Game game() {
        return mode().game();
    }

    public void push(Mode mode) {
        modes.push(mode);
    }

    public void pop() {
        modes.pop().close();
    }

    /** Leaves every mode above the first. */
    public void returnToPlay() {
        while (modes.size() > 1) {
            pop();
        }
    }

    public void quit() {
        modes.clear();
    }

    /** Acts as if the player had typed a line. */
    public void enter(String line) {
        new Interpreter(this).execute(new Input.Line(line));
    }

    void addCommands(List<Command> commands) {
        generalCommands.addAll(commands);
    }

    /** The commands that work now: those of the modes from the top down, then the general ones. */
    public List<Command> commands() {
        Map<String, Command> byName = new LinkedHashMap<>();
        Stream.concat(modes.stream().flatMap(mode -> mode.commands().stream()), generalCommands.stream())
                .forEach(command -> byName.putIfAbsent(command.name(), command));
        return List.copyOf(byName.values());
    }

    /** The command that a typed word stands for. */
    public Optional<Command> command(String typed) {
        String word = TypedText.fold(typed);
        return commands().stream()
                .filter(command -> command.words().contains(word))
                .findFirst();
    }

    /** Leaves the modes above the one that has this command. A general command leaves none. */
    void returnToOwnerOf(Command command) {
        Predicate<Mode> owns =
                mode -> mode.commands().stream().anyMatch(own -> own.name().equals(command.name()));
        while (modes.stream().anyMatch(owns) && !owns.test(mode())) {
            pop();
        }
    }

    /** The round in play. A puzzle has one of its own, and leaves this one waiting. */
    public Round round() {
        return round;
    }

    /** Puts another round in play, and says so. Other players start the score again. */
    public void start(Round next) {
        earlierRounds = next.seats().players().equals(round.seats().players()) ? score() : Score.NONE;
        round = next;
        returnToPlay();
        if (program != null && next.game().rule().isTwist()) {
            say(messages("game")
                    .get("opponent.failed", program.name(), messages("twists").get("no_programs")));
            setProgram(null);
        }
        new Narrator(this).introduce();
    }

    /** Changes who plays the round in play. After its first move, that game counts nowhere. */
    public void setSeats(Seats seats) {
        Seats old = round.seats();
        if (Stream.of(Mark.values()).anyMatch(mark -> seats.isComputer(mark) != old.isComputer(mark))) {
            earlierRounds = seats.players().equals(old.players()) ? earlierRounds : Score.NONE;
            round.limitCredit(round.tree().isEmpty() ? Credit.UNAIDED : Credit.NONE);
            round.setSeats(seats);
        }
        new Narrator(this).sayHeading();
    }

    public Score score() {
        return earlierRounds.plus(round.result().map(Result::score).orElse(Score.NONE));
    }

    /** Another program that plays in place of the level. */
    public Optional<Player> program() {
        return Optional.ofNullable(program);
    }

    /** Ends the program that was playing. Null gives the computer's seat back to the level. */
    public void setProgram(@Nullable Player next) {
        program().ifPresent(Player::close);
        program = next;
    }

    /** The rule that the player has named, if any. It goes for a file that names none; a twist, only while it is played. */
    public @Nullable Rule chosenRule() {
        boolean left = chosenRule != null
                && chosenRule.isTwist()
                && !chosenRule.equals(round.game().rule());
        return left ? null : chosenRule;
    }

    public void setChosenRule(@Nullable Rule chosen) {
        chosenRule = chosen;
    }

    /** A twist is always in rows, and the player's choice returns after it. */
    public Notation notation() {
        return game().rule().isTwist() ? Notation.ROWS : notation;
    }

    public void setNotation(Notation chosen) {
        notation = chosen;
        notationChosen = true;
    }

    /** Gives way to a notation that the player has chosen. Returns whether the notation changed. */
    public boolean suggestNotation(Notation suited) {
        Notation before = notation;
        notation = notationChosen ? notation : suited;
        return notation != before;
    }

    /** How a move is typed: the name of the notation, or {@code column}. */
    public String moveForm() {
        return game().rule() instanceof Gravity ? "column" : notation().id();
    }

    public String exampleMove() {
        Cell centre = game().rules().centre();
        return game().rule() instanceof Gravity ? String.valueOf(centre.column()) : labels().cell(centre);
    }

    public Labels labels() {
        return new Labels(notation(), game().rules());
    }

    public Language language() {
        return language;
    }

    public void setLanguage(Language chosen) {
        language = chosen;
    }

    public Messages messages(String bundle) {
        return language.messages(bundle);
    }

    void noteRun(Command command) {
        commandsRun.add(command.name());
    }

    /** Whether the player has used the command of this name in this run. */
    public boolean hasRun(String name) {
        return commandsRun.contains(name);
    }

    /** For what is said only once in a run. */
    public boolean isFirstTime(String subject) {
        return mentioned.add(subject);
    }

    public void say(String text) {
        show(Message.text(text));
    }

    public void show(Message message) {
        messages.add(message);
    }

    List<Message> takeMessages() {
        List<Message> taken = List.copyOf(messages);
        messages.clear();
        return taken;
    }

    /** Ends the program and closes the view. */
    @Override
    public void close() {
        setProgram(null);
        view.close();
    }
}
