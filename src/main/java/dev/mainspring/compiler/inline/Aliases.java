package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.PostOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps {@code ==} true to the source. After {@code b = flag ? a : c}, one object may be both {@code a} and {@code b}, and
 * each has its own box. If both can escape, the object is built before the join, so that both get the same one.
 */
final class Aliases {
    private record Build(String key) {}

    private static final class Alias {
        final Virtual source;
        final Virtual target;
        final Build hint;

        /** Whether the join is in a loop that the source outlives, so that one object can arrive many times. */
        boolean repeats;

        Alias(Virtual source, Virtual target, Build hint) {
            this.source = source;
            this.target = target;
            this.hint = hint;
        }
    }

    private final Hints hints;
    private final List<Alias> aliases = new ArrayList<>();

    Aliases(Hints hints) {
        this.hints = hints;
    }

    /** Notes that the source lives on beside the target. */
    boolean mustBuild(Virtual source, Virtual target, String key) {
        Build hint = new Build(key);
        aliases.add(new Alias(source, target, hint));
        return hints.has(hint);
    }

    /** The number of aliases so far. */
    int count() {
        return aliases.size();
    }

    /** When a loop goes round: it began after so many aliases, and so many objects. */
    void repeat(int firstAlias, int firstSerial) {
        aliases.subList(firstAlias, aliases.size())
                .forEach(alias -> alias.repeats |= alias.source.serial < firstSerial);
    }

    /** At the end of a pass. */
    void review() {
        for (Alias alias : aliases) {
            boolean sourceEscapes = alias.repeats
                    || alias.source.isObserved
                    || alias.source.successors.stream().anyMatch(other -> other != alias.target && escapes(other));
            if (sourceEscapes && escapes(alias.target)) {
                hints.learn(alias.hint);
            }
        }
    }

    private static boolean escapes(Virtual object) {
        return PostOrder.reversed(object, next -> List.copyOf(next.successors)).stream()
                .anyMatch(next -> next.isObserved);
    }
}
