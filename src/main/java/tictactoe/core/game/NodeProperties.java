package tictactoe.core.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Named values on a {@link Node}, which a save writes beside its move. A name has capitals and digits, and is none of
 * those that a save writes by itself. A value is as it stands in the file, with its escapes.
 *
 * <p>A file may describe one position in several nodes, of which only the first has a move. Each is a group here.
 */
public final class NodeProperties {
    public static final NodeProperties NONE = new NodeProperties("");

    private static final char END_OF_NAME = '\1';
    private static final char END_OF_VALUE = '\2';
    private static final char END_OF_GROUP = '\3';

    /** All in one string, as a library has labels on most of its moves. Values in a row share their name. */
    final String packed;

    NodeProperties(String packed) {
        this.packed = packed;
    }

    public boolean isEmpty() {
        return packed.isEmpty();
    }

    /** Visits each name and value in order, and runs the other action between two groups. */
    public void forEach(BiConsumer<String, String> property, Runnable nextGroup) {
        String name = "";
        int start = 0;
        for (int at = 0; at < packed.length(); at++) {
            switch (packed.charAt(at)) {
                case END_OF_NAME -> name = packed.substring(start, at);
                case END_OF_VALUE -> property.accept(name, packed.substring(start, at));
                case END_OF_GROUP -> nextGroup.run();
                default -> {
                    continue;
                }
            }
            start = at + 1;
        }
    }

    public void forEach(BiConsumer<String, String> property) {
        forEach(property, () -> {});
    }

    /** From all groups. */
    public List<String> values(String name) {
        List<String> values = new ArrayList<>();
        forEach((each, value) -> {
            if (each.equals(name)) {
                values.add(value);
            }
        });
        return values;
    }

    public Optional<String> first(String name) {
        return values(name).stream().findFirst();
    }

    /** With this as the name's only value, in the first group. */
    public NodeProperties with(String name, String value) {
        return new Builder()
                .add(name, value)
                .addAll(filter(each -> !each.equals(name)))
                .build();
    }

    public NodeProperties filter(Predicate<String> names) {
        Builder kept = new Builder();
        forEach(
                (name, value) -> {
                    if (names.test(name)) {
                        kept.add(name, value);
                    }
                },
                kept::nextGroup);
        return kept.build();
    }

    /** In any order, and in any group. */
    public boolean containsAll(NodeProperties other) {
        if (packed.startsWith(other.packed)) {
            return true;
        }
        Set<List<String>> missing = new HashSet<>();
        other.forEach((name, value) -> missing.add(List.of(name, value)));
        forEach((name, value) -> missing.remove(List.of(name, value)));
        return missing.isEmpty();
    }

    public static final class Builder {
        private final StringBuilder packed = new StringBuilder();
        private String lastName = "";

        /** A control code other than a line break becomes a space. */
        public Builder add(String name, String value) {
            if (!name.equals(lastName)) {
                packed.append(name).append(END_OF_NAME);
                lastName = name;
            }
            packed.ensureCapacity(packed.length() + value.length() + 1);
            for (int at = 0; at < value.length(); at++) {
                char character = value.charAt(at);
                packed.append(Character.isISOControl(character) && character != '\n' ? ' ' : character);
            }
            packed.append(END_OF_VALUE);
            return this;
        }

        /** Their first group joins the last one here. */
        public Builder addAll(NodeProperties more) {
            packed.append(more.packed);
            lastName = "";
            return this;
        }

        public Builder nextGroup() {
            packed.append(END_OF_GROUP);
            return this;
        }

        /** In characters. */
        public int length() {
            return packed.length();
        }

        public NodeProperties build() {
            return packed.isEmpty() ? NONE : new NodeProperties(packed.toString());
        }
    }
}
