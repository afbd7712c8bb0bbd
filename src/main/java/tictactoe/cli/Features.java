package tictactoe.cli;

import java.util.ArrayList;
import java.util.List;
import tictactoe.console.Follower;
import tictactoe.console.Table;
import tictactoe.console.coaching.Coaching;
import tictactoe.console.commands.Commands;
import tictactoe.console.memory.Memory;
import tictactoe.console.puzzles.Puzzles;
import tictactoe.console.tips.Tips;
import tictactoe.console.view.Item;
import tictactoe.storage.Saves;

/** All that is plugged into the game loop: the commands, and whatever follows the game. */
final class Features {
    private final Commands commands;
    private final List<Follower> followers = new ArrayList<>();

    Features(Table table, Saves saves) {
        Memory memory = new Memory(table, saves);
        Coaching coaching = new Coaching(table, memory::noteAid);
        Puzzles puzzles = new Puzzles(table, memory::notePuzzle);
        commands = new Commands(table, saves, coaching, puzzles, memory);
        followers.addAll(List.of(coaching, puzzles, memory));
        if (table.view().isTerminal()) {
            followers.add(new Tips(table));
        }
        followers.add(events -> Item.lines(saves.keep(table.session().regularRound())));
    }

    Commands commands() {
        return commands;
    }

    List<Follower> followers() {
        return followers;
    }
}
