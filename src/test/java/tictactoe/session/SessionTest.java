package tictactoe.session;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.session.Action.Simple.NEW_ROUND;
import static tictactoe.session.Action.Simple.REDO;
import static tictactoe.session.Action.Simple.RESIGN;
import static tictactoe.session.Action.Simple.UNDO;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Level;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

class SessionTest {
    private static final Rules CLASSIC = Rules.of(3, 3);

    private static Session session(Game game, Seating seating, Level level) {
        return new Session(new Round(game, 42, 1, level, seating));
    }

    /** Applies an action and lets the computer answer, as the game loop does. */
    private static List<Event> act(Session session, Action action) {
        List<Event> events = new ArrayList<>(session.apply(action));
        while (session.round().computerToMove()) {
            events.addAll(session.apply(session.computerMove()));
        }
        return events;
    }

    private static Action play(int row, int column) {
        return new Action.Play(new Cell(row, column));
    }

    @Test
    void noReplyFollowsAWinOrADraw() {
        Session racing = session(Games.drawn("XX./OO./...", 3), Seating.YOU_X, Level.HARD);
        assertThat(act(racing, play(1, 3))).hasExactlyElementsOfTypes(Event.Played.class, Event.Finished.class);
        assertThat(racing.score()).isEqualTo(new Score(1, 0, 0));

        Session full = session(Games.drawn("XOX/OXX/O.O", 3), Seating.YOU_X, Level.RANDOM);
        assertThat(act(full, play(3, 2))).hasExactlyElementsOfTypes(Event.Played.class, Event.Finished.class);
        assertThat(full.score()).isEqualTo(new Score(0, 0, 1));
    }

    @Test
    void aRefusedMoveGivesTheComputerNoExtraMove() {
        Session session = session(Game.start(CLASSIC), Seating.YOU_X, Level.RANDOM);
        act(session, play(2, 2));
        assertThat(act(session, play(2, 2))).containsExactly(new Event.Taken(new Cell(2, 2), Mark.X));
        assertThat(act(session, play(0, 0))).containsExactly(new Event.OffBoard(CLASSIC));
        assertThat(session.round().game().moves()).hasSize(2);
    }

    @Test
    void anUndoneMarkIsGone() {
        Session session = session(Games.play(CLASSIC, "1,1 2,1 1,2 3,3"), Seating.YOU_X, Level.RANDOM);
        act(session, UNDO);
        session.apply(play(1, 3));
        assertThat(session.round().game().board()).hasToString("X.X/O../...");
        assertThat(session.round().game().isOver()).isFalse();
    }

    @Test
    void undoAfterALossReturnsToTheOwnTurnAndTheScoreFollows() {
        Game before = Games.drawn("X.X/OO./...", 3);
        Session session = session(before, Seating.YOU_X, Level.EASY);
        act(session, play(3, 3));
        assertThat(session.score()).isEqualTo(new Score(0, 1, 0));
        act(session, UNDO);
        assertThat(session.round().game()).isEqualTo(before);
        assertThat(session.score()).isEqualTo(Score.NONE);
    }

    @ParameterizedTest
    @EnumSource
    void theSameMoveAfterAnUndoGetsTheSameReply(Level level) {
        Session session = session(Game.start(Rules.of(5, 5)), Seating.YOU_X, level);
        List<Event> first = act(session, play(1, 2));
        act(session, UNDO);
        act(session, play(3, 3));
        act(session, UNDO);
        assertThat(act(session, play(1, 2))).isEqualTo(first);
    }

    @Test
    void theOpenerAlternatesAndTheScoreIsByPlayer() {
        Session session = session(Game.start(CLASSIC), Seating.YOU_X, Level.RANDOM);
        act(session, RESIGN);
        act(session, NEW_ROUND);
        assertThat(session.round().seating()).isEqualTo(Seating.YOU_O);
        assertThat(act(session, UNDO)).containsExactly(Event.Refusal.NOTHING_TO_UNDO);
        act(session, RESIGN);
        act(session, NEW_ROUND);
        act(session, play(1, 1));
        act(session, NEW_ROUND);
        assertThat(session.round().number()).isEqualTo(4);
        assertThat(session.score()).isEqualTo(new Score(0, 2, 0));
    }

    @Test
    void loadingAFinishedGameDoesNotScoreItAgain() {
        Session session = session(Game.start(CLASSIC), Seating.YOU_X, Level.RANDOM);
        act(session, RESIGN);
        act(session, new Action.Load(session.round()));
        assertThat(session.score()).isEqualTo(new Score(0, 1, 0));
    }

    /** The model is a list of the games at a person's turns, and an index into it. */
    @ParameterizedTest
    @EnumSource(names = {"YOU_X", "YOU_O", "TWO_PEOPLE"})
    void anyMixOfMovesUndosAndRedosEqualsASimpleModel(Seating seating) {
        Random random = new Random(3);
        for (int run = 0; run < 200; run++) {
            Game start = answered(Game.start(Games.randomRules(4, random)), seating);
            Session session = session(start, seating, Level.RANDOM);
            List<Game> turns = new ArrayList<>(List.of(start));
            int index = 0;
            for (int step = 0; step < 60; step++) {
                Game game = turns.get(index);
                Cell cell = new Cell(1 + random.nextInt(4), 1 + random.nextInt(4));
                int choice = random.nextInt(20);
                if (choice < 8) {
                    act(session, choice < 5 ? UNDO : REDO);
                    index = choice < 5 ? Math.max(0, index - 1) : Math.min(turns.size() - 1, index + 1);
                } else {
                    act(session, choice == 8 ? RESIGN : new Action.Play(cell));
                    if (!game.isOver() && (choice == 8 || game.board().isFree(cell))) {
                        turns.subList(++index, turns.size()).clear();
                        turns.add(
                                choice == 8 ? game.resign(game.board().toMove()) : answered(game.play(cell), seating));
                    }
                }
                Score score = session.score();
                assertThat(session.round().game()).isEqualTo(turns.get(index));
                assertThat(score.first() + score.second() + score.draws())
                        .isEqualTo(turns.get(index).isOver() ? 1 : 0);
            }
        }
    }

    private static Game answered(Game game, Seating seating) {
        return game.isOver() || !seating.isComputer(game.board().toMove())
                ? game
                : game.play(Level.RANDOM.move(game.board(), 42, 1));
    }

    @Test
    void aPracticeCountsForNothingAndTheNextRoundFollowsTheOneBeforeIt() {
        Game start = Game.start(Rules.of(3, 3));
        Session twoPeople = new Session(new Round(start.resign(Mark.O), 1, 4, Level.EASY, Seating.TWO_PEOPLE));
        twoPeople.apply(new Action.Practise(start.play(new Cell(1, 1))));
        assertThat(twoPeople.round().seating()).isEqualTo(Seating.YOU_O);
        twoPeople.apply(List.of(Action.Simple.RESIGN, Action.Simple.NEW_ROUND));
        assertThat(twoPeople.score()).isEqualTo(Score.NONE);
        assertThat(twoPeople.round()).isEqualTo(new Round(start, 1, 5, Level.EASY, Seating.TWO_PEOPLE));
    }
}
