package tictactoe.features.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.play.Narrator;
import tictactoe.features.coach.Phrases;
import tictactoe.features.levels.Levels;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.Markers;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** What is said and shown about a position of a game's tree. */
record StudyReport(Session session) {
    private static final int LETTERS = 26;

    /** The marks carry their numbers, and each move that the tree has from here a letter, unless it has a label. */
    Map<Cell, Marker> markers(Game game, Node node) {
        Map<Cell, Marker> markers = Markers.ofMoves(game.turns());
        FileLabels labels = new FileLabels(game, node);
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
        labelLine(new FileLabels(game, node).notDrawnWhole()).ifPresent(caption::add);
        return caption;
    }

    /** The footer of a mode that steps, with Up and Down shown where they lead to another variation. */
    List<Shortcut> shortcuts(List<Shortcut> usual, boolean hasVariations) {
        List<Shortcut> shortcuts = new ArrayList<>(usual);
        if (hasVariations) {
            shortcuts.add(2, new Shortcut(Input.Key.DOWN, session.text("study.variation")));
        }
        return shortcuts;
    }

    private String step(Game game, int moves) {
        return game.moveNumber() == 0
                ? session.text("study.start", moves)
                : session.text("study.step", new Narrator(session).lastMove(game), game.moveNumber(), moves);
    }

    /** For plain output. No line starts like that of a move, as none was made. */
    void sayPosition(Game game, Node node, int moves) {
        String last = game.moveNumber() == 0
                ? session.text("study.start", moves)
                : session.text("study.at", game.moveNumber(), moves, new Phrases(session).lastMove(game));
        print(last);
        session.show(Message.diagram(game, markers(game, node)).only(Style.PLAIN));
        printAnnotations(game, node);
    }

    /** A move that is tried, in the lines of one that is played. */
    void sayMove(Game game, Node node) {
        Narrator narrator = new Narrator(session);
        print(narrator.lastMove(game));
        Map<Cell, Marker> labels = new FileLabels(game, node).drawnOver(Map.of());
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
            Map<Cell, Marker> markers = new FileLabels(turn, node).drawnOver(Markers.ofMoves(turn.turns()));
            session.show(Message.diagram(turn, markers).only(Style.PLAIN));
            printAnnotations(turn, node);
        }
        if (game.isOver()) {
            Round round = session.round();
            print(game.equals(round.game()) ? new Narrator(session).result(round) : new Narrator(session).result(game));
        }
    }

    void sayLines(Node node) {
        List<Node> next = node.continuations();
        if (next.isEmpty()) {
            session.say("study.lines.none");
        }
        for (int index = 0; index < next.size(); index++) {
            session.say(
                    "study.line",
                    index + 1,
                    next.get(index).move() instanceof Move.Place place
                            ? new Narrator(session).move(place.cell())
                            : session.text("core.pass"));
        }
    }

    void saySide(StudyMode.ComputerSide side) {
        String level = Levels.word(LevelPlayer.levelOf(session.table().round()), session.language());
        session.print(side.mark()
                .map(mark -> session.text("study.computer.set", mark, level))
                .orElse(session.text("study.computer.none")));
    }

    List<String> note(Node node) {
        return node.comment()
                .lines()
                .map(line -> session.text("study.note", line))
                .toList();
    }

    private void printAnnotations(Game game, Node node) {
        note(node).forEach(this::print);
        labelLine(new FileLabels(game, node).all()).ifPresent(this::print);
    }

    private Optional<String> labelLine(Map<Cell, String> labels) {
        return labels.entrySet().stream()
                .map(label -> session.text("study.label", session.labels().cell(label.getKey()), label.getValue()))
                .reduce((list, label) -> session.text("study.label.list", list, label))
                .map(list -> session.text("study.labels", list));
    }

    private void print(String text) {
        session.show(Message.text(text).except(Style.LIVE));
    }
}
