package tictactoe.core.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.core.board.CellReading.Found;
import tictactoe.core.text.TypedText;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** A list of moves as people write it: {@code 2,2 1,1}, {@code h8 i9}, {@code H8I9} or {@code 1. h8 i9 2. j7}. */
public record TypedMoves(List<Item> items) {
    static final String PASS = "pass";

    /** Far more than a game can hold. Whatever follows is one unreadable item. */
    public static final int MAX_ITEMS = 2_000;

    private static final String NAMED_MOVE =
            "(?:(?<!\\w)\\d++[.、:) ]*+)?(?:%s) *+\\d*+[.、:) ]*+([a-z]\\d{1,2}+)[ ,;、。]*+";

    /** {@code 黑1:H8 白2:I9}. Colours that do not alternate stay in the text, and cannot be read. */
    private static final String NAMED_PAIR =
            NAMED_MOVE.replace("%s", "[黑黒][方棋]?|black") + "(?:" + NAMED_MOVE.replace("%s", "白[方棋]?|white") + "|$)";

    /** One move or pass, numbered from 1. */
    public record Item(int number, String text, CellReading reading) {
        public boolean isPass() {
            return text.equals(PASS);
        }

        public boolean isReadable() {
            return isPass() || reading instanceof Found;
        }

        public Optional<Cell> cell() {
            return reading instanceof Found found ? Optional.of(found.cell()) : Optional.empty();
        }
    }

    /** The notation says how to read letter moves. {@code ROW,COL} in a list always counts from the top. */
    public static TypedMoves read(String text, Rules rules, Notation notation) {
        List<Item> items = new ArrayList<>();
        for (String word :
                words(TypedText.normalize(text).replaceFirst("^moves: *", "").replaceAll(NAMED_PAIR, "$1 $2 "))) {
            CellReading reading = CellReading.parse(word, rules);
            if (reading instanceof Found found && found.lettered()) {
                reading = notation.read(word, rules);
            }
            if (!word.isEmpty()) {
                items.add(new Item(items.size() + 1, word, reading));
            }
        }
        return new TypedMoves(List.copyOf(items));
    }

    /** Spaces part the moves, except in {@code 1, 2}. Letter moves need nothing between them. */
    private static String[] words(String folded) {
        String moves = folded.startsWith("1") ? folded.replaceAll("(?<![\\w,.])\\d++[.):、] *+(?=[a-z])", "") : folded;
        return moves.replaceAll(", ++(?=\\d++(?!,))", ",")
                .replaceAll("(?<=[a-z]\\d{1,2})[ ,;_、./>→\"'-]*+(?=[a-z]\\d|pass)", " ")
                .split(" +", MAX_ITEMS);
    }

    /** The first item that is neither a cell nor a pass. */
    public Optional<Item> unreadable() {
        return items.stream().filter(item -> !item.isReadable()).findFirst();
    }

    /** The cells that could be read, which may be taken or off the board. */
    public List<Cell> cells() {
        return items.stream().flatMap(item -> item.cell().stream()).toList();
    }

    public boolean lettered() {
        return items.stream().anyMatch(item -> item.reading() instanceof Found found && found.lettered());
    }

    /** The game after all of the moves, for both sides in turn. A forbidden move is played, and loses. */
    public Game playOn(Game start) throws IllegalMoveException {
        Game game = start;
        for (Item item : items) {
            game = play(game, item);
        }
        return game;
    }

    private static Game play(Game game, Item item) throws IllegalMoveException {
        if (!item.isReadable() || (item.isPass() && !(game.rule() instanceof Variant))) {
            throw new IllegalMoveException(item, null);
        }
        Optional<Illegal> reason =
                game.isOver() ? Optional.of(Illegal.GAME_OVER) : item.cell().flatMap(game::whyIllegal);
        if (reason.isPresent() && reason.get() != Illegal.FORBIDDEN) {
            throw new IllegalMoveException(item, reason.get());
        }
        return item.cell().map(game::play).orElseGet(game::pass);
    }
}
