package tictactoe.app.files;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.Screens;
import tictactoe.app.Session;
import tictactoe.app.menu.MenuMode;
import tictactoe.app.menu.MenuMode.Item;
import tictactoe.app.profile.Autosave;
import tictactoe.format.file.GameFile;
import tictactoe.format.sgf.SgfProperties;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.storage.FileName;
import tictactoe.storage.LoadedGame;
import tictactoe.storage.StorageException;

/** {@code games [FILE]}: lists the player's own games, or a file's, a page at a time, and opens one. */
public record GamesCommand(Session session, FileCommands files, Autosave autosave) implements Feature {
    private static final int PAGE_SIZE = 100;

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("games", Command.Argument.OPTIONAL, this::games).completedBy(FileName::completions));
    }

    private void games(String typed) throws StorageException {
        if (!FileName.unquote(typed).isEmpty()) {
            listFile(FileAndGame.parse(typed));
        } else if (session.view().isTerminal()) {
            listOwn(autosave.all().iterator());
        } else {
            session.say(text("pipe"));
        }
    }

    private void listOwn(Iterator<Round> rounds) {
        List<Item> items = new ArrayList<>();
        while (items.size() < PAGE_SIZE && rounds.hasNext()) {
            Round round = rounds.next();
            items.add(new Item(describe(round, Optional.empty()), () -> autosave.open(round)));
        }
        if (rounds.hasNext()) {
            items.add(new Item(text("more"), () -> listOwn(rounds)));
        }
        if (items.isEmpty()) {
            session.say(text("none"));
        } else {
            show(text("own"), items);
        }
    }

    /** A list's own numbers start at 1, so a later page also gives each game's number in the file. */
    private void listFile(FileAndGame first) throws StorageException {
        GameFile.Page page = LoadedGame.readPage(
                first.name(),
                files.loadOptions(first.game()),
                PAGE_SIZE,
                parsed -> describe(parsed.round(), parsed.recordedOutcome()));
        List<Item> items = new ArrayList<>();
        for (Optional<String> line : page.lines()) {
            FileAndGame game = new FileAndGame(first.name(), first.game() + items.size());
            String label = line.orElse(text("unreadable"));
            items.add(item(first.game() == 1 ? label : text("numbered", game.game(), label), () -> files.load(game)));
        }
        int last = first.game() + items.size() - 1;
        if (last < page.total()) {
            items.add(item(text("more"), () -> listFile(new FileAndGame(first.name(), last + 1))));
        }
        show(text("of_file", first.game(), last, page.total(), first.name()), items);
    }

    private interface FileAction {
        void run() throws StorageException;
    }

    private Item item(String label, FileAction action) {
        return new Item(label, () -> {
            try {
                action.run();
            } catch (StorageException e) {
                session.say(e.describe(session.language()));
            }
        });
    }

    private void show(String title, List<Item> items) {
        MenuMode.open(session, title, items, 0, () -> new Narrator(session).showBoard(session.game()));
    }

    private String describe(Round round, Optional<Outcome> recorded) {
        Game game = round.tree().gameAt(round.tree().end());
        String line = text(
                game.moveNumber() == 1 ? "line.one" : "line",
                player(round, Mark.X),
                player(round, Mark.O),
                session.messages("disk").about("games.result", recorded.orElse(game.outcome())),
                game.moveNumber(),
                new Screens(session).title(game).lines().findFirst().orElseThrow());
        return SgfProperties.date(round.tree())
                .map(date -> text("dated", SourceSpan.unplaced(date).shown(), line))
                .orElse(line);
    }

    private String player(Round round, Mark mark) {
        Seats seats = round.lineup().seats();
        if (!seats.of(mark).name().isEmpty()) {
            return SourceSpan.unplaced(seats.of(mark).name()).shown();
        }
        if (seats.isComputer(mark)) {
            return session.messages("menu").get("level", round.lineup().level().number());
        }
        return seats.people() == 1
                ? session.messages("menu").get("you")
                : session.messages("game").get("player", mark == seats.firstPlayer() ? 1 : 2);
    }

    private String text(String key, Object... arguments) {
        return session.messages("disk").get("games." + key, arguments);
    }
}
