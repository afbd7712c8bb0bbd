package tictactoe.app.puzzle;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.app.profile.Profile;
import tictactoe.app.puzzle.PuzzleMode.Ending;
import tictactoe.coach.puzzle.DefenceGenerator;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.PuzzleSeries;
import tictactoe.format.NumberText;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.storage.state.BoardKind;

/** {@code puzzle [N|daily|defend]}: sets a puzzle on the board in use, and enters how it went in the record. */
public final class PuzzleCommand implements Feature {
    private enum Kind {
        DAILY,
        DEFEND
    }

    private final Session session;
    private final Profile profile;
    private final PuzzleReport report;
    private final PuzzleSeries series = new PuzzleSeries();

    /** For a run that has no record to read. */
    private int nextLength = 1;

    private int defencesSet;

    public PuzzleCommand(Session session, Profile profile) {
        this.session = session;
        this.profile = profile;
        report = new PuzzleReport(session);
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("puzzle", Command.Argument.OPTIONAL, this::set)
                .completedBy(start -> Words.complete(start, session.language(), Kind.values())));
    }

    private void set(String argument) {
        Optional<Kind> kind = Words.parse(Kind.values(), argument);
        int length = NumberText.parse(argument).orElse(0);
        if (argument.isEmpty()) {
            setNext();
        } else if (kind.isPresent() && kind.get() == Kind.DAILY) {
            setDaily();
        } else if (kind.isPresent()) {
            setDefence();
        } else if (length >= 1 && length <= Puzzle.MAX_MOVES) {
            setExactly(length);
        } else {
            report.say("which", Puzzle.MAX_MOVES);
        }
    }

    /** A "win in N" of the length reached, which grows or shrinks by how each one goes. */
    private void setNext() {
        findWin(inRange(lengthInRecord(BoardKind.of(session.game())).orElse(nextLength)))
                .ifPresent(this::open);
    }

    private Optional<Integer> lengthInRecord(BoardKind board) {
        return profile.read().flatMap(statistics -> statistics.puzzles().length(board));
    }

    private void setExactly(int length) {
        findWin(length).ifPresent(puzzle -> {
            if (puzzle.moves() < length) {
                report.say("too_long", length, puzzle.moves());
            } else {
                open(puzzle);
            }
        });
    }

    private Optional<Puzzle> findWin(int length) {
        Game game = session.game();
        long seed = session.round().seed();
        return find(() -> series.next(game.rules(), game.rule(), seed, length));
    }

    private void open(Puzzle puzzle) {
        series.take(puzzle);
        setLength(puzzle, 0);
        open(new WinMode(session, puzzle, ending -> ended(puzzle, ending), this::setNext), "how");
    }

    private void ended(Puzzle puzzle, Ending ending) {
        if (ending == Ending.GIVEN_UP) {
            setLength(puzzle, -1);
        } else {
            profile.update(statistics -> statistics.puzzles().addWins(puzzle.moves(), 1));
            setLength(puzzle, ending == Ending.SOLVED ? 1 : 0);
        }
    }

    private void setLength(Puzzle latest, int change) {
        int length = inRange(latest.moves() + change);
        nextLength = length;
        BoardKind board = BoardKind.of(latest.game());
        // With no length in the record, puzzles start at 1 anyway.
        if (length > 1 || lengthInRecord(board).isPresent()) {
            profile.update(statistics -> statistics.puzzles().setLength(board, length));
        }
    }

    private static int inRange(int length) {
        return Math.max(1, Math.min(Puzzle.MAX_MOVES, length));
    }

    /** It counts for the date on which it was set, and leaves the length reached alone. */
    private void setDaily() {
        LocalDate date = profile.today();
        Board empty = emptyBoard();
        find(() -> Puzzle.daily(empty, date)).ifPresent(puzzle -> {
            open(new WinMode(session, puzzle, ending -> endedDaily(puzzle, date, ending), this::setNext), "how");
            report.say("daily", date);
        });
    }

    private void endedDaily(Puzzle puzzle, LocalDate date, Ending ending) {
        if (ending != Ending.GIVEN_UP) {
            profile.update(statistics -> {
                if (statistics.puzzles().addDaily(date)) {
                    statistics.puzzles().addWins(puzzle.moves(), 1);
                }
            });
            profile.read()
                    .ifPresent(statistics ->
                            report.say("daily.streak", statistics.puzzles().streak(date)));
        }
    }

    private void setDefence() {
        Board empty = emptyBoard();
        long seed = session.round().seed();
        find(() -> DefenceGenerator.generate(empty, seed, defencesSet)).ifPresent(defence -> {
            defencesSet++;
            open(new DefenceMode(session, defence, this::endedDefence, this::setDefence), "defend.how");
        });
    }

    private void endedDefence(Ending ending) {
        if (ending != Ending.GIVEN_UP) {
            profile.update(statistics -> statistics.puzzles().addDefences(1));
        }
    }

    private Board emptyBoard() {
        return Board.init(session.game().rules(), session.game().rule());
    }

    /** Empty, with a message, if none turned up or the search was stopped. */
    private <T> Optional<T> find(Supplier<Optional<T>> search) {
        Optional<Optional<T>> found = session.view().awaitOrCancel(progress -> search.get());
        if (found.isEmpty() || found.get().isEmpty()) {
            report.say(found.isEmpty() ? "stopped" : "none");
        }
        return found.flatMap(puzzle -> puzzle);
    }

    private void open(PuzzleMode mode, String instructions) {
        session.returnToPlay();
        session.push(mode);
        new Narrator(session).showBoard(mode.game());
        session.say(mode.goal());
        if (session.isFirstTime(instructions)) {
            report.say(instructions);
        }
    }
}
