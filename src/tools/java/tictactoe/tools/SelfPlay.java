package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.network.Networks;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.search.Evaluator;
import tictactoe.lib.engine.search.IterativeDeepening;
import tictactoe.rules.Board;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** A game of the engine against itself, with what the search thought of each position: the data for training. */
record SelfPlay(Variant variant, List<Turn> turns) {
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

    private static final int MAX_MARKS = 90;
    /** A search spends most of its time after second-rate moves, so the games have some of those too. */
    private static final double SHARE_OF_DETOURS = 0.12;

    private static final int DETOUR_CHOICES = 8;

    /** The seed picks the rule from these. */
    private static final List<Variant> VARIANTS =
            List.of(Variant.FREESTYLE, Variant.RENJU, Variant.FREESTYLE, Variant.STANDARD);

    static SelfPlay play(Networks networks, long seed, int nodes) {
        Random random = new Random(SplitMix64.mix(seed));
        Variant variant = VARIANTS.get(Math.floorMod(seed, VARIANTS.size()));
        Position position = Position.of(Board.init(RULES, variant));
        IterativeDeepening engine = new IterativeDeepening(position, Evaluator.of(position, networks), 1 << 19);
        List<Turn> turns = new ArrayList<>();
        Openings.balanced(position, engine, nodes / 2, random)
                .moves()
                .forEach(move -> turns.add(Turn.unsearched(Grid.number(move))));
        while (turns.size() < MAX_MARKS
                && !position.hasNoLegalCell()
                && !position.threats().has(position.toMove(), Threat.FIVE)) {
            List<Integer> forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR);
            Turn turn = forced.isEmpty() ? search(engine, nodes, random) : Turn.unsearched(forced.get(0));
            turns.add(turn);
            position.play(turn.played());
        }
        return new SelfPlay(variant, turns);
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
                .collect(Collectors.joining(" ", variant + " ", ""));
    }

    static List<SelfPlay> read(Path file) throws IOException {
        return Files.readAllLines(file).stream().map(SelfPlay::fromLine).toList();
    }

    private static SelfPlay fromLine(String line) {
        String[] words = line.split(" ");
        return new SelfPlay(
                Variant.valueOf(words[0]),
                Stream.of(words)
                        .skip(1)
                        .map(word -> Stream.of(word.split(":"))
                                .mapToInt(Integer::parseInt)
                                .toArray())
                        .map(numbers -> new Turn(numbers[0], numbers[1], numbers[2]))
                        .toList());
    }
}
