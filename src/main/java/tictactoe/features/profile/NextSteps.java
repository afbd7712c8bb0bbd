package tictactoe.features.profile;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.core.game.Player;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Session;
import tictactoe.features.live.screen.MenuMode.Item;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.lib.storage.state.SolvedPuzzles;
import tictactoe.lib.storage.state.Statistics;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Chooses the next step from the record alone, with no search: it is on the way to the first board. */
record NextSteps(Session session, Profile profile, Statistics statistics) {
    private static final BoardKind GOMOKU = BoardKind.of(Game.start(Rules.of(15, 15)));

    /** A streak that ends today comes first, then the usual board's ladder, the daily puzzle and other ladders. */
    Optional<Item> best() {
        SolvedPuzzles puzzles = statistics.puzzles();
        List<BoardKind> boards = mostPlayedFirst();
        if (boards.isEmpty() && puzzles.total() == 0) {
            return Optional.empty();
        }
        BoardKind usual =
                boards.isEmpty() ? BoardKind.of(session.table().round().game()) : boards.get(0);
        boolean hasStreak = !puzzles.dailies().isEmpty() && puzzles.streak(profile.today()) > 0;
        return (hasStreak || boards.isEmpty() ? daily(usual) : Optional.<Item>empty())
                .or(() -> level(usual))
                .or(() -> daily(usual))
                .or(() -> Stream.concat(boards.stream(), Stream.of(GOMOKU))
                        .flatMap(board -> level(board).stream())
                        .findFirst());
    }

    private List<BoardKind> mostPlayedFirst() {
        return statistics.boards().stream()
                .filter(board -> board.start(session.presenters().rules()).isPresent())
                .sorted(Comparator.comparingLong(this::gamesOn).reversed())
                .toList();
    }

    private long gamesOn(BoardKind board) {
        return statistics.games(board).values().stream()
                .mapToLong(games -> (long) games.won() + games.lost() + games.drawn())
                .sum();
    }

    private Optional<Item> level(BoardKind board) {
        Optional<Ladder> ladder = Optional.ofNullable(statistics.ladders().get(board));
        int level = statistics.passed(board) + 1;
        if (level > ladder.map(Ladder::top).orElse(Level.HARD.number())) {
            return Optional.empty();
        }
        String goal = ladder.map(known -> session.language().about("profile.goal", known.goal(level), level))
                .orElse(session.text("profile.goal.unknown", level));
        String label = session.text("profile.step.level", goal, name(board));
        return Optional.of(new Item(label, () -> play(board, level)));
    }

    private Optional<Item> daily(BoardKind board) {
        if (statistics.puzzles().dailies().contains(profile.today())) {
            return Optional.empty();
        }
        int streak = statistics.puzzles().streak(profile.today());
        String label = session.text(streak > 0 ? "profile.step.streak" : "profile.step.daily", streak + 1);
        return Optional.of(new Item(label, () -> setDaily(board)));
    }

    /** A board on which the size says it all goes by that. */
    private String name(BoardKind board) {
        Rules rules = board.rules();
        return board.equals(BoardKind.of(Game.start(Rules.of(rules.rows(), rules.columns()))))
                ? rules.rows() + "x" + rules.columns()
                : new RecordReport(session.language(), session.presenters(), false).name(board);
    }

    private void play(BoardKind board, int level) {
        Round round = session.table()
                .round()
                .replacement(board.start(session.presenters().rules()).orElseThrow(), Seats.of(1, Mark.X));
        Player computer = new LevelPlayer(Level.of(level));
        round.setComputer(computer);
        session.table().start(round);
        if (!round.computer().equals(computer)) {
            // A program has taken the seat.
            session.table().setComputer(computer);
        }
    }

    private void setDaily(BoardKind board) {
        if (!board.equals(BoardKind.of(session.table().round().game()))) {
            play(board, session.table().round().computer().strength());
        }
        session.returnToPlay();
        session.enter("puzzle daily");
    }
}
