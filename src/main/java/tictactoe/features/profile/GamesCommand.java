package tictactoe.features.profile;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.TypedText;
import tictactoe.features.live.screen.MenuMode;
import tictactoe.features.live.screen.MenuMode.Item;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.saves.FileCommands;
import tictactoe.features.saves.FileCommands.FileAndGame;
import tictactoe.lib.format.file.GameFile;
import tictactoe.lib.format.sgf.SgfProperties;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.lib.storage.FileName;
import tictactoe.lib.storage.LoadedGame;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** {@code games [FILE]}: lists the player's own games, or a file's, a page at a time, and opens one. */
record GamesCommand(Session session, FileCommands files, Optional<Autosave> autosave) {
    private static final int PAGE_SIZE = 100;

    Command command() {
        return Command.of("profile.command.games", Effect.USES_FILES, Argument.OPTIONAL, this::games)
                .completedBy(FileName::completions);
    }

    private void games(String typed) throws CommandException {
        if (!TypedText.unquote(typed).isEmpty()) {
            listFile(FileAndGame.parse(typed));
        } else {
            listOwn(this::showBoard);
        }
    }

    void listOwn(Command.Action back) throws CommandException {
        Autosave own = autosave.orElseThrow(() -> new CommandException("saves.games.pipe"));
        listOwn(own, own.all().iterator(), back);
    }

    private void listOwn(Autosave own, Iterator<Round> rounds, Command.Action back) {
        List<Item> items = new ArrayList<>();
        while (items.size() < PAGE_SIZE && rounds.hasNext()) {
            Round round = rounds.next();
            items.add(new Item(describe(round, Optional.empty()), () -> own.open(round)));
        }
        if (rounds.hasNext()) {
            items.add(new Item(session.text("saves.games.more"), () -> listOwn(own, rounds, back)));
        }
        if (items.isEmpty()) {
            session.say("saves.games.none");
        } else {
            MenuMode.open(session, session.text("saves.games.own"), items, 0, back);
        }
    }

    /** A list's own numbers start at 1, so a later page also gives each game's number in the file. */
    private void listFile(FileAndGame first) throws CommandException {
        GameFile.Page page = LoadedGame.readPage(
                first.name(),
                files.loadOptions(first.game()),
                PAGE_SIZE,
                parsed -> describe(parsed.round(), parsed.recordedOutcome()));
        List<Item> items = new ArrayList<>();
        for (Optional<String> line : page.lines()) {
            FileAndGame game = new FileAndGame(first.name(), first.game() + items.size());
            String label = line.orElse(session.text("saves.games.unreadable"));
            items.add(new Item(
                    first.game() == 1 ? label : session.text("saves.games.numbered", game.game(), label),
                    () -> files.load(game)));
        }
        int last = first.game() + items.size() - 1;
        if (last < page.total()) {
            items.add(new Item(
                    session.text("saves.games.more"), () -> listFile(new FileAndGame(first.name(), last + 1))));
        }
        String title = session.text("saves.games.of_file", first.game(), last, page.total(), first.name());
        MenuMode.open(session, title, items, 0, this::showBoard);
    }

    private void showBoard() {
        new Narrator(session).showBoard(session.game());
    }

    private String describe(Round round, Optional<Outcome> recorded) {
        Game game = round.tree().gameAt(round.tree().end());
        String line = session.text(
                game.moveNumber() == 1 ? "saves.games.line.one" : "saves.games.line",
                player(round, Mark.X),
                player(round, Mark.O),
                session.language().about("saves.games.result", recorded.orElse(game.outcome())),
                game.moveNumber(),
                new Screens(session).name(game));
        return SgfProperties.date(round.tree())
                .map(date -> session.text(
                        "saves.games.dated", SourceSpan.unplaced(date).shown(), line))
                .orElse(line);
    }

    private String player(Round round, Mark mark) {
        Seats seats = round.lineup().seats();
        if (!seats.of(mark).name().isEmpty()) {
            return SourceSpan.unplaced(seats.of(mark).name()).shown();
        }
        if (seats.isComputer(mark)) {
            return session.text("menu.level", round.lineup().strength());
        }
        return seats.people() == 1
                ? session.text("menu.you")
                : session.text("core.player", mark == seats.firstPlayer() ? 1 : 2);
    }
}
