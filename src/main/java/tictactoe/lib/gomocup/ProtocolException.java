package tictactoe.lib.gomocup;

/** A known command that cannot be carried out. The protocol asks for its message in English. */
final class ProtocolException extends Exception {
    ProtocolException(String message) {
        super(message);
    }
}
