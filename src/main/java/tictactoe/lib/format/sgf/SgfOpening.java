package tictactoe.lib.format.sgf;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.game.Turn;
import tictactoe.core.game.TurnOrder;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.players.Swap2;
import tictactoe.lib.players.Swap2.Choice;
import tictactoe.rules.Game;

/**
 * Swap2 in a file. The choices on the main line stand in one property, such as {@code TTOR[swap2 two swap undone]}, and
 * go for every variation that starts where they were made. Any other choice stands before the move that follows it, as
 * {@code TTSTEP[swap]}, or as {@code TTSTEP[]} for none.
 *
 * @param undone whether the choice at the position on show has been taken back
 */
record SgfOpening(boolean isOn, List<Move.Step> choices, boolean undone) {
    static final String NAME = "TTOR";
    static final String STEP = "TTSTEP";
    static final SgfOpening NONE = new SgfOpening(false, List.of(), false);

    static SgfOpening of(Round round) {
        GameTree tree = round.tree();
        boolean undone = !tree.current().equals(tree.end())
                && tree.current().afterStep().isStep()
                && !tree.current().isStep();
        return new SgfOpening(round.turnOrder().equals(Swap2.ORDER), tree.end().steps(), undone);
    }

    static SgfOpening read(SgfValue value) throws InvalidFileException {
        List<Move.Step> choices = Stream.<Move.Step>of(Choice.TWO, Choice.SWAP)
                .filter(choice -> value.text().contains(" " + choice.id()))
                .toList();
        SgfOpening opening = new SgfOpening(true, choices, value.text().endsWith(" undone"));
        if (!opening.text().equals(value.text())) {
            throw value.refuse(InvalidFileException.Problem.BAD_VALUE);
        }
        return opening;
    }

    String text() {
        return "swap2" + choices.stream().map(choice -> " " + choice.id()).collect(Collectors.joining())
                + (undone ? " undone" : "");
    }

    /** A tree whose one line is the game, with the choices after its third and its fifth stone. */
    GameTree treeOf(Game game) {
        return GameTree.of(
                game,
                stones -> IntStream.range(0, choices.size())
                        .filter(index -> stones == 3 + 2 * index)
                        .mapToObj(choices::get)
                        .findFirst());
    }

    /** The choice that a value of {@link #STEP} names, if swap2 offers it there. */
    Optional<Choice> step(SgfValue value, Game game, Node position) {
        return Swap2.stage(new Turn(game, isOn ? Swap2.ORDER : TurnOrder.FIXED, position.steps(), 0, 1))
                .choices()
                .stream()
                .filter(choice -> choice.id().equals(value.text()))
                .findFirst();
    }
}
