package tictactoe.app.coach;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.StepMode;
import tictactoe.coach.Coach;
import tictactoe.coach.Opening;
import tictactoe.coach.Review.Finding;
import tictactoe.format.NumberText;
import tictactoe.game.GameTree;
import tictactoe.game.Round;
import tictactoe.game.Swap2;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.ui.Style;

/** {@code review}, and {@code retry}, which goes on from before a mistake or any other move. */
public final class ReviewCommands implements Feature {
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

    public ReviewCommands(Session session) {
        this.session = session;
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("review", this::review), Command.of("retry", Command.Argument.OPTIONAL, this::retry));
    }

    /** From a mode that steps through the game, it is still the whole game that is reviewed. */
    private void review() {
        while (session.mode() instanceof StepMode) {
            session.pop();
        }
        Game game = session.game();
        if (game.moveNumber() == 0) {
            session.say(session.messages("game").get("refusal.no_moves"));
            return;
        }
        Phrases phrases = new Phrases(session);
        int passes = game.moveNumber() - game.history().size();
        if (game.moveNumber() > MAX_MOVES || passes > MAX_PASSES) {
            session.say(phrases.get("review.too_long", game.moveNumber(), passes, MAX_MOVES, MAX_PASSES));
            return;
        }
        Opening opening = opening(session.mode().round().swap2());
        CoachCommands.ask(
                        session,
                        progress -> Coach.review(game, opening, done -> {
                            if (game.rules().cellCount() > SMALL_BOARD && (done == 1 || done % MOVES_PER_REPORT == 0)) {
                                progress.accept(phrases.get("review.progress", done, game.moveNumber()));
                            }
                        }))
                .ifPresent(review -> {
                    new ReviewNotes(phrases, session.mode().round().tree()).write(game, review);
                    show(new ReviewReport(session, review));
                });
    }

    private static Opening opening(Swap2 swap2) {
        return new Opening(swap2.stonesLaidOut(), swap2.choices().contains(Swap2.Choice.SWAP) ? Mark.X : Mark.O);
    }

    private void show(ReviewReport report) {
        Optional<Finding> first = report.ownFirst().stream().findFirst();
        reviewed = session.mode().round();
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
                : NumberText.parse(argument)
                        .filter(number -> number >= 1 && number <= turns.size())
                        .map(number -> turns.get(number - 1));
        if (argument.isEmpty() && after.isPresent() && mistake != null && isPersonsChoice(mistake)) {
            retryChoice(mistake, phrases);
        } else if (after.isPresent()) {
            retry(after.get(), phrases);
        } else if (turns.isEmpty()) {
            session.say(session.messages("game").get("refusal.no_moves"));
        } else {
            session.say(phrases.get(argument.isEmpty() ? "retry.no_mistake" : "retry.which", turns.size()));
        }
    }

    private boolean isPersonsChoice(Finding finding) {
        return finding.isChoice() && !session.round().seatsAt(finding.after()).isComputer(finding.mover());
    }

    private void retryChoice(Finding finding, Phrases phrases) {
        Round round = session.round();
        goOnFrom(finding.before());
        if (!round.swap2().isUnderWay(round.game())) {
            round.undo();
        }
        new Narrator(session).showBoard(round.game());
        session.say(phrases.get("retry.choice"));
    }

    /** A person never takes the computer's side, so for a move of the computer this goes back one more. */
    private void retry(Game after, Phrases phrases) {
        Round round = session.round();
        Game before = after.previous().orElseThrow();
        if (round.seats().people() != 1 || round.isPersonsTurn(before)) {
            goOnFrom(before);
            new Narrator(session).showBoard(before);
            session.say(phrases.get("retry.done", after.moveNumber(), phrases.lastMove(after)));
        } else if (before.previous().isPresent()) {
            session.say(phrases.get("retry.computers", after.moveNumber()));
            retry(before, phrases);
        } else {
            session.say(phrases.get("retry.no_turn", after.moveNumber()));
        }
    }

    /** Takes a position that the round in play has been through. */
    void goOnFrom(Game earlier) {
        session.returnToPlay();
        session.round().retryFrom(session.round().tree().nodeOf(earlier));
    }
}
