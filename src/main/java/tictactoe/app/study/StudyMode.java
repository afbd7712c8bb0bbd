package tictactoe.app.study;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.app.Command;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.StepMode;
import tictactoe.format.NumberText;
import tictactoe.game.GameTree;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.game.Round;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Message;
import tictactoe.ui.Screen;
import tictactoe.ui.Style;

/** The study board: walks through a round's tree while the game waits. A move here is only tried, and counts nowhere. */
final class StudyMode extends StepMode {
    private final StudyReport report;
    private final GameTree tree;
    private List<Node> line = List.of();
    private Game game;
    private ComputerSide computer = ComputerSide.NONE;

    private StudyMode(Session session) {
        super(session, "replay", "hint", "analyse", "lines");
        report = new StudyReport(session);
        tree = round().tree();
        game = tree.game();
    }

    static void open(Session session, Node node) {
        StudyMode study = new StudyMode(session);
        session.push(study);
        study.show(node);
    }

    /** The line stays the same for as long as the position is on it, so going back and forth stays in a variation. */
    List<Node> line() {
        return line;
    }

    private Node node() {
        return line.get(game.moveNumber());
    }

    void show(Node node) {
        moveTo(node);
        report.sayPosition(game, node, line.size() - 1);
    }

    private void moveTo(Node node) {
        line = line.contains(node) ? line : tree.lineThrough(node);
        game = tree.gameAt(node);
        tree.study(node);
    }

    @Override
    public Game game() {
        return game;
    }

    @Override
    public Screen screen() {
        int moves = line.size() - 1;
        Screen screen = screen(
                game, report.markers(game, node()), report.caption(game, node(), moves), game.moveNumber(), moves);
        return screen.asking(
                        report.text("prompt", game.moveNumber(), moves),
                        report.shortcuts(screen.shortcuts(), fork().isPresent()))
                .acceptingCells();
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("undo", Command.Argument.OPTIONAL, this::back),
                Command.of("redo", () -> step(Input.Key.RIGHT)),
                Command.of("pass", this::pass),
                Command.of("resign", () -> report.say("not_in_play")).neverSuggested(),
                Command.of("resume", this::leave));
    }

    private void back(String argument) {
        NumberText.parse(argument.isEmpty() ? "1" : argument)
                .ifPresentOrElse(
                        moves -> show(line.get(Math.max(0, game.moveNumber() - moves))),
                        () -> session.say(session.messages("game").get("undo.how_many")));
    }

    @Override
    protected void step(Input.Key key) {
        if (key == Input.Key.UP || key == Input.Key.DOWN) {
            fork().ifPresent(chosen -> {
                List<Node> choices = chosen.parent().orElseThrow().continuations();
                show(choices.get(
                        Math.floorMod(choices.indexOf(chosen) + (key == Input.Key.UP ? -1 : 1), choices.size())));
            });
        } else if (key == Input.Key.RIGHT && game.moveNumber() == line.size() - 1) {
            show(node().continuations().stream().findFirst().orElse(node()));
        } else {
            show(line.get(moved(game.moveNumber(), key, line.size())));
        }
    }

    /** The move of this line that Up and Down exchange: the one on show if it has alternatives, the next, or an earlier one. */
    private Optional<Node> fork() {
        int number = game.moveNumber();
        return IntStream.concat(
                        IntStream.of(number, number + 1),
                        IntStream.iterate(number - 1, each -> each > 0, each -> each - 1))
                .filter(each -> each > 0
                        && each < line.size()
                        && line.get(each - 1).continuations().size() > 1)
                .mapToObj(line::get)
                .findFirst();
    }

    @Override
    public void play(List<Cell> cells) {
        cells.forEach(cell -> tryMove(new Move.Place(cell)));
        answer();
    }

    private void pass() {
        if (game.isOver()) {
            session.say(session.messages("game").get("refusal.game_over"));
        } else if (game.rule().isTwist()) {
            session.say(session.messages("twists").get("no_pass"));
        } else {
            tryMove(new Move.Pass());
            answer();
        }
    }

    private void tryMove(Move move) {
        moveTo(round().tryMove(node(), move));
        report.sayMove(game, node());
    }

    void handOver(ComputerSide side) {
        computer = side;
        report.saySide(side);
        answer();
    }

    /** Only a move is answered, so that the arrows can pass through the computer's turns. */
    private void answer() {
        Board board = game.board();
        if (!game.isOver() && computer.mark().equals(Optional.of(board.toMove()))) {
            Round round = session.round();
            session.view()
                    .awaitOrCancel(progress -> round.level().move(board, round.seed(), round.number()))
                    .ifPresent(move -> tryMove(Move.of(move)));
        }
    }

    @Override
    protected void leave() {
        super.leave();
        session.show(Message.text(report.text("left")).except(Style.LIVE));
        new Narrator(session).showBoard(session.game());
    }

    @Override
    public void close() {
        tree.endStudy();
    }
}
