package tictactoe.features.coach;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Round;
import tictactoe.core.game.Turn;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.NumberParser;
import tictactoe.features.live.screen.StepMode;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.coach.Opening;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** {@code review}, and {@code retry}, which goes on from before a mistake or any other move. */
final class ReviewCommands {
    /** Up to this many cells a review is over at once, so it shows no progress. */
    private static final int SMALL_BOARD = 16;

    private static final int MOVES_PER_REPORT = 10;

    /** Every move costs a search, and a file may hold any number of passes. */
    private static final int MAX_MOVES = 1000;

    private static final int MAX_PASSES = 20;

    private final Session session;

    /** The finding that was shown last, and the round that it was found in. */
    private @Nullable Finding mistake;

    private @Nullable Round reviewed;

    ReviewCommands(Session session) {
        this.session = session;
    }

    List<Command> commands() {
        return List.of(
                Command.of("coach.command.review", Effect.HELPS, this::review),
                Command.of("coach.command.retry", Effect.CHANGES_GAME, Argument.OPTIONAL, this::retry));
    }

    /** From a mode that steps through the game, it is still the whole game that is reviewed. */
    private void review() throws CommandException {
        while (session.mode() instanceof StepMode) {
            session.pop();
        }
        Game game = session.game();
        if (game.moveNumber() == 0) {
            throw new CommandException("core.refusal.no_moves");
        }
        Phrases phrases = new Phrases(session);
        int passes = game.moveNumber() - game.history().size();
        if (game.moveNumber() > MAX_MOVES || passes > MAX_PASSES) {
            throw new CommandException("coach.review.too_long", game.moveNumber(), passes, MAX_MOVES, MAX_PASSES);
        }
        Round round = session.round();
        Opening opening = opening(round.turn());
        CoachCommands.ask(
                session,
                progress -> Coach.review(game, opening, done -> {
                    if (game.rules().cellCount() > SMALL_BOARD && (done == 1 || done % MOVES_PER_REPORT == 0)) {
                        progress.accept(phrases.text("coach.review.progress", done, game.moveNumber()));
                    }
                }),
                review -> {
                    // Another terminal may have agreed meanwhile to go on playing.
                    if (!session.round().equals(round) || session.isHelpOff()) {
                        return;
                    }
                    if (!session.isGuest()) {
                        new ReviewNotes(phrases, round.tree()).write(game, review);
                    }
                    show(new ReviewReport(session, review));
                });
    }

    private static Opening opening(Turn turn) {
        return new Opening(Swap2.stonesLaidOut(turn), turn.steps().contains(Swap2.Choice.SWAP) ? Mark.X : Mark.O);
    }

    private void show(ReviewReport report) {
        Optional<Finding> first = report.ownFirst().stream().findFirst();
        reviewed = session.round();
        mistake = first.orElse(null);
        if (first.isPresent() && session.view().style() == Style.LIVE) {
            session.push(new ReviewMode(session, this, report));
        } else {
            report.ownFirst().forEach(finding -> new FindingReport(new Phrases(session), finding).print(session));
            report.sayVerdict(first);
        }
    }

    void setMistake(Finding shown) {
        mistake = shown;
    }

    private void retry(String argument) {
        Phrases phrases = new Phrases(session);
        GameTree tree = session.round().tree();
        List<Game> turns = tree.gameAt(tree.end()).turns();
        Optional<Game> after = argument.isEmpty()
                ? Optional.ofNullable(mistake)
                        .filter(finding -> session.round().equals(reviewed))
                        .map(Finding::after)
                : NumberParser.parse(argument)
                        .filter(number -> number >= 1 && number <= turns.size())
                        .map(number -> turns.get(number - 1));
        if (argument.isEmpty() && after.isPresent() && mistake != null && isPersonsChoice(mistake)) {
            retryChoice(mistake);
        } else if (after.isPresent()) {
            retry(after.get(), phrases);
        } else if (turns.isEmpty()) {
            session.say("core.refusal.no_moves");
        } else {
            session.say(argument.isEmpty() ? "coach.retry.no_mistake" : "coach.retry.which", turns.size());
        }
    }

    private boolean isPersonsChoice(Finding finding) {
        return finding.isChoice() && !session.round().seats().isComputer(finding.mover());
    }

    private void retryChoice(Finding finding) {
        Round round = session.round();
        goOnFrom(finding.before());
        if (round.tree().current().isStep()) {
            round.undo();
        }
        showEveryone(round.game());
        session.say("coach.retry.choice");
    }

    /** A person never takes the computer's side, so for a move of the computer this goes back one more. */
    private void retry(Game after, Phrases phrases) {
        Round round = session.round();
        Game before = after.previous().orElseThrow();
        if (round.seats().people() != 1 || round.personsTurnAt(before).isPresent()) {
            goOnFrom(before);
            showEveryone(before);
            session.say("coach.retry.done", after.moveNumber(), phrases.lastMove(after));
        } else if (before.previous().isPresent()) {
            session.say("coach.retry.computers", after.moveNumber());
            retry(before, phrases);
        } else {
            session.say("coach.retry.no_turn", after.moveNumber());
        }
    }

    private void showEveryone(Game game) {
        session.table().sessions().forEach(each -> new Narrator(each).showBoard(game));
    }

    /** Takes a position that the round in play has been through. */
    void goOnFrom(Game earlier) {
        session.returnToPlay();
        session.round().retryFrom(earlier);
    }
}
