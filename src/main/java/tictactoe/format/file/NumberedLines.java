package tictactoe.format.file;

import java.util.Iterator;
import java.util.concurrent.atomic.AtomicInteger;
import tictactoe.format.TypedText;
import tictactoe.format.transcript.SourceSpan;

/** The lines of a text that are not blank, stripped and numbered. */
record NumberedLines(String text) implements Iterable<SourceSpan> {
    @Override
    public Iterator<SourceSpan> iterator() {
        AtomicInteger number = new AtomicInteger();
        return text.lines()
                .map(line -> new SourceSpan(TypedText.strip(line.trim()), number.incrementAndGet(), 1))
                .filter(line -> !line.text().isEmpty())
                .iterator();
    }
}
