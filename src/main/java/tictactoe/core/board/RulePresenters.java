package tictactoe.core.board;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.core.text.Language;
import tictactoe.core.text.TypedText;
import tictactoe.core.text.Words;
import tictactoe.rules.Rule;
import tictactoe.rules.Variant;

/** The rules that can be played in this run, each by its presenter. The core brings only that of tic-tac-toe. */
public final class RulePresenters {
    /** By id, as a record's own hashCode is linked at run time, which delays the first board. */
    private final Map<String, RulePresenter> presenters = new LinkedHashMap<>();

    public RulePresenters() {
        add(new RulePresenter(Variant.FREESTYLE, RulePresenter.USUAL));
    }

    public void add(RulePresenter presenter) {
        presenters.put(presenter.rule().id(), presenter);
    }

    public RulePresenter of(Rule rule) {
        return requireNonNull(presenters.get(rule.id()), rule.id());
    }

    public List<Rule> rules() {
        return presenters.values().stream().map(RulePresenter::rule).toList();
    }

    /** The one whose word was typed. A space may stand for a hyphen. */
    public Optional<RulePresenter> named(String typed) {
        String word = TypedText.normalize(typed).replaceAll(" +", "-");
        return presenters.values().stream()
                .filter(presenter -> Words.is(presenter.key("word"), word))
                .findFirst();
    }

    /** For each rule, the first of its words that begins like this. */
    public Stream<String> words(Language language, String start) {
        return presenters.values().stream()
                .flatMap(presenter -> language.words(presenter.key("word")).stream()
                        .filter(word -> word.startsWith(TypedText.normalize(start)))
                        .limit(1));
    }
}
