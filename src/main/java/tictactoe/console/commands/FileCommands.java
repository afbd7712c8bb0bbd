package tictactoe.console.commands;

import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.session.Action;
import tictactoe.storage.Failure;
import tictactoe.storage.Loaded;
import tictactoe.storage.Saves;

/** The commands that write and read a saved game. */
record FileCommands(Table table, Saves saves) {

    Reply save(String typed) throws Failure {
        String name = typed.isEmpty() ? Saves.freeName() : typed;
        if (saves.wouldReplace(name)) {
            if (!table.view().isTerminal()) {
                return Reply.say(table.messages().get("save.exists", name));
            }
            if (!table.confirm(table.messages().get("confirm.replace", name))) {
                return Reply.NOTHING;
            }
        }
        saves.write(name, table.round());
        return Reply.say(table.messages().get("save.done", name));
    }

    Reply load(String name) throws Failure {
        if (name.isEmpty()) {
            return Reply.say(table.messages().get("load.which"));
        }
        Loaded loaded = Loaded.read(name, table.round(), Loaded.Asked.NOTHING, table.language());
        if (!table.mayDropGame()) {
            return Reply.NOTHING;
        }
        saves.adopt(loaded.file());
        return Reply.act(new Action.Load(loaded.round())).andSay(loaded.notes()).andSay(saves.stopKeeping());
    }
}
