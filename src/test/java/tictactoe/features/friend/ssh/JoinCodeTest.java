package tictactoe.features.friend.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JoinCodeTest {
    @Test
    void itIsReadAsPeopleTypeIt() {
        JoinCode code = new JoinCode("01ABCDEF");
        assertThat(List.of("01AB-CDEF", " oi ab cd ef ", "OlabCDEF", "０１ＡＢ－ＣＤＥＦ", "01AB–CDEF"))
                .allMatch(code::matches);
        assertThat(List.of("", "01AB", "01AB-CDEF0", "01AB-CDEG")).noneMatch(code::matches);
    }

    /** Eight places of 32 symbols are 40 bits. */
    @Test
    void everyPlaceTakesEverySymbol() {
        List<JoinCode> codes = Stream.generate(JoinCode::random).limit(2000).toList();
        for (int place = 0; place < 8; place++) {
            int index = place;
            assertThat(codes.stream().map(code -> code.symbols().charAt(index)).distinct())
                    .hasSize(32);
        }
        assertThat(codes).allMatch(code -> code.matches(code.text()));
    }
}
