package tictactoe.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.Weights;
import tictactoe.engine.search.IterativeDeepening;
import tictactoe.engine.search.TranspositionTable;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** A game of the engine against itself, with what the search thought of each position: the data for tuning. */
record SelfPlay(List<Cell> moves, int openingLength, List<Integer> scores, Outcome outcome) {
    static final Rules RULES = Rules.of(15, 15);

    private static final int DRAWN_AT = 130;

    static SelfPlay play(Weights weights, long seed, int nodes) {
        Position position = new Position(RULES, weights);
        IterativeDeepening engine = new IterativeDeepening(position, new TranspositionTable(RULES, 1 << 20));
        Game game = Openings.balanced(position, engine, new Random(Dice.mix(seed)));
        int openingLength = game.board().markCount();
        List<Integer> scores = new ArrayList<>();
        while (!game.isOver() && game.board().markCount() < DRAWN_AT) {
            List<Integer> forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR);
            IterativeDeepening.Estimate estimate = forced.isEmpty()
                    ? engine.estimate(Budget.ofNodes(nodes))
                    : new IterativeDeepening.Estimate(forced.get(0), 0, 0);
            scores.add(estimate.score());
            position.play(estimate.move());
            game = game.play(Grid.cell(estimate.move()));
        }
        return new SelfPlay(game.moves(), openingLength, scores, game.outcome());
    }

    /** 1 for a win of that side, 0 for a loss and a half otherwise. */
    double resultFor(int side) {
        return outcome.winner()
                .map(winner -> winner.ordinal() == side ? 1.0 : 0.0)
                .orElse(0.5);
    }

    String toLine() {
        StringJoiner line = new StringJoiner(" ").add(outcome.name());
        for (int index = 0; index < moves.size(); index++) {
            line.add(Grid.number(moves.get(index))
                    + (index < openingLength ? "" : ":" + scores.get(index - openingLength)));
        }
        return line.toString();
    }

    static SelfPlay fromLine(String line) {
        List<String> words = List.of(line.split(" "));
        List<Cell> moves = new ArrayList<>();
        List<Integer> scores = new ArrayList<>();
        for (String word : words.subList(1, words.size())) {
            String[] parts = word.split(":");
            moves.add(Grid.cell(Integer.parseInt(parts[0])));
            if (parts.length > 1) {
                scores.add(Integer.parseInt(parts[1]));
            }
        }
        return new SelfPlay(moves, moves.size() - scores.size(), scores, Outcome.valueOf(words.get(0)));
    }
}
