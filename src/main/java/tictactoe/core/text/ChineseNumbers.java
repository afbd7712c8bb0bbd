package tictactoe.core.text;

import java.util.List;

/** Reads the Chinese numerals from 0 to 99. */
public final class ChineseNumbers {
    private static final String DIGITS = "零一二三四五六七八九";

    private ChineseNumbers() {}

    public static boolean isNumeral(char character) {
        return DIGITS.indexOf(character) >= 0 || "十两〇".indexOf(character) >= 0;
    }

    /** 十五 is one number and 一三 is two. Empty if the numerals could be split in several ways, as 十二十 can. */
    public static List<Integer> read(String numerals) {
        List<Integer> digits = numerals.replace('两', '二')
                .replace('〇', '零')
                .chars()
                .mapToObj(DIGITS::indexOf)
                .toList();
        int ten = numerals.indexOf('十');
        if (ten < 0) {
            return digits;
        }
        if (ten > 1 || digits.size() > ten + 2 || ten != numerals.lastIndexOf('十')) {
            return List.of();
        }
        return List.of(10 * (ten == 0 ? 1 : digits.get(0)) + (ten + 1 < digits.size() ? digits.get(ten + 1) : 0));
    }
}
