package tictactoe.console.terminal;

import java.util.ArrayList;
import java.util.List;
import tictactoe.console.view.Slide;

/** Slides with the steps of their lines of play, and which one is on show. */
final class Carousel {
    private final List<Slide> all = new ArrayList<>();
    /** Where in that list each slide stands. Its steps follow it. */
    private final List<Integer> starts = new ArrayList<>();

    private int at;

    Carousel(List<Slide> slides) {
        for (Slide slide : slides) {
            starts.add(all.size());
            all.add(slide);
            all.addAll(slide.steps());
        }
    }

    Slide shown() {
        return all.get(at);
    }

    void step(int steps) {
        at = Layout.clamp(at + steps, 0, all.size() - 1);
    }

    /** Goes from slide to slide. With only one, that would go nowhere, so it steps. */
    void jump(int slides) {
        if (starts.size() == 1) {
            step(slides);
        } else {
            at = starts.get(Layout.clamp(slide() + slides, 0, starts.size() - 1));
        }
    }

    /** Such as {@code 2/5}. */
    String number() {
        return starts.size() == 1 ? (at + 1) + "/" + all.size() : (slide() + 1) + "/" + starts.size();
    }

    private int slide() {
        return (int) starts.stream().filter(start -> start <= at).count() - 1;
    }
}
