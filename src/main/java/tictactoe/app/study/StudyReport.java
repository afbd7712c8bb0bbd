package tictactoe.app.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.app.Markers;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.app.Words;
import tictactoe.app.coach.Phrases;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.game.Round;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Marker;
import tictactoe.ui.Message;
import tictactoe.ui.Shortcut;
import tictactoe.ui.Style;

/** What is said and shown about a position of a game's tree. */
record StudyReport(Session session) {
    private static final int LETTERS = 26;

    /** The marks carry their numbers, and each move that the tree has from here a letter, unless it has a label. */
    Map<Cell, Marker> markers(Game game, Node node) {
        Map<Cell, Marker> markers = Markers.ofMoves(game.turns());
        Labels labels = new Labels(game, node);
        List<Node> next = node.continuations();
        for (int index = 0; index < next.size(); index++) {
            if (next.get(index).move() instanceof Move.Place place) {
                char letter = (char) ('a' + index);
                boolean isFree = index < LETTERS && !labels.has(String.valueOf(letter));
                markers.put(place.cell(), new Marker.Continuation(isFree ? letter : '+'));
            }
        }
        return labels.drawnOver(markers);
    }

    /** For the live board. */
    List<String> caption(Game game, Node node, int moves) {
        List<String> caption = new ArrayList<>(List.of(step(game, moves)));
        if (game.isOver()) {
            caption.add(new Narrator(session).result(game));
        }
        caption.addAll(note(node));
        labelLine(new Labels(game, node).notDrawnWhole()).ifPresent(caption::add);
        return caption;
    }

    /** The footer of a mode that steps, with Up and Down shown where they lead to another variation. */
    List<Shortcut> shortcuts(List<Shortcut> usual, boolean hasVariations) {
        List<Shortcut> shortcuts = new ArrayList<>(usual);
        if (hasVariations) {
            shortcuts.add(2, new Shortcut(Input.Key.DOWN, text("variation")));
        }
        return shortcuts;
    }

    private String step(Game game, int moves) {
        return game.moveNumber() == 0
                ? text("start", moves)
                : text("step", new Narrator(session).lastMove(game), game.moveNumber(), moves);
    }

    /** For plain output. No line starts like that of a move, as none was made. */
    void sayPosition(Game game, Node node, int moves) {
        String last = game.moveNumber() == 0
                ? text("start", moves)
                : text("at", game.moveNumber(), moves, new Phrases(session).lastMove(game));
        print(last);
        session.show(Message.diagram(game, markers(game, node)).only(Style.PLAIN));
        printAnnotations(game, node);
    }

    /** A move that is tried, in the lines of one that is played. */
    void sayMove(Game game, Node node) {
        Narrator narrator = new Narrator(session);
        print(narrator.lastMove(game));
        Map<Cell, Marker> labels = new Labels(game, node).drawnOver(Map.of());
        if (labels.isEmpty()) {
            narrator.showBoard(game);
        } else {
            session.show(Message.diagram(game, labels).only(Style.PLAIN));
        }
        if (game.isOver()) {
            print(narrator.result(game));
        }
        printAnnotations(game, node);
    }

    /** Takes the game's nodes, the root first. */
    void printReplay(Game game, List<Node> path) {
        printAnnotations(Game.from(game.origin()), path.get(0));
        for (Game turn : game.turns()) {
            print(step(turn, game.moveNumber()));
            Node node = path.get(turn.moveNumber());
            Map<Cell, Marker> markers = new Labels(turn, node).drawnOver(Markers.ofMoves(turn.turns()));
            session.show(Message.diagram(turn, markers).only(Style.PLAIN));
            printAnnotations(turn, node);
        }
        if (game.isOver()) {
            Round round = session.mode().round();
            print(game.equals(round.game()) ? new Narrator(session).result(round) : new Narrator(session).result(game));
        }
    }

    void sayLines(Node node) {
        List<Node> next = node.continuations();
        if (next.isEmpty()) {
            say("lines.none");
        }
        for (int index = 0; index < next.size(); index++) {
            say(
                    "line",
                    index + 1,
                    next.get(index).move() instanceof Move.Place place
                            ? session.labels().cell(place.cell())
                            : session.messages("game").get("pass"));
        }
    }

    void saySide(ComputerSide side) {
        String level = Words.of(session.round().level(), session.language());
        session.say(side.mark().map(mark -> text("computer.set", mark, level)).orElse(text("computer.none")));
    }

    List<String> note(Node node) {
        return node.comment().lines().map(line -> text("note", line)).toList();
    }

    private void printAnnotations(Game game, Node node) {
        note(node).forEach(this::print);
        labelLine(new Labels(game, node).all()).ifPresent(this::print);
    }

    private Optional<String> labelLine(Map<Cell, String> labels) {
        return labels.entrySet().stream()
                .map(label -> text("label", session.labels().cell(label.getKey()), label.getValue()))
                .reduce((list, label) -> text("label.list", list, label))
                .map(list -> text("labels", list));
    }

    private void print(String text) {
        session.show(Message.text(text).except(Style.LIVE));
    }

    void say(String key, Object... arguments) {
        session.say(text(key, arguments));
    }

    String text(String key, Object... arguments) {
        return session.messages("study").get(key, arguments);
    }
}
