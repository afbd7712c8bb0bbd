package tictactoe.features.friend;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import tictactoe.core.Converters;
import tictactoe.core.text.TypedText;

/** Where a hosted game listens. */
final class ListenOptions {
    static final class Port extends Converters.Range {
        Port() {
            super(0, 65_535);
        }
    }

    /** Only an address: a name would be looked up, and could stand for several. */
    static final class Address implements ITypeConverter<InetAddress> {
        @Override
        public InetAddress convert(String typed) throws UnknownHostException {
            String text = TypedText.normalize(typed);
            String part = "(25[0-5]|(2[0-4]|1\\d|[1-9]?)\\d)";
            Converters.require(text.matches("localhost|(" + part + "\\.){3}" + part + "|\\[?[\\da-f]*:[\\da-f:.]+]?"));
            return InetAddress.getByName(text);
        }
    }

    @Option(names = "--port", paramLabel = "N", converter = Port.class, order = 75)
    @Nullable
    Integer port;

    @Option(names = "--bind", paramLabel = "ADDRESS", converter = Address.class, order = 76)
    @Nullable
    InetAddress bind;
}
