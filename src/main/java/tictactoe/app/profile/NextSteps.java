package tictactoe.app.profile;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.app.Session;
import tictactoe.engine.Level;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.Ladder;
import tictactoe.storage.state.SolvedPuzzles;
import tictactoe.storage.state.Statistics;
import tictactoe.text.Messages;

/** Chooses the next step from the record alone, with no search: it is on the way to the first board. */
record NextSteps(Session session, Profile profile, Statistics statistics) {
    private static final BoardKind GOMOKU = BoardKind.of(Game.start(Rules.of(15, 15)));

    /** A streak that ends today comes first, then the usual board's ladder, the daily puzzle and other ladders. */
    Optional<NextStep> best() {
        SolvedPuzzles puzzles = statistics.puzzles();
        List<BoardKind> boards = mostPlayedFirst();
        if (boards.isEmpty() && puzzles.total() == 0) {
            return Optional.empty();
        }
        BoardKind usual = boards.isEmpty() ? BoardKind.of(session.round().game()) : boards.get(0);
        boolean hasStreak = !puzzles.dailies().isEmpty() && puzzles.streak(profile.today()) > 0;
        return (hasStreak || boards.isEmpty() ? daily(usual) : Optional.<NextStep>empty())
                .or(() -> level(usual))
                .or(() -> daily(usual))
                .or(() -> Stream.concat(boards.stream(), Stream.of(GOMOKU))
                        .flatMap(board -> level(board).stream())
                        .findFirst());
    }

    private List<BoardKind> mostPlayedFirst() {
        return statistics.boards().stream()
                .filter(board -> board.start().isPresent())
                .sorted(Comparator.comparingLong(this::gamesOn).reversed())
                .toList();
    }

    private long gamesOn(BoardKind board) {
        return statistics.games(board).values().stream()
                .mapToLong(games -> (long) games.won() + games.lost() + games.drawn())
                .sum();
    }

    private Optional<NextStep> level(BoardKind board) {
        Optional<Ladder> ladder = Optional.ofNullable(statistics.ladders().get(board));
        int level = statistics.passed(board) + 1;
        if (level > ladder.map(Ladder::top).orElse(Level.HARD.number())) {
            return Optional.empty();
        }
        String goal = ladder.map(known -> messages().about("goal", known.goal(level), level))
                .orElse(messages().get("goal.unknown", level));
        String label = messages().get("step.level", goal, name(board));
        return Optional.of(new NextStep(label, () -> play(board, Level.values()[level - 1])));
    }

    private Optional<NextStep> daily(BoardKind board) {
        if (statistics.puzzles().dailies().contains(profile.today())) {
            return Optional.empty();
        }
        int streak = statistics.puzzles().streak(profile.today());
        String label = messages().get(streak > 0 ? "step.streak" : "step.daily", streak + 1);
        return Optional.of(new NextStep(label, () -> setDaily(board)));
    }

    /** A board on which the size says it all goes by that. */
    private String name(BoardKind board) {
        Rules rules = board.rules();
        return board.equals(BoardKind.of(Game.start(Rules.of(rules.rows(), rules.columns()))))
                ? rules.rows() + "x" + rules.columns()
                : RecordReport.name(board, session.language());
    }

    private void play(BoardKind board, Level level) {
        Round round = session.round().replacement(board.start().orElseThrow(), Seats.of(1, Mark.X));
        round.setLevel(level);
        session.setProgram(null);
        session.start(round);
    }

    private void setDaily(BoardKind board) {
        if (!board.equals(BoardKind.of(session.round().game()))) {
            play(board, session.round().level());
        }
        session.returnToPlay();
        session.enter("puzzle daily");
    }

    private Messages messages() {
        return session.messages("profile");
    }
}
