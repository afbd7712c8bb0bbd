package tictactoe.features.saves;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.TypedText;
import tictactoe.features.boards.BoardsFeature;
import tictactoe.features.live.screen.QuestionMode;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.storage.FileName;
import tictactoe.lib.storage.LoadedGame;
import tictactoe.lib.storage.SaveFiles;
import tictactoe.rules.Rule;

/** {@code save} and {@code load}. */
public final class FileCommands {
    /** A file, and which of its games is meant, from 1. */
    public record FileAndGame(String name, int game) {
        private static final Pattern NAME_AND_NUMBER = Pattern.compile("(.*\\S)[ \u3000]+(\\d{1,9})");

        /** A number at the end picks a game, unless it is part of a name that exists. */
        public static FileAndGame parse(String typed) {
            Matcher numbered = NAME_AND_NUMBER.matcher(typed);
            return numbered.matches() && !FileName.exists(typed)
                    ? new FileAndGame(TypedText.unquote(numbered.group(1)), Integer.parseInt(numbered.group(2)))
                    : new FileAndGame(TypedText.unquote(typed), 1);
        }
    }

    private final Session session;
    private final SaveFiles files;
    private final BoardsFeature boards;
    private final Optional<SaveOption> following;

    FileCommands(Session session, SaveFiles files, BoardsFeature boards, Optional<SaveOption> following) {
        this.session = session;
        this.files = files;
        this.boards = boards;
        this.following = following;
    }

    List<Command> commands() {
        return List.of(
                Command.of("saves.command.save", Effect.USES_FILES, Argument.EXPECTED, this::save)
                        .completedBy(FileName::completions),
                Command.of("saves.command.load", Effect.USES_FILES, Argument.EXPECTED, this::load)
                        .completedBy(FileName::completions));
    }

    private void save(String typed) throws CommandException {
        String name = TypedText.unquote(typed).isEmpty() ? SaveFiles.freeName() : TypedText.unquote(typed);
        Round round = session.round();
        if (!files.wouldReplace(name)) {
            saySaved(name, files.update(name, round));
        } else if (session.view().isTerminal()) {
            QuestionMode.ask(
                    session,
                    session.text("saves.confirm.replace", name),
                    () -> saySaved(name, files.write(name, round)));
        } else {
            session.say("saves.save.exists", name);
        }
    }

    private void saySaved(String name, List<String> keptIn) {
        keptIn.forEach(earlier -> session.say("saves.save.earlier", name, earlier));
        session.say("saves.save.done", name);
    }

    private void load(String typed) throws CommandException {
        if (TypedText.unquote(typed).isEmpty()) {
            throw new CommandException("saves.load.which");
        }
        load(FileAndGame.parse(typed));
    }

    public void load(FileAndGame wanted) throws CommandException {
        LoadedGame loaded = read(wanted.name(), loadOptions(wanted.game()));
        session.table().propose(loaded.round());
        files.adopt(loaded);
        boolean switched = loaded.round().usesLetterNotation() && boards.suggestLetters(session);
        session.table().start(loaded.round());
        sayNotes(loaded);
        if (switched) {
            session.say(
                    "boards.notation.letters",
                    session.labels().cell(session.game().rules().centre()));
        }
        stopFollowing();
    }

    /** Moves that the twist in play refuses may be a typing error or a game of gomoku, so the player has to say which. */
    private LoadedGame read(String name, LoadOptions options) throws CommandException {
        try {
            return LoadedGame.read(name, options);
        } catch (CommandException refusal) {
            Rule rule = options.rule();
            if (rule == null || !rule.isTwist() || !isGomoku(name, options.game())) {
                throw refusal;
            }
            throw new CommandException(
                    "saves.load.not_this_twist",
                    refusal,
                    session.presenters().of(rule).word(session.language()));
        }
    }

    private static boolean isGomoku(String name, int game) {
        try {
            return LoadedGame.read(name, LoadOptions.DEFAULT.withGame(game))
                    .round()
                    .usesLetterNotation();
        } catch (CommandException neither) {
            return false;
        }
    }

    /** For when another file's game is opened, which {@code --save} must not write over the first. */
    public void stopFollowing() {
        following.ifPresent(SaveOption::stop);
    }

    /** The rule that the player has named goes for a file that names none; a twist, only while it is played. */
    public LoadOptions loadOptions(int game) {
        Round now = session.table().round();
        Rule named = boards.options().rule;
        Rule rule = named != null && named.isTwist() && !named.equals(now.game().rule()) ? null : named;
        return new LoadOptions(
                game,
                null,
                now.game().rules(),
                null,
                rule,
                now.seed(),
                LevelPlayer.levelOf(now),
                session.presenters().rules());
    }

    void sayNotes(LoadedGame loaded) {
        loaded.notes(session.language()).forEach(session::print);
        if (loaded.foreign()) {
            BoardsFeature.mentionLetters(session);
        }
    }
}
