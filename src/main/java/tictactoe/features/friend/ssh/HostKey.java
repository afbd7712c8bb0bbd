package tictactoe.features.friend.ssh;

import java.nio.file.Files;
import java.security.KeyPair;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import tictactoe.core.text.CommandException;
import tictactoe.lib.storage.state.StateFolder;

/**
 * The server's ECDSA P-256 key.
 *
 * @param isKept whether the next hosting has the same, without which {@code ssh} refuses a second game
 */
public record HostKey(KeyPair pair, boolean isKept) {
    private static final String FILE = "ssh_host_key";
    private static final int BITS = 256;

    /** Makes the key if there is none, in a file that only its owner can read. */
    public static HostKey in(StateFolder folder) {
        SimpleGeneratorHostKeyProvider keys = new SimpleGeneratorHostKeyProvider();
        keys.setKeySize(BITS);
        try {
            keys.setPath(folder.placeFor(FILE));
        } catch (CommandException noFolder) {
            // The key then lasts for this hosting.
        }
        KeyPair pair = keys.loadKeys(null).get(0);
        return new HostKey(pair, keys.getPath() != null && Files.isRegularFile(keys.getPath()));
    }

    public String fingerprint() {
        return KeyUtils.getFingerPrint(pair.getPublic());
    }
}
