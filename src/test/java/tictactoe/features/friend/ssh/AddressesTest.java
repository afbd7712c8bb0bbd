package tictactoe.features.friend.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only literals, so nothing is looked up, and nothing is opened. */
class AddressesTest {
    private static List<InetAddress> of(String literals) throws UnknownHostException {
        List<InetAddress> addresses = new ArrayList<>();
        for (String literal : literals.split(" ")) {
            addresses.add(InetAddress.getByName(literal));
        }
        return addresses;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ::1 127.0.0.1 192.168.1.5 203.0.113.9 2001:db8::1 fe80::1 169.254.3.4 | ::1 127.0.0.1 192.168.1.5 | 192.168.1.5
            fd7a:115c::1 100.64.0.1 100.127.255.1 100.128.0.1 100.63.0.1 | fd7a:115c::1 100.64.0.1 100.127.255.1 | 100.64.0.1 100.127.255.1 fd7a:115c::1
            10.8.0.2 172.16.0.1 172.32.0.1 | 10.8.0.2 172.16.0.1 | 10.8.0.2 172.16.0.1
            ::1 127.0.0.1 203.0.113.9 | ::1 127.0.0.1 | 127.0.0.1
            203.0.113.9 | 127.0.0.1 | 127.0.0.1
            """)
    void noPublicAddressIsChosen(String machine, String listened, String shown) throws UnknownHostException {
        assertThat(Addresses.toListenOn(of(machine))).isEqualTo(of(listened));
        assertThat(Addresses.toShow(of(listened), of(machine))).isEqualTo(of(shown));
    }

    @ParameterizedTest
    @CsvSource({"0.0.0.0, 10.0.0.2 203.0.113.9", "203.0.113.9, 203.0.113.9"})
    void aGivenAddressIsShownAsTheAddressesThatItStandsFor(String bound, String shown) throws UnknownHostException {
        assertThat(Addresses.toShow(of(bound), of("127.0.0.1 fe80::1 10.0.0.2 203.0.113.9")))
                .isEqualTo(of(shown));
    }
}
