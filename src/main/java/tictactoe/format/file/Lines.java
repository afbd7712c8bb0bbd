package tictactoe.format.file;

import java.util.Iterator;
import java.util.concurrent.atomic.AtomicInteger;
import tictactoe.format.TypedText;
import tictactoe.format.replay.Quote;

/** The lines of a text that are not blank, stripped and numbered. */
record Lines(String text) implements Iterable<Quote> {
    @Override
    public Iterator<Quote> iterator() {
        AtomicInteger number = new AtomicInteger();
        return text.lines()
                .map(line -> new Quote(TypedText.strip(line.trim()), number.incrementAndGet(), 1))
                .filter(line -> !line.text().isEmpty())
                .iterator();
    }
}
