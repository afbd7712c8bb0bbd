package tictactoe.gomocup;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Answers a Gomocup manager's commands, one line at a time. */
public final class Brain {
    private final String version;
    private final Thinker thinker;
    private final Consumer<String> output;
    private final Inbox inbox = new Inbox();
    private final Limits limits = new Limits();
    private final Settings settings = new Settings();
    private @Nullable Stones stones;
    private Mark ourMark = Mark.X;
    private long commandNanos;
    private boolean inUnknownCommand;
    private boolean ended;

    public Brain(String version, Thinker thinker, Consumer<String> output) {
        this.version = version;
        this.thinker = thinker;
        this.output = output;
    }

    /** Returns at {@code END} or at the end of the input. */
    public void run(InputStream input) {
        inbox.listenTo(input);
        while (!ended) {
            String line = inbox.next();
            commandNanos = System.nanoTime();
            if (inUnknownCommand && line.matches("[-\\d,\\s]+|DONE")) {
                inUnknownCommand = !line.equals("DONE");
                continue;
            }
            inUnknownCommand = false;
            String[] words = (line + " ").split("\\s+", 2);
            try {
                obey(words[0], words[1].strip());
            } catch (Refusal refusal) {
                output.accept("ERROR " + refusal.getMessage());
            }
            limits.memory().collectGarbage();
        }
    }

    private void obey(String command, String rest) throws Refusal {
        if (command.startsWith("YX") || (command.equals("START") && Sizes.isYixinBoards(rest))) {
            settings.noteYixinBoard();
        }
        switch (command) {
            case "START" -> start(Sizes.ofStart(rest));
            case "RECTSTART" -> start(Sizes.ofRectStart(rest));
            case "RESTART" -> start(stones().size());
            case "BEGIN" -> begin();
            case "TURN" -> move(stones().with(stones().cell(rest, "TURN X,Y"), false));
            case "BOARD", "YXBOARD" -> board(command.equals("BOARD"));
            case "TAKEBACK" -> {
                stones = stones().without(stones().cell(rest, "TAKEBACK X,Y"));
                output.accept("OK");
            }
            case "INFO" -> inform((rest + " ").split("\\s+", 2));
            case "ABOUT" ->
                output.accept("name=\"tictactoe\", version=\"" + version + "\", author=\"The tictactoe authors\"");
            case "YXSHOWINFO" -> settings.inform("SHOW_DETAIL", 1);
            case "YXSHOWFORBID" -> showForbidden();
            case "YXHASHCLEAR" -> thinker.forget();
            case Inbox.STOP, "YXBLOCKRESET", "YXBLOCKPATHRESET" -> {}
            case Inbox.END -> ended = true;
            default -> {
                inUnknownCommand = true;
                boolean opening = command.contains("SWAP2") || command.contains("SOOSORV");
                output.accept(opening ? "UNKNOWN opening rules such as swap2 are not supported" : "UNKNOWN command");
            }
        }
    }

    /** An unknown key is ignored, as the protocol asks, and so is a value that is no number. */
    private void inform(String[] keyAndValue) {
        String value = keyAndValue[1].strip();
        if (value.matches("-?\\d{1,18}")) {
            limits.inform(keyAndValue[0], Long.parseLong(value));
            settings.inform(keyAndValue[0], Long.parseLong(value));
        }
    }

    private void start(Rules size) {
        stones = Stones.none(size);
        limits.startMatch();
        thinker.startGame(size, settings.likelyVariant(size));
        limits.charge(elapsedMillis());
        output.accept("OK");
    }

    private void begin() throws Refusal {
        if (!stones().isOurs().isEmpty()) {
            throw new Refusal("BEGIN needs an empty board: send RESTART first");
        }
        move(stones());
    }

    /** Reads up to {@code DONE} before it judges any line, so that a bad one gets one answer. */
    private void board(boolean wantsMove) throws Refusal {
        List<String> lines = new ArrayList<>();
        for (String line = inbox.next(); !line.equals("DONE"); line = inbox.next()) {
            if (line.equals(Inbox.END)) {
                ended = true;
                return;
            }
            if (lines.size() <= Rules.MAX_SIDE * Rules.MAX_SIDE) {
                lines.add(line);
            }
        }
        Stones imposed = Stones.read(stones().size(), lines);
        if (wantsMove) {
            move(imposed);
        } else {
            stones = imposed;
            ourMark = imposed.ourMark();
        }
    }

    private void move(Stones before) throws Refusal {
        Board board = board(before, before.ourMark(), before.ourMark());
        limits.memory().require(board.variant(), thinker.fixedTableBytes());
        if (board.outcome().isOver()) {
            throw new Refusal("the game is over");
        }
        Optional<Thinker.Thought> thought = inbox.whileListening(() -> thinker.think(board, limits, elapsedMillis()));
        ended = thought.isEmpty();
        if (thought.isPresent()) {
            stones = before.with(thought.get().cell(), true);
            ourMark = board.toMove();
            limits.chargeMove(elapsedMillis());
            thought.get()
                    .detail()
                    .filter(text -> settings.wantsDetail())
                    .ifPresent(text -> output.accept("MESSAGE " + text));
            output.accept(Wire.point(thought.get().cell()));
        }
    }

    private void showForbidden() throws Refusal {
        Board board = board(stones(), ourMark, Mark.X);
        StringBuilder answer = new StringBuilder("FORBID ");
        for (Cell cell : board.emptyCells()) {
            if (board.forbidden(cell).isPresent()) {
                answer.append(String.format(Locale.ROOT, "%02d%02d", cell.column() - 1, cell.row() - 1));
            }
        }
        output.accept(answer + ".");
    }

    private Board board(Stones position, Mark ours, Mark toMove) throws Refusal {
        Rules rules = settings.rules(position.size());
        return position.board(rules, settings.variant(rules), ours, toMove);
    }

    private long elapsedMillis() {
        return (System.nanoTime() - commandNanos) / 1_000_000;
    }

    private Stones stones() throws Refusal {
        if (stones == null) {
            throw new Refusal("no board yet: send START first");
        }
        return stones;
    }
}
