package tictactoe.app;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import tictactoe.engine.Level;
import tictactoe.format.Notation;
import tictactoe.format.NumberText;
import tictactoe.game.Player;
import tictactoe.game.Round;
import tictactoe.game.Score;
import tictactoe.game.Seats;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.text.Messages;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** Tells what happens in a game. The live board has the heading, the board and the score on its screen instead. */
public record Narrator(Session session) {
    /** The round in play, for someone who joins it. */
    public void introduce() {
        sayHeading();
        showBoard(session.round().game());
        sayResult(session.round());
    }

    public void sayHeading() {
        session.show(Message.text(heading()).except(Style.LIVE));
    }

    public void showBoard(Game game) {
        session.show(Message.diagram(game, Map.of()).only(Style.PLAIN));
        new TwistText(session)
                .outlook(game)
                .ifPresent(text -> session.show(Message.text(text).except(Style.LIVE)));
    }

    /** The move that has just been made in a round, and the result if it ends the game. */
    public void sayMove(Round round) {
        if (round.game().isDrawnByPassing()) {
            if (answersAPass(round.game())) {
                session.say(messages().get("passes", round.game().board().toMove()));
            }
        } else if (round.game().resigned().isEmpty()) {
            session.say(lastMove(round.game()));
            new TwistText(session).effect(round.game()).ifPresent(session::say);
            showBoard(round.game());
        }
        sayResult(round);
    }

    /** Otherwise it is the draw of a record that stops where X must pass. */
    private static boolean answersAPass(Game drawn) {
        return drawn.previous().orElseThrow().canDrawByPassing();
    }

    private void sayResult(Round round) {
        if (round.game().isOver()) {
            session.say(result(round));
            sayScore();
        }
    }

    /** A puzzle has none. */
    private void sayScore() {
        if (session.mode().round().equals(session.round())) {
            session.show(Message.text(score()).except(Style.LIVE));
        }
    }

    /** Answers {@code undo [N]}: takes that many steps back, or as many as {@code step} can, and says what went. */
    public void undo(Round round, String argument, BooleanSupplier step) {
        int times = argument.isEmpty() ? 1 : NumberText.parse(argument).orElse(0);
        Game before = round.game();
        int done = 0;
        while (done < times && step.getAsBoolean()) {
            done++;
        }
        if (done > 0) {
            sayUndo(before, round.game());
        } else {
            session.say(messages().get(times == 0 ? "undo.how_many" : "refusal.nothing_to_undo"));
        }
    }

    private void sayUndo(Game before, Game now) {
        List<Game> turns = before.turns();
        String moves = turns.subList(now.moveNumber(), turns.size()).stream()
                .map(turn -> mover(turn) + " "
                        + turn.lastMove()
                                .map(session.labels()::cell)
                                .orElse(messages().get("pass")))
                .collect(Collectors.joining(messages().get("list.separator")));
        String ending = before.isDrawnByPassing() ? "undo.pass" : "undo.resignation";
        String withoutMoves = before.isOver() ? ending : "undo.choice";
        session.say(messages().get(moves.isEmpty() ? withoutMoves : "undo.moves", moves));
        showBoard(now);
        if (before.isOver()) {
            sayScore();
        }
    }

    /** Tells someone in a terminal, once, that gomoku's books and programs count the rows the other way. */
    public void mentionGomokuNotation() {
        if (session.notation() == Notation.ROWS && session.view().isTerminal() && session.isFirstTime("letters")) {
            session.say(session.messages("help").get("letters"));
        }
    }

    /** Why the side to move may not take a cell; empty if it may. */
    public Optional<String> refusal(Game game, Cell cell) {
        Labels labels = session.labels();
        Rules rules = game.rules();
        return game.whyIllegal(cell).map(reason -> switch (reason) {
            case GAME_OVER -> messages().about("refusal", reason);
            case OFF_BOARD ->
                messages()
                        .about(
                                "refusal",
                                reason,
                                rules.rows(),
                                labels.column(1),
                                labels.column(rules.columns()),
                                session.exampleMove());
            case TAKEN ->
                messages()
                        .about(
                                "refusal",
                                reason,
                                labels.cell(cell),
                                requireNonNull(game.board().at(cell)));
            case COLUMN_FULL, WOULD_FALL, NOT_YET_VANISHED, WRONG_SMALL_BOARD, SMALL_BOARD_CLOSED ->
                new TwistText(session).refusal(game.board(), cell, reason);
            case FORBIDDEN ->
                messages()
                        .about(
                                "refusal",
                                reason,
                                labels.cell(cell),
                                messages()
                                        .about(
                                                "forbidden",
                                                game.board().forbidden(cell).orElseThrow()));
        });
    }

    private String heading() {
        Round round = session.round();
        Rules rules = round.game().rules();
        String heading = messages()
                .get(
                        "heading." + round.game().rule().id(),
                        rules.rows(),
                        rules.columns(),
                        rules.winLength(),
                        seats(),
                        round.seed());
        return round.number() == 1 ? heading : messages().get("heading.round", heading, round.number());
    }

    /** Who has which mark, as a sentence. */
    public String seats() {
        Round round = session.round();
        Mark first = round.seats().firstPlayer();
        return round.seats().people() == 2
                ? messages().get("seats.2", name(first), first, name(first.opponent()), first.opponent())
                : messages().get("seats." + round.seats().people(), computerName(), first, first.opponent());
    }

    /** What one of two people is called. */
    public String name(Mark mark) {
        Seats seats = session.round().seats();
        String given = Messages.harmless(seats.of(mark).name());
        return given.isEmpty() ? messages().get("player", mark == seats.firstPlayer() ? 1 : 2) : given;
    }

    String computerName() {
        Level level = session.round().level();
        return session.program()
                .map(Player::name)
                .orElse(
                        level.hasName()
                                ? Words.of(level, session.language())
                                : messages().get("level.number", level.number()));
    }

    public String lastMove(Game game) {
        return game.lastMove()
                .map(cell ->
                        messages().get("plays", mover(game), session.labels().cell(cell)))
                .orElseGet(() -> messages().get("passes", mover(game)));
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
                .map(winner -> messages()
                        .get(round.lineup().seats().isComputer(winner) ? "result.computer" : "result.you", result))
                .orElse(result);
    }

    public String result(Game game) {
        Optional<Mark> winner = game.outcome().winner();
        if (game.isDrawnByPassing()) {
            return messages().get(answersAPass(game) ? "result.passed" : "result.stuck");
        }
        if (winner.isEmpty()) {
            return messages()
                    .get(game.rule().isTwist() ? "result.draw." + game.rule().id() : "result.draw");
        }
        Mark mark = winner.get();
        String line = game.rule().isTwist() ? "result.line." + game.rule().id() : "result.line";
        return game.board()
                .foul()
                .map(foul -> messages().get("result.foul", mark, messages().about("forbidden", foul)))
                .orElse(messages().get(game.resigned().isPresent() ? "result.resigned" : line, mark, mark.opponent()));
    }

    private String score() {
        Score score = session.score();
        Seats seats = session.round().seats();
        Mark first = seats.firstPlayer();
        return messages()
                .get(
                        "score." + seats.people(),
                        score.won(),
                        score.lost(),
                        score.drawn(),
                        name(first),
                        name(first.opponent()));
    }

    private Messages messages() {
        return session.messages("game");
    }
}
