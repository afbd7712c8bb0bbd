package tictactoe.features.friend.ssh;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.apache.sshd.common.SshConstants;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.text.Language;
import tictactoe.jar.Ssh;
import tictactoe.jar.Window;
import tictactoe.lib.storage.state.StateFolder;

/** The limits on one connection. */
@EnabledOnOs(OS.LINUX)
class GameServerTest {
    private static final JoinCode CODE = new JoinCode("12345678");

    @TempDir
    Path folder;

    private GameServer server;

    @BeforeEach
    void open() throws IOException {
        List<InetAddress> loopback = List.of(InetAddress.getByName(Ssh.ADDRESS));
        HostKey key = HostKey.in(new StateFolder(folder));
        GameServer.Settings settings =
                new GameServer.Settings(loopback, key, CODE, Language.EN, link -> link.refuse("Let in."));
        server = GameServer.open(settings, 0).orElseThrow();
    }

    @AfterEach
    void close() {
        server.shutDown();
    }

    @ParameterizedTest
    @CsvSource({"2,true", "3,false"})
    void theRightCodeCountsOnlyWithinThreeTries(int wrongTries, boolean letIn) throws IOException {
        Ssh.require();
        Ssh ssh = new Ssh(folder, server.getPort(), CODE.text());
        try (Window client = ssh.connect(Ssh.PLAIN, "bob", "-o", "NumberOfPasswordPrompts=9")) {
            for (int tries = 0; tries < wrongTries; tries++) {
                client.type("AAAA-AAAA\r").await("Game code:");
            }
            client.type(CODE.text() + "\r").await("ssh to end", client::hasEnded);
            assertThat(client.text().contains("Let in.")).as(client.text()).isEqualTo(letIn);
        }
    }

    /** They are packets that a server has to ignore, which need no keys yet. The sockets' buffers hold far fewer. */
    @Test
    void aFloodOfPacketsEndsTheConnection() throws IOException {
        ByteBuffer packets = ByteBuffer.allocate(1 << 16);
        while (packets.hasRemaining()) {
            packets.putInt(12).put((byte) 6).put(SshConstants.SSH_MSG_IGNORE).put(new byte[10]);
        }
        try (Socket socket = new Socket(Ssh.ADDRESS, server.getPort())) {
            OutputStream out = socket.getOutputStream();
            out.write("SSH-2.0-test\r\n".getBytes(US_ASCII));
            assertThatThrownBy(() -> {
                        for (int count = 0; count < 1000; count++) {
                            out.write(packets.array());
                        }
                    })
                    .isInstanceOf(SocketException.class);
        }
    }
}
