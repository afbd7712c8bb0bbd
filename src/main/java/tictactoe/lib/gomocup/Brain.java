package tictactoe.lib.gomocup;

import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.Bot;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.players.PlayerException;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Answers a Gomocup manager's commands, one line at a time. */
public final class Brain {
    /** A level's tables have a fixed size, or its moves would depend on the memory limit. */
    private static final long LEVEL_TABLE_BYTES = 80 * MemoryLimit.MEGABYTE;

    private final String version;
    private final Bot player;
    private final long seed;
    private final Consumer<String> output;
    private final CommandQueue commands = new CommandQueue();
    private final SearchAllowance limits = new SearchAllowance();
    private final GameInfo info = new GameInfo();
    private final TimedEngine engine = new TimedEngine(limits, commands::isMoveWanted);
    private @Nullable ManagerBoard stones;
    private Mark ourMark = Mark.X;
    private int round;
    /** The points and the {@code DONE} that follow an unknown command get no answer of their own. */
    private boolean inUnknownCommand;

    private boolean ended;

    /** With a level, it plays as that level does and ignores the clock. */
    public Brain(String version, @Nullable Level level, long seed, Consumer<String> output) {
        this.version = version;
        this.player = level == null ? engine : new LevelPlayer(level);
        this.seed = seed;
        this.output = output;
    }

    /** Returns at {@code END} or at the end of the input. */
    public void run(InputStream input) {
        commands.listenTo(input);
        while (!ended) {
            String line = commands.next();
            limits.startClock();
            if (inUnknownCommand && line.matches("[-\\d,\\s]+|DONE")) {
                inUnknownCommand = !line.equals("DONE");
                continue;
            }
            inUnknownCommand = false;
            String[] words = (line + " ").split("\\s+", 2);
            try {
                execute(words[0], words[1].strip());
            } catch (ProtocolException refusal) {
                output.accept("ERROR " + refusal.getMessage());
            } catch (PlayerException | InterruptedException onlyFromPrograms) {
                throw new IllegalStateException(onlyFromPrograms);
            }
            limits.memory().collectGarbage();
        }
    }

    private void execute(String command, String rest) throws ProtocolException, PlayerException, InterruptedException {
        if (command.startsWith("YX") || (command.equals("START") && rest.matches("\\d+\\s+\\d+"))) {
            info.noteYixinBoard();
        }
        switch (command) {
            case "START" -> {
                // Yixin-Board sends two sides, and its points as row and column: its board is ours transposed.
                String[] sides = rest.split("\\s+", 2);
                start(Protocol.size(sides[sides.length - 1] + "," + sides[0], "START SIZE"));
            }
            case "RECTSTART" -> start(Protocol.size(rest, "RECTSTART WIDTH,HEIGHT"));
            case "RESTART" -> start(stones().size());
            case "BEGIN" -> begin();
            case "TURN" -> move(stones().with(stones().cell(rest, "TURN X,Y"), false));
            case "BOARD", "YXBOARD", "SWAP2BOARD" -> readBoard(command);
            case "TAKEBACK" -> {
                stones = stones().without(stones().cell(rest, "TAKEBACK X,Y"));
                output.accept("OK");
            }
            case "INFO" -> inform((rest + " ").split("\\s+", 2));
            case "ABOUT" ->
                output.accept("name=\"tictactoe\", version=\"" + version + "\", author=\"The tictactoe authors\"");
            case "YXSHOWINFO" -> info.inform("SHOW_DETAIL", 1);
            case "YXSHOWFORBID" -> showForbidden();
            case "YXHASHCLEAR" -> engine.clearTable();
            case CommandQueue.STOP, "YXBLOCKRESET", "YXBLOCKPATHRESET" -> {}
            case CommandQueue.END -> ended = true;
            default -> {
                inUnknownCommand = true;
                boolean opening = command.contains("SWAP2") || command.contains("SOOSORV");
                output.accept(opening ? "UNKNOWN opening command: only SWAP2BOARD is supported" : "UNKNOWN command");
            }
        }
    }

    /** An unknown key is ignored, as the protocol asks, and so is a value that is no number. */
    private void inform(String[] keyAndValue) {
        String value = keyAndValue[1].strip();
        if (value.matches("-?\\d{1,18}")) {
            limits.inform(keyAndValue[0], Long.parseLong(value));
            info.inform(keyAndValue[0], Long.parseLong(value));
        }
    }

    private void start(Rules size) throws PlayerException, InterruptedException {
        stones = ManagerBoard.none(size);
        limits.startMatch();
        round++;
        player.prepare(Game.start(size, info.likelyVariant(size)));
        limits.charge(limits.elapsedMillis());
        if (round == 1 && commands.isMoveWanted()) {
            limits.countAgainstNextMove(ManagementFactory.getRuntimeMXBean().getUptime());
        }
        output.accept("OK");
    }

    private void begin() throws ProtocolException, PlayerException, InterruptedException {
        if (!stones().isOurs().isEmpty()) {
            throw new ProtocolException("BEGIN needs an empty board: send RESTART first");
        }
        move(stones());
    }

    /** Reads up to {@code DONE} before it judges any line, so that a bad one gets one answer. */
    private void readBoard(String command) throws ProtocolException, PlayerException, InterruptedException {
        List<String> lines = new ArrayList<>();
        for (String line = commands.next(); !line.equals("DONE"); line = commands.next()) {
            if (line.equals(CommandQueue.END)) {
                ended = true;
                return;
            }
            if (lines.size() <= Rules.MAX_SIDE * Rules.MAX_SIDE) {
                lines.add(line);
            }
        }
        if (command.equals("SWAP2BOARD")) {
            swap2(ManagerBoard.readOpening(stones().size(), lines));
        } else if (command.equals("BOARD")) {
            move(ManagerBoard.read(stones().size(), lines));
        } else {
            stones = ManagerBoard.read(stones().size(), lines);
            ourMark = stones.ourMark();
        }
    }

    private void move(ManagerBoard before) throws ProtocolException, PlayerException, InterruptedException {
        Board board = board(before, before.ourMark(), before.ourMark());
        startSearch(board);
        Cell cell = player.move(Game.from(board), seed, round);
        if (cell.isPass()) {
            // The protocol has no pass.
            cell = board.legalCells().get(0);
        }
        if (endSearch()) {
            stones = before.with(cell, true);
            ourMark = board.toMove();
            output.accept(Protocol.point(cell));
        }
    }

    /** It changes nothing, as a {@code BOARD} follows the opening. */
    private void swap2(ManagerBoard opening) throws ProtocolException, PlayerException, InterruptedException {
        Board board = board(opening, opening.ourMark(), opening.ourMark());
        if (!Swap2.ORDER.fits(Game.start(board.rules(), board.variant()))) {
            throw new ProtocolException("swap2 needs five in a row on a board of at least 7x7");
        }
        startSearch(board);
        List<Cell> answer = player.swap2(Game.from(board), seed, round);
        if (endSearch()) {
            output.accept(Protocol.swap2Answer(answer));
        }
    }

    private void startSearch(Board board) throws ProtocolException {
        limits.memory().require(board.variant(), player instanceof LevelPlayer ? LEVEL_TABLE_BYTES : 0);
        if (board.outcome().isOver()) {
            throw new ProtocolException("the game is over");
        }
        if (board.mustPass()) {
            throw new ProtocolException("every free cell is forbidden: pass for us, and then send BOARD");
        }
        commands.setSearchThread(Thread.currentThread());
    }

    /** False if an {@code END} has cut the search short, so that nobody wants its answer. */
    private boolean endSearch() {
        commands.setSearchThread(null);
        Thread.interrupted();
        ended = commands.isAborted();
        limits.chargeMove(limits.elapsedMillis());
        if (!ended && info.wantsDetail()) {
            engine.detail().ifPresent(text -> output.accept("MESSAGE " + text));
        }
        return !ended;
    }

    private void showForbidden() throws ProtocolException {
        Board board = board(stones(), ourMark, Mark.X);
        StringBuilder answer = new StringBuilder("FORBID ");
        for (Cell cell : board.emptyCells()) {
            if (board.forbidden(cell).isPresent()) {
                answer.append(String.format(Locale.ROOT, "%02d%02d", cell.column() - 1, cell.row() - 1));
            }
        }
        output.accept(answer + ".");
    }

    private Board board(ManagerBoard position, Mark ours, Mark toMove) throws ProtocolException {
        Rules rules = info.rules(position.size());
        return position.board(rules, info.variant(rules), ours, toMove);
    }

    private ManagerBoard stones() throws ProtocolException {
        if (stones == null) {
            throw new ProtocolException("no board yet: send START first");
        }
        return stones;
    }
}
