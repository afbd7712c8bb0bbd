package tictactoe.features.coach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.text.Language;
import tictactoe.lib.coach.Advice;
import tictactoe.lib.coach.Review;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** Writes a review into its game's tree: each finding as a comment, and the better move as the last variation. */
record ReviewNotes(Phrases phrases, GameTree tree) {
    void write(Game game, Review review) {
        List<Node> path = tree.nodeOf(game).path();
        Map<Node, List<String>> notes = new HashMap<>();
        for (Finding finding : review.findings()) {
            notes.put(path.get(finding.number()), new FindingReport(phrases, finding).sentences());
            if (!finding.isChoice()) {
                addVariation(path.get(finding.number() - 1), finding.better());
            }
        }
        path.forEach(node -> replaceNotes(node, notes.getOrDefault(node, List.of())));
    }

    private void addVariation(Node from, Advice better) {
        Node node = from;
        for (Cell cell : better.line().isEmpty() ? List.of(better.move()) : better.line()) {
            node = tree.follow(node, Move.of(cell));
        }
    }

    /** The coach's lines start with a tag, so a later review replaces them, and leaves all other lines alone. */
    private void replaceNotes(Node node, List<String> notes) {
        List<String> lines = new ArrayList<>();
        if (!node.comment().isEmpty()) {
            lines.addAll(List.of(node.comment().split("\n", -1)));
        }
        lines.removeIf(line ->
                Stream.of(Language.values()).anyMatch(language -> line.startsWith(language.text("coach.note.tag"))));
        notes.forEach(note -> lines.add(phrases.text("coach.note.tag") + note));
        String comment = String.join("\n", lines);
        if (!comment.equals(node.comment())) {
            tree.setComment(node, comment);
        }
    }
}
