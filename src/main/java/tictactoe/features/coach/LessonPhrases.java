package tictactoe.features.coach;

import java.util.List;
import java.util.Optional;
import tictactoe.lib.coach.Lesson;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;

/** The reason for a move on the 3x3 board: what it does, and which fork it leads to or avoids. */
record LessonPhrases(Phrases phrases, Lesson lesson) {
    String reason() {
        List<Direction> wins = lesson.wins(mover());
        if (!wins.isEmpty()) {
            return phrases.text("coach.reason.wins", place(wins.get(0)));
        }
        Optional<String> block = lesson.wins(opponent()).stream()
                .findFirst()
                .map(line -> phrases.along("coach.reason.blocks", lesson.move(), line, opponent()));
        List<Cell> forkLine = lesson.forkLine();
        if (!forkLine.isEmpty()) {
            return phrases.text("coach.lesson.and", block.orElse(takes()), fork(forkLine));
        }
        return block.orElseGet(() -> warning()
                .map(warning -> phrases.text("coach.lesson.sentences", purpose(), warning))
                .orElseGet(this::purpose));
    }

    private String takes() {
        return phrases.about("coach.lesson.takes", lesson.place());
    }

    private String fork(List<Cell> line) {
        List<Direction> threats = lesson.threats(mover());
        if (line.size() == 1) {
            return phrases.text("coach.lesson.forks", place(threats.get(0)), place(threats.get(1)), opponent());
        }
        String rest = phrases.moves(opponent(), line.subList(1, line.size()));
        return threats.isEmpty()
                ? phrases.text("coach.lesson.fork_anyway", opponent(), rest)
                : phrases.text("coach.lesson.fork_follows", place(threats.get(0)), opponent(), rest);
    }

    /** Of a move that neither wins nor blocks. */
    private String purpose() {
        List<Direction> threats = lesson.threats(mover());
        if (!threats.isEmpty()) {
            return phrases.text(
                    "coach.lesson.and", takes(), phrases.text("coach.lesson.threatens", place(threats.get(0))));
        }
        if (lesson.threats(opponent()).size() > 1) {
            return phrases.text("coach.lesson.stops", takes(), opponent());
        }
        return phrases.text(
                "coach.lesson.which",
                takes(),
                phrases.claims(lesson.openLines(mover()), lesson.openLines(opponent()), mover()));
    }

    /** The fork that another move would allow, or else how many of the opponent's replies would allow one. */
    private Optional<String> warning() {
        if (!lesson.refutation().isEmpty()) {
            return Optional.empty();
        }
        return Lesson.mostTempting(lesson.board()).map(this::trap).or(this::trapsSet);
    }

    private String trap(Lesson tempting) {
        String moves = phrases.moves(mover(), tempting.refutation());
        return tempting.everySuchPlaceLoses()
                ? phrases.about("coach.lesson.trap", tempting.place(), moves)
                : phrases.text("coach.lesson.trap", phrases.cell(tempting.move()), moves);
    }

    private Optional<String> trapsSet() {
        Board after = lesson.board().play(lesson.move());
        int traps = Lesson.traps(after).size();
        return traps == 0
                ? Optional.empty()
                : Optional.of(phrases.text(
                        "coach.lesson.replies", opponent(), after.emptyCells().size(), traps));
    }

    private String place(Direction line) {
        return phrases.along("coach.place", lesson.move(), line, "");
    }

    private Mark mover() {
        return lesson.board().toMove();
    }

    private Mark opponent() {
        return mover().opponent();
    }
}
