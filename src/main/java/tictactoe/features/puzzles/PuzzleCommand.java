package tictactoe.features.puzzles;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.Words;
import tictactoe.features.profile.Profile;
import tictactoe.features.profile.ProfileFeature;
import tictactoe.features.puzzles.PuzzleMode.Ending;
import tictactoe.lib.coach.puzzle.DefenceGenerator;
import tictactoe.lib.coach.puzzle.Puzzle;
import tictactoe.lib.coach.puzzle.PuzzleSeries;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Statistics;
import tictactoe.rules.Board;
import tictactoe.rules.Game;

/** {@code puzzle [N|daily|defend]}: sets a puzzle on the board in use, and enters how it went in the record. */
final class PuzzleCommand {
    private enum Kind {
        DAILY,
        DEFEND
    }

    private final Session session;
    private final Optional<Profile> profile;
    private final Supplier<LocalDate> today;
    private final PuzzleSeries series = new PuzzleSeries();

    /** For a run that has no record to read. */
    private int nextLength = 1;

    private int defencesSet;

    PuzzleCommand(Session session, ProfileFeature profiles) {
        this.session = session;
        this.profile = profiles.of(session);
        this.today = profiles.today();
    }

    Command command() {
        return Command.of("puzzles.command.puzzle", Effect.STUDIES, Argument.OPTIONAL, this::set)
                .completedBy(start -> Words.complete(start, session.language(), "puzzles.word", Kind.values()));
    }

    private void set(String argument) {
        Optional<Kind> kind = Words.parse("puzzles.word", Kind.values(), argument);
        int length = NumberParser.parse(argument).orElse(0);
        if (argument.isEmpty()) {
            setNext();
        } else if (kind.isPresent() && kind.get() == Kind.DAILY) {
            setDaily();
        } else if (kind.isPresent()) {
            setDefence();
        } else if (length >= 1 && length <= Puzzle.MAX_MOVES) {
            setExactly(length);
        } else {
            session.say("puzzles.which", Puzzle.MAX_MOVES);
        }
    }

    /** A "win in N" of the length reached, which grows or shrinks by how each one goes. */
    private void setNext() {
        findWin(inRange(lengthInRecord(BoardKind.of(session.game())).orElse(nextLength)), this::open);
    }

    private Optional<Integer> lengthInRecord(BoardKind board) {
        return profile.flatMap(Profile::read)
                .flatMap(statistics -> statistics.puzzles().length(board));
    }

    private void setExactly(int length) {
        findWin(length, puzzle -> {
            if (puzzle.moves() < length) {
                session.say("puzzles.too_long", length, puzzle.moves());
            } else {
                open(puzzle);
            }
        });
    }

    private void findWin(int length, Consumer<Puzzle> then) {
        Game game = session.game();
        long seed = session.round().seed();
        find(() -> series.next(game.rules(), game.rule(), seed, length), then);
    }

    private void open(Puzzle puzzle) {
        series.take(puzzle);
        setLength(puzzle, 0);
        open(new WinMode(session, puzzle, ending -> ended(puzzle, ending), this::setNext), "puzzles.how");
    }

    private void ended(Puzzle puzzle, Ending ending) {
        if (ending == Ending.GIVEN_UP) {
            setLength(puzzle, -1);
        } else {
            update(statistics -> statistics.puzzles().addWins(puzzle.moves(), 1));
            setLength(puzzle, ending == Ending.SOLVED ? 1 : 0);
        }
    }

    private void setLength(Puzzle latest, int change) {
        int length = inRange(latest.moves() + change);
        nextLength = length;
        BoardKind board = BoardKind.of(latest.game());
        // With no length in the record, puzzles start at 1 anyway.
        if (length > 1 || lengthInRecord(board).isPresent()) {
            update(statistics -> statistics.puzzles().setLength(board, length));
        }
    }

    private static int inRange(int length) {
        return Math.max(1, Math.min(Puzzle.MAX_MOVES, length));
    }

    /** It counts for the date on which it was set, and leaves the length reached alone. */
    private void setDaily() {
        LocalDate date = today.get();
        Board empty = emptyBoard();
        find(() -> Puzzle.daily(empty, date), puzzle -> {
            open(
                    new WinMode(session, puzzle, ending -> endedDaily(puzzle, date, ending), this::setNext),
                    "puzzles.how");
            session.say("puzzles.daily", date);
        });
    }

    private void endedDaily(Puzzle puzzle, LocalDate date, Ending ending) {
        if (ending != Ending.GIVEN_UP) {
            update(statistics -> {
                if (statistics.puzzles().addDaily(date)) {
                    statistics.puzzles().addWins(puzzle.moves(), 1);
                }
            });
            profile.flatMap(Profile::read)
                    .ifPresent(statistics -> session.say(
                            "puzzles.daily.streak", statistics.puzzles().streak(date)));
        }
    }

    private void setDefence() {
        Board empty = emptyBoard();
        long seed = session.round().seed();
        find(() -> DefenceGenerator.generate(empty, seed, defencesSet), defence -> {
            defencesSet++;
            open(new DefenceMode(session, defence, this::endedDefence, this::setDefence), "puzzles.defend.how");
        });
    }

    private void endedDefence(Ending ending) {
        if (ending != Ending.GIVEN_UP) {
            update(statistics -> statistics.puzzles().addDefences(1));
        }
    }

    private Board emptyBoard() {
        return Board.init(session.game().rules(), session.game().rule());
    }

    /** Says so if none turns up, or the search is stopped. */
    private <T> void find(Supplier<Optional<T>> search, Consumer<T> then) {
        session.searchOrStop(
                progress -> search.get(),
                found -> found.flatMap(puzzle -> puzzle)
                        .ifPresentOrElse(
                                then, () -> session.say(found.isEmpty() ? "puzzles.stopped" : "puzzles.none")));
    }

    private void update(Consumer<Statistics> change) {
        profile.ifPresent(own -> own.update(change));
    }

    private void open(PuzzleMode mode, String instructions) {
        session.returnToPlay();
        session.push(mode);
        new Narrator(session).showBoard(mode.game());
        // The panel has it too, but may have to wrap it.
        session.print(mode.goal());
        if (session.isFirstTime(instructions)) {
            session.say(instructions);
        }
    }
}
