package tictactoe.app.files;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.storage.FileName;

/** A file, and which of its games is meant, from 1. */
record FileAndGame(String name, int game) {
    private static final Pattern NAME_AND_NUMBER = Pattern.compile("(.*\\S)[ \u3000]+(\\d{1,9})");

    /** A number at the end picks a game, unless it is part of a name that exists. */
    static FileAndGame parse(String typed) {
        Matcher numbered = NAME_AND_NUMBER.matcher(typed);
        return numbered.matches() && !FileName.exists(typed)
                ? new FileAndGame(FileName.unquote(numbered.group(1)), Integer.parseInt(numbered.group(2)))
                : new FileAndGame(FileName.unquote(typed), 1);
    }
}
