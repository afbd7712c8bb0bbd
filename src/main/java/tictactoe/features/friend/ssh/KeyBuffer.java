package tictactoe.features.friend.ssh;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.TimeUnit;

/**
 * The keys that have arrived and are not read yet. They are given out much faster than anyone types, but no faster, and
 * in a flood the oldest are lost. So a flood costs little time and memory, and is over soon after it stops.
 */
final class KeyBuffer extends InputStream {
    private static final int CAPACITY = 2048;
    private static final int MAX_CHUNK = 64;
    private static final long NANOS_A_BYTE = 500_000;

    /** Stands for the lost keys, so that what is left of a line is never a move or a command that nobody typed. */
    private static final byte GAP = '#';

    private final byte[] ring = new byte[CAPACITY];
    private long written;
    private long taken;
    private boolean ended;
    private long nextRead = System.nanoTime();

    /** Never blocks. */
    synchronized void add(byte[] bytes, int offset, int length) {
        for (int index = 0; index < length; index++) {
            ring[(int) (written++ % CAPACITY)] = bytes[offset + index];
        }
        if (written - taken > CAPACITY) {
            taken = written - CAPACITY;
            ring[(int) (taken % CAPACITY)] = GAP;
        }
        notifyAll();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        try {
            TimeUnit.NANOSECONDS.sleep(nextRead - System.nanoTime());
            int count = take(into, offset, Math.min(length, MAX_CHUNK));
            nextRead = System.nanoTime() + count * NANOS_A_BYTE;
            return count;
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    private synchronized int take(byte[] into, int offset, int length) throws InterruptedException {
        while (taken == written) {
            if (ended) {
                return -1;
            }
            wait();
        }
        int count = (int) Math.min(length, written - taken);
        for (int index = 0; index < count; index++) {
            into[offset + index] = ring[(int) (taken++ % CAPACITY)];
        }
        return count;
    }

    /** What has arrived can still be read. */
    @Override
    public synchronized void close() {
        ended = true;
        notifyAll();
    }
}
