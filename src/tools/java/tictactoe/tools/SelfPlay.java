package tictactoe.tools;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.SplitMix64;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.engine.search.Evaluator;
import tictactoe.engine.search.IterativeDeepening;
import tictactoe.rules.Board;
import tictactoe.rules.Rules;

/** A game of the engine against itself, with what the search thought of each position: the data for training. */
record SelfPlay(List<Turn> turns) {
    /** The move that was played, and the search's score and choice. Without a search, the choice is no cell. */
    record Turn(int played, int score, int best) {
        static Turn unsearched(int played) {
            return new Turn(played, 0, Grid.NO_CELL);
        }

        boolean wasSearched() {
            return best != Grid.NO_CELL;
        }
    }

    static final Rules RULES = Rules.of(15, 15);

    private static final int MAX_MARKS = 110;
    /** A search spends most of its time after second-rate moves, so the games have some of those too. */
    private static final double SHARE_OF_DETOURS = 0.12;

    private static final int DETOUR_CHOICES = 8;

    /** {@code FILE SEED GAMES NODES} writes GAMES games, at NODES nodes a move, one to a line. */
    public static void main(String[] args) throws IOException {
        long seed = Long.parseLong(args[1]);
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(Path.of(args[0])), true)) {
            LongStream.range(seed, seed + Integer.parseInt(args[2]))
                    .parallel()
                    .forEach(game ->
                            out.println(play(game, Integer.parseInt(args[3])).toLine()));
        }
    }

    /** The games of some files, mixed in a way that does not depend on the order of their lines. */
    static List<SelfPlay> read(List<String> files) throws IOException {
        List<SelfPlay> games = new ArrayList<>();
        for (String file : files) {
            Files.readAllLines(Path.of(file)).stream()
                    .sorted()
                    .map(SelfPlay::fromLine)
                    .forEach(games::add);
        }
        Collections.shuffle(games, new Random(1));
        return games;
    }

    static SelfPlay play(long seed, int nodes) {
        Random random = new Random(SplitMix64.mix(seed));
        Position position = Position.of(Board.init(RULES));
        IterativeDeepening engine = new IterativeDeepening(position, Evaluator.of(position), 1 << 20);
        List<Turn> turns = new ArrayList<>();
        Openings.balanced(position, engine, random)
                .moves()
                .forEach(move -> turns.add(Turn.unsearched(Grid.number(move))));
        while (turns.size() < MAX_MARKS && !position.threats().has(position.toMove(), Threat.FIVE)) {
            List<Integer> forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR);
            Turn turn = forced.isEmpty() ? search(engine, nodes, random) : Turn.unsearched(forced.get(0));
            turns.add(turn);
            position.play(turn.played());
        }
        return new SelfPlay(turns);
    }

    private static Turn search(IterativeDeepening engine, int nodes, Random random) {
        IterativeDeepening.Estimate best = engine.estimate(Budget.ofNodes(nodes));
        int played = best.move();
        if (random.nextDouble() < SHARE_OF_DETOURS && !Scores.isLoss(best.score())) {
            MoveList moves = new MoveList(engine.position());
            moves.fillForRoot();
            played = moves.cell(random.nextInt(Math.min(DETOUR_CHOICES, moves.size())));
        }
        return new Turn(played, best.score(), best.move());
    }

    String toLine() {
        return turns.stream()
                .map(turn -> turn.played() + ":" + turn.score() + ":" + turn.best())
                .collect(Collectors.joining(" "));
    }

    static SelfPlay fromLine(String line) {
        return new SelfPlay(Stream.of(line.split(" "))
                .map(word ->
                        Stream.of(word.split(":")).mapToInt(Integer::parseInt).toArray())
                .map(numbers -> new Turn(numbers[0], numbers[1], numbers[2]))
                .toList());
    }
}
