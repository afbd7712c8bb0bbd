package tictactoe.console.commands;

import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.session.Action;
import tictactoe.storage.Disk;
import tictactoe.storage.Failure;
import tictactoe.storage.FileName;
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

    Reply load(String typed) throws Failure {
        if (FileName.unquote(typed).isEmpty()) {
            return Reply.say(table.messages().get("load.which"));
        }
        Loaded loaded = read(typed);
        if (!table.mayDropGame()) {
            return Reply.NOTHING;
        }
        saves.adopt(loaded.file());
        return Reply.act(new Action.Load(loaded.round()))
                .andSay(loaded.notes())
                .andSay(table.letterNote().afterLoading(loaded))
                .andSay(saves.stopKeeping());
    }

    /** A number at the end picks a game of the file, unless it is part of a name that exists. */
    private Loaded read(String typed) throws Failure {
        Matcher numbered = Pattern.compile("(.*\\S)[ \u3000]+(\\d{1,9})").matcher(typed);
        boolean picksAGame = numbered.matches() && !Files.exists(new Disk(table.language()).locate(typed));
        int game = picksAGame ? Integer.parseInt(numbered.group(2)) : 1;
        return Loaded.read(
                FileName.unquote(picksAGame ? numbered.group(1) : typed),
                table.round(),
                new Loaded.Asked(game, null, null, table.chosenRule()),
                table.language());
    }
}
