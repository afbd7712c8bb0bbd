package tictactoe.console;

import java.util.List;

/** The keys that mean something, each with what terminals send for it. */
enum Key {
    TEXT,
    UNKNOWN,
    /** Any other escape sequence. */
    SEQUENCE,
    ESCAPE("\033"),
    ENTER("\r", "\n"),
    TAB("\t"),
    BACKSPACE("\b", "\177"),
    DELETE("\033[3~"),
    CTRL_D("\004"),
    UP("\033[A", "\033OA"),
    DOWN("\033[B", "\033OB"),
    RIGHT("\033[C", "\033OC"),
    LEFT("\033[D", "\033OD"),
    BACK("\002"),
    FORWARD("\006"),
    WORD_BACK("\033b", "\033[1;5D"),
    WORD_FORWARD("\033f", "\033[1;5C"),
    HOME("\001", "\033[H", "\033OH", "\033[1~"),
    END("\005", "\033[F", "\033OF", "\033[4~"),
    CUT_TO_START("\025"),
    CUT_TO_END("\013"),
    CUT_WORD("\027"),
    REDRAW("\014"),
    OLDER("\020"),
    NEWER("\016");

    private final List<String> codes;

    Key(String... codes) {
        this.codes = List.of(codes);
    }

    boolean isArrow() {
        return rowStep() != 0 || columnStep() != 0;
    }

    int rowStep() {
        return this == UP ? -1 : this == DOWN ? 1 : 0;
    }

    int columnStep() {
        return this == LEFT ? -1 : this == RIGHT ? 1 : 0;
    }

    /** The key that sent one character, or one whole escape sequence. */
    static Key of(String code) {
        for (Key key : values()) {
            if (key.codes.contains(code)) {
                return key;
            }
        }
        return code.startsWith("\033") ? SEQUENCE : Character.isISOControl(code.charAt(0)) ? UNKNOWN : TEXT;
    }
}
