package tictactoe.features.friend;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.friend.ssh.HostKey;
import tictactoe.features.friend.ssh.JoinCode;

/**
 * What the host sends to the friend.
 *
 * @param addresses those that a friend could use
 * @param portWasBusy whether the port stands in for the usual one
 */
record Invitation(List<InetAddress> addresses, int port, boolean portWasBusy, JoinCode code, HostKey key) {
    static final int USUAL_PORT = 2233;

    List<String> lines(Session host) {
        List<String> lines = new ArrayList<>();
        for (InetAddress address : addresses) {
            lines.add(host.text("friend.join", port, address.getHostAddress().replaceFirst("%.*", "")));
        }
        lines.add(host.text("friend.code", code.text()));
        lines.add(host.text("friend.fingerprint", key.fingerprint()));
        lines.add(host.text(host.view().style() == Style.LIVE ? "friend.send.live" : "friend.send"));
        if (addresses.stream().allMatch(InetAddress::isLoopbackAddress)) {
            lines.add(host.text("friend.only_here"));
        }
        if (portWasBusy) {
            lines.add(host.text("friend.port.moved", USUAL_PORT, port));
        }
        if (!key.isKept()) {
            lines.add(host.text("friend.key.not_kept"));
        }
        return lines;
    }
}
