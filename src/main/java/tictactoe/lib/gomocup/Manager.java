package tictactoe.lib.gomocup;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tictactoe.lib.players.PlayerException;
import tictactoe.lib.players.PlayerException.Kind;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The manager's side of the protocol: the questions to one running program, and what counts as an answer. */
record Manager(Connection connection) {
    private static final Duration RESTART_TIME = Duration.ofSeconds(2);

    void start(Board empty, Duration startTime, Duration moveTime) throws PlayerException, InterruptedException {
        Rules rules = empty.rules();
        String start = rules.rows() == rules.columns()
                ? "START " + rules.rows()
                : "RECTSTART " + rules.columns() + "," + rules.rows();
        requireOk(start, startTime);
        List<String> settings = new ArrayList<>(List.of(
                "INFO timeout_turn " + moveTime.toMillis(),
                "INFO timeout_match 0",
                "INFO rule " + Protocol.ruleCode(empty.variant())));
        if (rules.winLength() != Protocol.USUAL_WIN_LENGTH || !rules.equals(Rules.of(rules.rows(), rules.columns()))) {
            settings.add("INFO " + Protocol.WIN_LENGTH_KEY + " " + rules.winLength());
        }
        connection.send(settings);
    }

    void restart() throws PlayerException, InterruptedException {
        requireOk("RESTART", RESTART_TIME);
    }

    private void requireOk(String command, Duration time) throws PlayerException, InterruptedException {
        Predicate<String> isAnswer = line -> Protocol.starts(line, "OK") || Protocol.starts(line, "UNKNOWN");
        String answer = ask(List.of(command), time, isAnswer, Kind.NOT_READY, Kind.NO_OK);
        if (!Protocol.starts(answer, "OK")) {
            throw connection.fail(Kind.REFUSED, answer);
        }
        connection.noteDescendants();
    }

    /** For a program that knows all of the game but its last move. */
    Cell askWithTurn(Cell lastMove, Board board, Duration time) throws PlayerException, InterruptedException {
        return askForMove(List.of("TURN " + Protocol.point(lastMove)), board, time);
    }

    /** For a program whose board is empty. */
    Cell askWithBoard(Game game, Duration time) throws PlayerException, InterruptedException {
        Board board = game.board();
        List<String> question = new ArrayList<>(List.of("BOARD"));
        for (Cell cell : inOrderOfPlay(game)) {
            question.add(Protocol.point(cell) + (board.at(cell) == board.toMove() ? ",1" : ",2"));
        }
        question.add("DONE");
        return askForMove(board.markCount() == 0 ? List.of("BEGIN") : question, board, time);
    }

    /** Many programs read no colours and just play the stones in turn, so set-up stones alternate too, X first. */
    private static List<Cell> inOrderOfPlay(Game game) {
        List<Cell> crosses = stonesOf(Mark.X, game);
        List<Cell> noughts = stonesOf(Mark.O, game);
        List<Cell> stones = new ArrayList<>();
        for (int turn = 0; turn < Math.max(crosses.size(), noughts.size()); turn++) {
            crosses.stream().skip(turn).findFirst().ifPresent(stones::add);
            noughts.stream().skip(turn).findFirst().ifPresent(stones::add);
        }
        return stones;
    }

    private static List<Cell> stonesOf(Mark mark, Game game) {
        Board origin = game.origin();
        return Stream.concat(game.rules().cells().stream().filter(cell -> !origin.isFree(cell)), game.moves().stream())
                .filter(cell -> game.board().at(cell) == mark)
                .toList();
    }

    /** For an opening of 0, 3 or 5 stones. */
    List<Cell> askSwap2(Game game, Duration time) throws PlayerException, InterruptedException {
        List<String> question = new ArrayList<>(List.of("SWAP2BOARD"));
        game.moves().forEach(cell -> question.add(Protocol.point(cell)));
        question.add("DONE");
        Set<Integer> allowed = switch (game.moveNumber()) {
            case 0 -> Set.of(3);
            case 3 -> Set.of(0, 1, 2);
            default -> Set.of(0, 1);
        };
        String answer =
                ask(question, time, line -> Protocol.swap2Stones(line).isPresent(), Kind.TOO_SLOW, Kind.NO_SWAP2);
        List<Cell> stones = Protocol.swap2Stones(answer).orElseThrow();
        if (!allowed.contains(stones.size())) {
            throw connection.fail(Kind.NO_SWAP2, answer);
        }
        Board board = game.board();
        for (Cell stone : stones) {
            board = board.play(requireFree(stone, board));
        }
        return stones;
    }

    /** A program may only suggest its move. It is then told to play that, and answers as usual. */
    private Cell askForMove(List<String> question, Board board, Duration time)
            throws PlayerException, InterruptedException {
        long start = System.nanoTime();
        Predicate<String> isMove = line -> Protocol.cell(line).isPresent();
        String answer = ask(question, time, line -> isMove.test(withoutSuggest(line)), Kind.TOO_SLOW, Kind.NO_MOVE);
        if (!isMove.test(answer)) {
            Cell suggested = requireFree(Protocol.cell(withoutSuggest(answer)).orElseThrow(), board);
            Duration left = time.minusNanos(System.nanoTime() - start);
            answer = ask(List.of("PLAY " + Protocol.point(suggested)), left, isMove, Kind.TOO_SLOW, Kind.NO_MOVE);
        }
        return requireFree(Protocol.cell(answer).orElseThrow(), board);
    }

    private static String withoutSuggest(String line) {
        return line.replaceFirst("(?i)^SUGGEST\\s+", "");
    }

    /** A move that renju forbids is no failure: it is played, and loses. */
    private Cell requireFree(Cell cell, Board board) throws PlayerException, InterruptedException {
        Optional<Illegal> illegal = board.whyIllegal(cell).filter(reason -> reason != Illegal.FORBIDDEN);
        if (illegal.isPresent()) {
            throw connection.fail(illegal.get() == Illegal.TAKEN ? Kind.TAKEN : Kind.OFF_BOARD, Protocol.point(cell));
        }
        return cell;
    }

    /**
     * Lines that are no answer are skipped: real programs greet, acknowledge {@code INFO}, and break a {@code MESSAGE} in two.
     * If no answer comes in time, the failure quotes the last such line.
     */
    private String ask(List<String> question, Duration time, Predicate<String> isAnswer, Kind ifSilent, Kind ifStray)
            throws PlayerException, InterruptedException {
        connection.send(question);
        long deadline = System.nanoTime() + time.toNanos();
        Optional<String> stray = Optional.empty();
        for (Optional<String> line = connection.receive(deadline);
                line.isPresent();
                line = connection.receive(deadline)) {
            if (isAnswer.test(line.get())) {
                return line.get();
            }
            if (Protocol.starts(line.get(), "ERROR")) {
                throw connection.fail(Kind.REFUSED, line.get());
            }
            stray = line;
        }
        throw connection.fail(stray.isEmpty() ? ifSilent : ifStray, stray.orElse(String.valueOf(time.toMillis())));
    }
}
