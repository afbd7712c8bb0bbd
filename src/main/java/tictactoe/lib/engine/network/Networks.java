package tictactoe.lib.engine.network;

import org.jspecify.annotations.Nullable;

/** The two networks that play together. */
public record Networks(Network value, Network policy) {
    private static @Nullable Networks shipped;

    /** Not a constant: a class that runs out of memory while it is initialised can never be used again. */
    public static synchronized Networks shipped() {
        if (shipped == null) {
            shipped = new Networks(Network.read("value.bin"), Network.read("policy.bin"));
        }
        return shipped;
    }
}
