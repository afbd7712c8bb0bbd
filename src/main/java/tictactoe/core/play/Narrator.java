package tictactoe.core.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tictactoe.core.board.Labels;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.game.Move;
import tictactoe.core.game.Result;
import tictactoe.core.game.Round;
import tictactoe.core.game.Score;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Language;
import tictactoe.core.text.Output;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Tells one terminal what happens in a game. A live view has the heading, the board and the score on its screen instead. */
public record Narrator(Session session) implements Listener {
    @Override
    public void joined() {
        introduce();
    }

    @Override
    public void roundStarted() {
        introduce();
    }

    @Override
    public void moved(Move move) {
        sayMove(inPlay());
    }

    @Override
    public void tookBack(Game before) {
        sayUndo(before, inPlay());
    }

    @Override
    public void playersChanged() {
        session.show(Message.text(heading()).except(Style.LIVE));
    }

    /** The round in play, for someone who comes to it. */
    public void introduce() {
        playersChanged();
        showBoard(inPlay().game());
        sayResult(inPlay());
    }

    public void showBoard(Game game) {
        session.show(Message.diagram(game, Map.of()).only(Style.PLAIN));
        presenter(game)
                .outlook(game, session.labels())
                .ifPresent(text -> session.show(Message.text(text).except(Style.LIVE)));
    }

    /** The move that has just been made in a round, and the result if it ends the game. */
    public void sayMove(Round round) {
        Game game = round.game();
        Move move = round.tree().current().move();
        if (move instanceof Move.Place || move instanceof Move.Pass) {
            session.print(lastMove(game));
            presenter(game).effect(game, session.labels()).ifPresent(session::print);
            showBoard(game);
        } else if (game.isDrawnByPassing() && game.previous().orElseThrow().canDrawByPassing()) {
            session.say("core.passes", game.board().toMove());
        }
        sayResult(round);
    }

    private void sayResult(Round round) {
        if (round.game().isOver()) {
            session.print(result(round));
            sayScore(round);
        }
    }

    /** Only the round in play has one. */
    private void sayScore(Round round) {
        if (round.equals(inPlay())) {
            Score score = session.table().score();
            Mark first = round.seats().firstPlayer();
            String text = session.text(
                    "core.score." + round.seats().people(),
                    score.won(),
                    score.lost(),
                    score.drawn(),
                    name(first),
                    name(first.opponent()));
            session.show(Message.text(text).except(Style.LIVE));
        }
    }

    /** What a round has lost since it stood at a game. */
    public void sayUndo(Game before, Round round) {
        List<Game> turns = before.turns();
        Labels labels = session.labels();
        String moves = labels.list(turns.subList(round.game().moveNumber(), turns.size()).stream()
                .map(turn -> mover(turn) + " " + move(turn.lastMove().orElse(Cell.PASS))));
        String withoutMoves =
                before.ending().map(ending -> Language.key("core.undo", ending)).orElse("core.undo.choice");
        session.say(moves.isEmpty() ? withoutMoves : "core.undo.moves", moves);
        showBoard(round.game());
        if (before.isOver()) {
            sayScore(round);
        }
    }

    public String prompt(Round round) {
        if (round.game().isOver()) {
            return promptAfterResult();
        }
        if (round.seats().people() == 0) {
            return "";
        }
        String form = session.text(session.presenter().moveForm(session.notation()) + ".prompt");
        return session.text(
                round.seats().people() == 2 ? "core.prompt.mark" : "core.prompt.you",
                round.game().board().toMove(),
                form);
    }

    public String promptAfterResult() {
        List<String> keys = new ArrayList<>(List.of("core.command.new", "core.command.undo"));
        keys.addAll(session.modes().offeredAfterResult());
        keys.add("core.command.quit");
        return session.text(
                "core.prompt.over", session.labels().list(keys.stream().map(session.language()::word)));
    }

    private String heading() {
        Round round = inPlay();
        Rules rules = round.game().rules();
        String heading = session.text(
                presenter(round.game()).key("heading"),
                rules.rows(),
                rules.columns(),
                rules.winLength(),
                seats(),
                round.seed());
        return round.number() == 1 ? heading : session.text("core.heading.round", heading, round.number());
    }

    /** Who has which mark, as a sentence. */
    public String seats() {
        Seats seats = inPlay().seats();
        Mark first = seats.firstPlayer();
        return seats.people() == 2
                ? session.text("core.seats.2", name(first), first, name(first.opponent()), first.opponent())
                : session.text(
                        "core.seats." + seats.people(),
                        inPlay().computer().name(session.language()),
                        first,
                        first.opponent());
    }

    /** What one of two people is called. */
    public String name(Mark mark) {
        return name(inPlay().seats(), mark);
    }

    public String name(Seats seats, Mark mark) {
        String given = Output.sanitize(seats.of(mark).name());
        return given.isEmpty() ? session.text("core.player", mark == seats.firstPlayer() ? 1 : 2) : given;
    }

    public String lastMove(Game game) {
        return game.lastMove()
                .map(cell -> session.text("core.plays", mover(game), move(cell)))
                .orElseGet(() -> session.text("core.passes", mover(game)));
    }

    /** The move that takes a cell. */
    public String move(Cell cell) {
        return session.view().style() == Style.LIVE
                ? session.presenter().moveName(cell, session.labels())
                : session.labels().cell(cell);
    }

    private static Mark mover(Game after) {
        return after.board().toMove().opponent();
    }

    /** With a word for the person who played alone. */
    public String result(Round round) {
        String result = result(round.game());
        return round.game()
                .outcome()
                .winner()
                .filter(winner -> round.lineup().seats().people() == 1)
                .map(winner -> session.text(
                        round.lineup().seats().isComputer(winner) ? "core.result.computer" : "core.result.you", result))
                .orElse(result);
    }

    /** Of a finished game. */
    public String result(Game game) {
        return presenter(game).result(game, Result.Reason.of(game), session.language());
    }

    private RulePresenter presenter(Game game) {
        return session.presenters().of(game.rule());
    }

    private Round inPlay() {
        return session.table().round();
    }
}
