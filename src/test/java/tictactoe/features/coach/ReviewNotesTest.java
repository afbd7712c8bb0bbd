package tictactoe.features.coach;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Node;
import tictactoe.core.text.Language;
import tictactoe.lib.coach.Coach;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Rules;

class ReviewNotesTest {
    private static final String NOTE = "Mistake: my own words\n\nCoach: play a corner\n";

    private final Game game = Games.play(Rules.of(3, 3), "2,2 1,2 1,1");
    private final GameTree tree = GameTree.of(game);
    private final Node mistake = tree.end().path().get(2);

    private void review(Language language) {
        new ReviewNotes(LessonPhrasesTest.phrases(language), tree).write(game, Coach.review(game, done -> {}));
    }

    @Test
    void aFindingIsACommentOnItsMoveAndASecondReviewChangesNothing() {
        review(Language.EN);
        assertThat(mistake.comment())
                .startsWith("Coach> Mistake: move 2, O on 1 2")
                .contains("\nCoach> Instead: ");
        assertThat(tree.end().path())
                .filteredOn(node -> !node.comment().isEmpty())
                .containsExactly(mistake);
        long version = tree.version();
        review(Language.EN);
        assertThat(tree.version()).isEqualTo(version);
    }

    @Test
    void aPlayersNotesStayAndTheCoachsAreReplacedInAnyLanguage() {
        tree.setComment(mistake, NOTE);
        tree.setComment(tree.end(), NOTE + "\nCoach> Mistake: an earlier review's guess");
        review(Language.EN);
        review(Language.ZH);
        assertThat(mistake.comment())
                .startsWith(NOTE + "\n教练> 失误")
                .containsOnlyOnce("失误")
                .doesNotContain("Coach>");
        assertThat(tree.end().comment()).isEqualTo(NOTE);
    }
}
