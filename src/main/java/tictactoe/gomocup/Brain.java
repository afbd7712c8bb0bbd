package tictactoe.gomocup;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.TimedPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Answers a Gomocup manager's commands, one line at a time. Our stones are X, whoever opened. */
public final class Brain {
    private static final int WIN_LENGTH = 5;
    private static final Pattern NUMBERS = Pattern.compile("-?\\d{1,9}(\\s*,\\s*-?\\d{1,9}){0,2}");

    private final String version;
    private final Supplier<@Nullable String> input;
    private final Consumer<String> output;
    private final Limits limits = new Limits();
    private final Map<Cell, Mark> stones = new LinkedHashMap<>();
    private @Nullable Rules rules;
    private @Nullable TimedPlayer player;
    private long playerBytes;
    private long commandNanos;
    private boolean ended;

    /** The input gives null at its end. */
    public Brain(String version, Supplier<@Nullable String> input, Consumer<String> output) {
        this.version = version;
        this.input = input;
        this.output = output;
    }

    public void run() {
        for (String line = nextLine(); !ended; line = nextLine()) {
            commandNanos = System.nanoTime();
            String[] words = (line + " ").split("\\s+", 2);
            try {
                obey(words[0], words[1].strip());
            } catch (Refusal refusal) {
                output.accept("ERROR " + refusal.getMessage());
            }
        }
    }

    private String nextLine() {
        String line = "";
        while (line.isEmpty() && !ended) {
            String read = input.get();
            line = read == null ? "END" : read.replace("\uFEFF", "").strip().toUpperCase(Locale.ROOT);
            ended = line.equals("END");
        }
        return line;
    }

    private void obey(String command, String rest) throws Refusal {
        switch (command) {
            case "START" -> start(numbers(rest, 1, "START SIZE")[0], numbers(rest, 1, "START SIZE")[0]);
            case "RECTSTART" ->
                start(numbers(rest, 2, "RECTSTART WIDTH,HEIGHT")[0], numbers(rest, 2, "RECTSTART WIDTH,HEIGHT")[1]);
            case "RESTART" -> start(rules().columns(), rules().rows());
            case "BEGIN" -> begin();
            case "TURN" -> turn(cell(numbers(rest, 2, "TURN X,Y")));
            case "BOARD" -> board();
            case "TAKEBACK" -> takeBack(cell(numbers(rest, 2, "TAKEBACK X,Y")));
            case "INFO" -> {
                String[] words = (rest + " ").split("\\s+", 2);
                limits.inform(words[0], words[1].strip());
            }
            case "ABOUT" ->
                output.accept("name=\"tictactoe\", version=\"" + version + "\", author=\"The tictactoe authors\"");
            default -> output.accept("UNKNOWN command");
        }
    }

    /** A turn's time leaves out this command, so the JVM gets its first practice here. */
    private void start(int width, int height) throws Refusal {
        if (Math.min(width, height) < WIN_LENGTH || Math.max(width, height) > Rules.MAX_SIDE) {
            throw new Refusal("unsupported size: each side must be " + WIN_LENGTH + " to " + Rules.MAX_SIDE);
        }
        boolean first = rules == null;
        // Keeping the player spares the garbage that would push a long tournament over its memory limit.
        player = rules != null && rules.rows() == height && rules.columns() == width ? player : null;
        rules = new Rules(height, width, WIN_LENGTH);
        stones.clear();
        limits.startMatch();
        if (first) {
            TimedPlayer.warmUp(rules);
        }
        limits.charge(elapsedMillis());
        output.accept("OK");
    }

    private void begin() throws Refusal {
        if (!stones.isEmpty()) {
            throw new Refusal("BEGIN needs an empty board: send RESTART first");
        }
        move();
    }

    private void turn(Cell cell) throws Refusal {
        limits.requireAchievable();
        place(stones, cell, Mark.O);
        move();
    }

    /** Reads up to {@code DONE} before it judges any line, so that a bad one gets one answer and changes nothing. */
    private void board() throws Refusal {
        List<String> lines = new ArrayList<>();
        for (String line = nextLine(); !ended && !line.equals("DONE"); line = nextLine()) {
            if (lines.size() <= Rules.MAX_SIDE * Rules.MAX_SIDE) {
                lines.add(line);
            }
        }
        if (ended) {
            return;
        }
        Map<Cell, Mark> imposed = new LinkedHashMap<>();
        for (String line : lines) {
            int[] numbers = numbers(line, 3, "X,Y,FIELD");
            if (numbers[2] != 1 && numbers[2] != 2) {
                throw new Refusal("field " + numbers[2] + " is not supported: freestyle has 1 and 2");
            }
            place(imposed, cell(numbers), numbers[2] == 1 ? Mark.X : Mark.O);
        }
        stones.clear();
        stones.putAll(imposed);
        move();
    }

    private void takeBack(Cell cell) throws Refusal {
        if (stones.remove(cell) == null) {
            throw new Refusal(text(cell) + " holds no stone");
        }
        output.accept("OK");
    }

    private void move() throws Refusal {
        limits.requireAchievable();
        if (player == null || playerBytes != limits.tableBytes()) {
            playerBytes = limits.tableBytes();
            player = new TimedPlayer(rules(), playerBytes);
        }
        Duration time = Duration.ofMillis(limits.thinkingMillis() - elapsedMillis());
        Cell cell = player.move(stones, Mark.X, time).orElseThrow(() -> new Refusal("the game is over"));
        stones.put(cell, Mark.X);
        limits.charge(elapsedMillis());
        output.accept(text(cell));
    }

    private long elapsedMillis() {
        return (System.nanoTime() - commandNanos) / 1_000_000;
    }

    private static void place(Map<Cell, Mark> board, Cell cell, Mark mark) throws Refusal {
        if (board.putIfAbsent(cell, mark) != null) {
            throw new Refusal(text(cell) + " is taken");
        }
    }

    private Cell cell(int[] numbers) throws Refusal {
        Cell cell = new Cell(numbers[1] + 1, numbers[0] + 1);
        if (!rules().contains(cell)) {
            throw new Refusal(text(cell) + " is off the board");
        }
        return cell;
    }

    private Rules rules() throws Refusal {
        if (rules == null) {
            throw new Refusal("no board yet: send START first");
        }
        return rules;
    }

    private static int[] numbers(String text, int count, String form) throws Refusal {
        String[] parts = text.split(",", -1);
        if (parts.length != count || !NUMBERS.matcher(text).matches()) {
            throw new Refusal("expected " + form);
        }
        return Stream.of(parts).mapToInt(part -> Integer.parseInt(part.strip())).toArray();
    }

    private static String text(Cell cell) {
        return (cell.column() - 1) + "," + (cell.row() - 1);
    }
}
