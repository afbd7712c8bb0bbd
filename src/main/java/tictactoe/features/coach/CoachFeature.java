package tictactoe.features.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tictactoe.core.Feature;
import tictactoe.core.loop.Session;

/** {@code hint}, {@code why}, {@code analyse}, {@code threats}, {@code review} and {@code retry}. */
public final class CoachFeature implements Feature {
    private final List<Predicate<Session>> advisers = new ArrayList<>();

    @Override
    public String name() {
        return "coach";
    }

    /** An adviser is asked first for {@code hint} and {@code why}, and returns whether it has taken the question. */
    public void addAdviser(Predicate<Session> adviser) {
        advisers.add(adviser);
    }

    @Override
    public void install(Session session) {
        ThreatsCommand threats = new ThreatsCommand(session);
        session.add(new CoachCommands(session, advisers).commands());
        session.add(List.of(threats.command()));
        session.add(new ReviewCommands(session).commands());
        session.modes().offerAfterResult("coach.command.review");
        session.listen(threats);
    }

    @Override
    public boolean servesGuests() {
        return true;
    }
}
