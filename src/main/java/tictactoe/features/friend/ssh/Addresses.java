package tictactoe.features.friend.ssh;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.Socket;
import java.net.SocketException;
import java.util.Comparator;
import java.util.List;

/** Chooses among a machine's addresses. */
public final class Addresses {
    private Addresses() {}

    public static List<InetAddress> ofThisMachine() {
        try {
            return NetworkInterface.networkInterfaces()
                    .filter(Addresses::isUp)
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(Addresses::isUsable)
                    .toList();
        } catch (SocketException noNetwork) {
            return List.of();
        }
    }

    private static boolean isUp(NetworkInterface card) {
        try {
            return card.isUp();
        } catch (SocketException gone) {
            return false;
        }
    }

    /** Whether a socket can be bound to it. This one neither listens nor sends. */
    public static boolean isUsable(InetAddress address) {
        try (Socket socket = new Socket()) {
            socket.bind(new InetSocketAddress(address, 0));
            return true;
        } catch (IOException notOurs) {
            return false;
        }
    }

    /** The loopback and private addresses. Never none, which to a server would mean all. */
    public static List<InetAddress> toListenOn(List<InetAddress> machine) {
        List<InetAddress> chosen = machine.stream()
                .filter(address -> address.isLoopbackAddress() || isPrivate(address))
                .distinct()
                .toList();
        return chosen.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : chosen;
    }

    /** With 100.64.0.0/10 and fc00::/7, which VPNs use. */
    private static boolean isPrivate(InetAddress address) {
        byte[] bytes = address.getAddress();
        return address.isSiteLocalAddress()
                || (address instanceof Inet4Address
                        ? bytes[0] == 100 && (bytes[1] & 0xC0) == 64
                        : (bytes[0] & 0xFE) == 0xFC);
    }

    /** Those that a friend could use, IPv4 first. A loopback address is shown only for want of any other. */
    public static List<InetAddress> toShow(List<InetAddress> bound, List<InetAddress> machine) {
        List<InetAddress> open = bound.get(0).isAnyLocalAddress()
                ? machine.stream()
                        .filter(address -> !address.isLinkLocalAddress())
                        .toList()
                : bound;
        List<InetAddress> sorted = open.stream()
                .sorted(Comparator.comparingInt(address -> address.getAddress().length))
                .toList();
        List<InetAddress> outward =
                sorted.stream().filter(address -> !address.isLoopbackAddress()).toList();
        return outward.isEmpty() ? sorted.stream().limit(1).toList() : outward;
    }
}
