package tictactoe.core.text;

import java.util.List;
import java.util.Optional;

/** Reads the number after a command: {@code 3}, {@code 三} or {@code 第三行}. */
public final class NumberParser {
    private NumberParser() {}

    public static Optional<Integer> parse(String text) {
        String number = TypedText.normalize(text).replaceAll("^第 *| *[行排级步手局人路次]$", "");
        if (number.matches("\\+?\\d{1,9}")) {
            return Optional.of(Integer.valueOf(number));
        }
        boolean chinese = number.chars().allMatch(character -> ChineseNumbers.isNumeral((char) character));
        List<Integer> numbers = chinese ? ChineseNumbers.read(number) : List.of();
        return numbers.size() == 1 ? Optional.of(numbers.get(0)) : Optional.empty();
    }
}
