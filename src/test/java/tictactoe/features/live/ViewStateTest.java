package tictactoe.features.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Style;
import tictactoe.features.live.frame.Scene;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.rules.Mark;

class ViewStateTest {
    private final ViewState state = new ViewState();
    private final Screen start = SampleScreens.of(SampleScreens.game(3));

    private void answerWith(Screen next, Message... messages) {
        state.expireMessages();
        state.update(next, List.of(messages));
    }

    private Optional<Input> press(Input.Key... keys) {
        return Stream.of(keys)
                .map(key -> state.press(key, 0))
                .reduce((first, second) -> second)
                .orElseThrow();
    }

    private Scene scene() {
        return state.scene(80, whole -> true);
    }

    @Test
    void theCursorStopsAtTheEdgeFollowsThePlayerAndStartsEachGameInTheCentre() {
        answerWith(start);
        assertThat(press(Input.Key.UP, Input.Key.UP, Input.Key.RIGHT, Input.Key.ENTER))
                .contains(new Input.Line("1 3"));
        answerWith(SampleScreens.of(SampleScreens.game(3, 3, 1)));
        state.update(SampleScreens.of(SampleScreens.game(3, 3, 1, 1, 1)), List.of());
        assertThat(press(Input.Key.ENTER)).contains(new Input.Line("3 1"));
        answerWith(start);
        assertThat(press(Input.Key.ENTER)).contains(new Input.Line("2 2"));
    }

    @Test
    void aLossOnTimeClosesAPage() {
        answerWith(start, Message.page("long"));
        state.update(SampleScreens.of(start.game().loseOnTime(Mark.X)), List.of(Message.text("O wins")));
        assertThat(scene().texts()).containsExactly(new Message.Text("O wins", false));
    }

    @Test
    void aRoundThatAnotherTerminalStartsClearsTheMessages() {
        answerWith(SampleScreens.of(SampleScreens.game(3, 3, 1)), Message.text("Asked."));
        state.update(start, List.of(Message.text("Agreed.")));
        assertThat(scene().texts()).containsExactly(new Message.Text("Agreed.", false));
    }

    @Test
    void enterTurnsThePagesAndGoesBackWithoutPlaying() {
        answerWith(start, Message.page("long"));
        assertThat(state.press(Input.Key.ENTER, 2)).isEmpty();
        assertThat(scene().page()).hasValue(1);
        assertThat(state.press(Input.Key.ENTER, 2)).isEmpty();
        assertThat(scene().texts()).isEmpty();
    }

    @Test
    void aMenuReturnsTheNumberOfItsItem() {
        answerWith(start.withMenu(SampleScreens.menu(30, 2)));
        assertThat(press(Input.Key.ENTER)).contains(new Input.Line("3"));
        assertThat(press(Input.Key.PAGE_DOWN, Input.Key.UP, Input.Key.ENTER)).contains(new Input.Line("12"));
        assertThat(press(Input.Key.END, Input.Key.DOWN, Input.Key.ENTER)).contains(new Input.Line("30"));
        answerWith(start.withMenu(SampleScreens.menu(4, 0)));
        assertThat(press(Input.Key.UP, Input.Key.ENTER)).contains(new Input.Line("1"));
    }

    @Test
    void aModeThatTakesAnArrowHasNoCursor() {
        answerWith(
                start.asking("", List.of(new Shortcut(Input.Key.LEFT, "back"))).acceptingCells());
        assertThat(press(Input.Key.LEFT)).contains(Input.Key.LEFT);
        assertThat(press(Input.Key.ENTER)).contains(new Input.Line(""));
    }

    @Test
    void messagesHideTheCaptionUntilTheNextAnswer() {
        Screen captioned = start.showing(start.game(), Map.of(), List.of("caption"));
        answerWith(captioned, Message.text("one"), Message.text("plain").only(Style.PLAIN));
        state.update(captioned, List.of(Message.text("two")));
        assertThat(scene().texts()).extracting(Message.Text::text).containsExactly("one", "two");
        answerWith(captioned);
        assertThat(scene().texts()).extracting(Message.Text::text).containsExactly("caption");
    }
}
