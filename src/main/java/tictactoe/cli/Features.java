package tictactoe.cli;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import tictactoe.core.Feature;
import tictactoe.features.boards.BoardsFeature;
import tictactoe.features.clock.ClockFeature;
import tictactoe.features.clock.TimeSource;
import tictactoe.features.coach.CoachFeature;
import tictactoe.features.friend.FriendFeature;
import tictactoe.features.help.HelpFeature;
import tictactoe.features.levels.LevelsFeature;
import tictactoe.features.live.LiveFeature;
import tictactoe.features.match.MatchFeature;
import tictactoe.features.menu.MenuFeature;
import tictactoe.features.profile.ProfileFeature;
import tictactoe.features.programs.ProgramsFeature;
import tictactoe.features.puzzles.PuzzlesFeature;
import tictactoe.features.saves.SavesFeature;
import tictactoe.features.settings.SettingsFeature;
import tictactoe.features.solve.SolveFeature;
import tictactoe.features.study.StudyFeature;
import tictactoe.features.swap2.Swap2Feature;
import tictactoe.features.twists.TwistsFeature;
import tictactoe.lib.storage.state.StateFolder;

/** Every feature. With an empty list, the game is 3x3 against the random player, in plain output. */
public final class Features {
    private Features() {}

    /** For one run. Their commands are listed, and their messages said, in this order. */
    public static List<Feature> all(StateFolder folder, Supplier<LocalDate> today) {
        return all(folder, today, TimeSource.system());
    }

    public static List<Feature> all(StateFolder folder, Supplier<LocalDate> today, TimeSource time) {
        BoardsFeature boards = new BoardsFeature();
        CoachFeature coach = new CoachFeature();
        ClockFeature clock = new ClockFeature(time);
        SavesFeature saves = new SavesFeature(boards);
        SettingsFeature settings = new SettingsFeature(folder);
        ProfileFeature profile = new ProfileFeature(saves, settings, folder, today);
        return List.of(
                settings,
                new LiveFeature(),
                new MenuFeature(profile),
                coach,
                new PuzzlesFeature(profile),
                new LevelsFeature(),
                boards,
                new TwistsFeature(),
                clock,
                saves,
                new SolveFeature(),
                new ProgramsFeature(),
                profile,
                new Swap2Feature(boards, coach),
                new StudyFeature(),
                new HelpFeature(profile),
                new FriendFeature(clock, folder),
                new MatchFeature());
    }
}
