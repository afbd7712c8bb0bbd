package tictactoe.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Games for tests, written as text or played at random. */
public final class Games {
    private Games() {}

    /** Plays moves such as {@code "2,2 1,1"}. */
    public static Game play(Rules rules, String moves) {
        return play(Game.start(rules), moves);
    }

    public static Game play(Game start, String moves) {
        Game game = start;
        for (String move : moves.split(" ")) {
            if (!move.isEmpty()) {
                String[] parts = move.split(",");
                game = game.play(new Cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])));
            }
        }
        return game;
    }

    /** An unfinished position drawn as rows, such as {@code "XO./.X./..."}. */
    public static Game drawn(String picture, int winLength) {
        String[] rows = picture.split("/");
        Rules rules = new Rules(rows.length, rows[0].length(), winLength);
        Map<Character, Deque<Cell>> cells = new HashMap<>();
        for (Cell cell : rules.cells()) {
            char mark = rows[cell.row() - 1].charAt(cell.column() - 1);
            cells.computeIfAbsent(mark, key -> new ArrayDeque<>()).add(cell);
        }
        Game game = Game.start(rules);
        while (!game.board().toString().equals(picture)) {
            game = game.play(cells.get(game.board().toMove().name().charAt(0)).remove());
        }
        return game;
    }

    /** Any position, drawn with a slash or a line break between its rows. Only X and O are marks. */
    public static Board setUp(String picture, int winLength, Variant variant, Mark toMove) {
        String[] rows = picture.split("[/\n]");
        Rules rules = new Rules(rows.length, rows[0].length(), winLength);
        Map<Cell, Mark> marks = new HashMap<>();
        for (Cell cell : rules.cells()) {
            char mark = rows[cell.row() - 1].charAt(cell.column() - 1);
            if (mark == 'X' || mark == 'O') {
                marks.put(cell, Mark.valueOf(String.valueOf(mark)));
            }
        }
        return Board.setUp(rules, variant, marks, toMove);
    }

    /** Random moves until the game has so many, or is over. */
    public static Game random(Rules rules, int moves, Random random) {
        List<Cell> cells = new ArrayList<>(rules.cells());
        Collections.shuffle(cells, random);
        Game game = Game.start(rules);
        for (int move = 0; move < moves && !game.isOver(); move++) {
            game = game.play(cells.get(move));
        }
        return game;
    }

    public static List<Rule> twists() {
        return Rule.all().stream().filter(Rule::isTwist).toList();
    }

    /** Plays moves on the usual board of the twist with that name. */
    public static Game twist(String name, String moves) {
        Rule rule = twists().stream()
                .filter(twist -> twist.id().equals(name))
                .findFirst()
                .orElseThrow();
        return play(Game.start(rule.usualBoard(), rule), moves);
    }

    /** An empty board of any small size that fits a rule. */
    public static Game randomStart(Rule rule, Random random) {
        Rules rules = randomRules(7, random);
        return Game.start(rule.fits(rules) ? rules : rule.usualBoard(), rule);
    }

    /** Random legal moves to the end. */
    public static Game playedOut(Game start, Random random) {
        Game game = start;
        while (!game.isOver()) {
            List<Cell> legal = game.board().legalCells();
            game = game.play(legal.get(random.nextInt(legal.size())));
        }
        return game;
    }

    public static Rules randomRules(int maxSide, Random random) {
        int rows = 3 + random.nextInt(maxSide - 2);
        int columns = 3 + random.nextInt(maxSide - 2);
        return new Rules(rows, columns, 3 + random.nextInt(Math.max(rows, columns) - 2));
    }

    /** One game for each position that can be reached, finished ones too. */
    public static Collection<Game> everyPosition(Rules rules) {
        Map<Board, Game> found = new LinkedHashMap<>();
        collect(Game.start(rules), found);
        return found.values();
    }

    private static void collect(Game game, Map<Board, Game> found) {
        if (found.putIfAbsent(game.board(), game) == null && !game.isOver()) {
            game.board().emptyCells().forEach(cell -> collect(game.play(cell), found));
        }
    }
}
