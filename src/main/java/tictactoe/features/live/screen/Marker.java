package tictactoe.features.live.screen;

import java.util.Locale;
import tictactoe.core.board.CellLabel;
import tictactoe.core.text.Output;
import tictactoe.rules.Mark;

/** Something drawn in a cell that is not a move of the game. */
public sealed interface Marker extends CellLabel {
    /** At most three columns wide, as plain output draws it. */
    String text();

    @Override
    default String padded() {
        return text().length() == 1 ? " " + text() + " " : " ".repeat(3 - text().length()) + text();
    }

    /** At most two columns wide, for a live board whose cells have no space between them. */
    default String brief() {
        return text().substring(Math.max(0, text().length() - 2));
    }

    enum Symbol implements Marker {
        HINT("*"),
        /** The move that was played, where a better one is shown. */
        MISTAKE("?"),
        FORBIDDEN("#");

        private final String text;

        Symbol(String text) {
            this.text = text;
        }

        @Override
        public String text() {
            return text;
        }
    }

    /** A move in a line that has not been played, counted from 1. The one that is recommended has a star. */
    record Step(Mark side, int number, boolean starred) implements Marker {
        public Step(Mark side, int number) {
            this(side, number, false);
        }

        @Override
        public String text() {
            if (starred) {
                return number < 10 ? "*" + side + number : "*";
            }
            return numbered(side, number);
        }
    }

    /** When a mark on the board was played. */
    record MoveNumber(Mark side, int number) implements Marker {
        @Override
        public String text() {
            return numbered(side, number);
        }
    }

    /** What a move is worth: a win or a loss in a number of moves, a draw, or a chance in percent. */
    record Value(Kind kind, int number) implements Marker {
        public enum Kind {
            WIN,
            LOSS,
            DRAW,
            CHANCE
        }

        @Override
        public String text() {
            return switch (kind) {
                case WIN -> number < 100 ? "W" + number : "W";
                case LOSS -> number < 100 ? "L" + number : "L";
                case DRAW -> "=";
                case CHANCE -> Math.min(99, number) + "%";
            };
        }

        @Override
        public String brief() {
            return text().length() < 3 ? text() : text().substring(0, kind == Kind.CHANCE ? 2 : 1);
        }
    }

    /** A cell where a side threatens something, which one or two signs name, as in {@code x!!}. */
    record Threat(Mark side, String signs) implements Marker {
        @Override
        public String text() {
            return side.name().toLowerCase(Locale.ROOT) + signs;
        }
    }

    /** One of the moves that a game's tree has from here. */
    record Continuation(char letter) implements Marker {
        @Override
        public String text() {
            return String.valueOf(letter);
        }
    }

    /** A file's text on a cell, of which as much is drawn as fits. */
    record Label(String words) implements Marker {
        public Label {
            words = Output.sanitize(words).strip();
        }

        @Override
        public String text() {
            return start(3);
        }

        @Override
        public String brief() {
            return start(2);
        }

        @Override
        public String padded() {
            int spare = 3 - TextWidth.of(text());
            return " ".repeat((spare + 1) / 2) + text() + " ".repeat(spare / 2);
        }

        /** Whether even the smallest cell shows all of it. */
        public boolean fitsAnyCell() {
            return brief().endsWith(words);
        }

        /** An x or an o alone would pass for a mark, so it gets a quote. */
        private String start(int columns) {
            String start = "";
            for (int character : words.codePoints().limit(columns).toArray()) {
                String longer = start + Character.toString(character);
                if (TextWidth.of(longer) > columns) {
                    break;
                }
                start = longer;
            }
            return start.strip().matches("(?i)[xo]") ? "'" + start.strip() : start;
        }
    }

    /** There is room for the last two digits. */
    private static String numbered(Mark side, int number) {
        return side.name() + (number < 10 ? "" : number / 10 % 10) + number % 10;
    }
}
