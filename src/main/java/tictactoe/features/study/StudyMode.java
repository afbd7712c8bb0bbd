package tictactoe.features.study;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.NumberParser;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.StepMode;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** The study board: walks through a round's tree while the game waits. A move here is only tried, and counts nowhere. */
final class StudyMode extends StepMode {
    /** The side that {@code computer} hands over. */
    enum ComputerSide {
        X,
        O,
        NONE;

        Optional<Mark> mark() {
            return this == NONE ? Optional.empty() : Optional.of(Mark.valueOf(name()));
        }
    }

    private final StudyReport report;
    private final GameTree tree;
    private List<Node> line = List.of();
    private Game game;
    private ComputerSide computer = ComputerSide.NONE;

    private StudyMode(Session session) {
        super(session, "live.replay", "hint", "analyse", "lines");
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

    Node node() {
        return line.get(game.moveNumber());
    }

    void show(Node node) {
        moveTo(node);
        report.sayPosition(game, node, line.size() - 1);
    }

    private void moveTo(Node node) {
        line = line.contains(node) ? line : tree.lineThrough(node);
        game = tree.gameAt(node);
        tree.view(node);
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
                        session.text("study.prompt", game.moveNumber(), moves),
                        report.shortcuts(screen.shortcuts(), fork().isPresent()))
                .acceptingCells();
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("core.command.undo", Effect.SHOWS, Argument.OPTIONAL, this::back),
                Command.of("core.command.redo", Effect.SHOWS, () -> step(Input.Key.RIGHT)),
                Command.of("boards.command.pass", Effect.MOVES, this::pass),
                Command.of("core.command.resign", Effect.SHOWS, () -> session.say("study.not_in_play"))
                        .neverSuggested(),
                Command.of("profile.command.resume", Effect.SHOWS, this::leave));
    }

    private void back(String argument) {
        NumberParser.parse(argument.isEmpty() ? "1" : argument)
                .ifPresentOrElse(
                        moves -> show(line.get(Math.max(0, game.moveNumber() - moves))),
                        () -> session.say("core.undo.how_many"));
    }

    @Override
    protected void step(Input.Key key) {
        if (key == Input.Key.UP || key == Input.Key.DOWN) {
            fork().ifPresent(chosen -> {
                List<Node> choices = chosen.parent().orElseThrow().position().continuations();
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
            session.say("core.rule.refusal.game_over");
        } else if (game.rule().isTwist()) {
            session.say("study.no_pass");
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
            Round round = session.table().round();
            Level level = LevelPlayer.levelOf(round);
            session.searchOrStop(
                    progress -> level.move(board, round.seed(), round.number()),
                    answer -> answer.map(Move::of).ifPresent(this::tryMove));
        }
    }

    @Override
    protected void leave() {
        super.leave();
        session.show(Message.text(session.text("study.left")).except(Style.LIVE));
        new Narrator(session).showBoard(session.game());
    }

    @Override
    public void close() {
        tree.endViewing();
    }
}
