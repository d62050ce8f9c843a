package dev.mainspring.compiler.inline;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What earlier passes over a method have learnt. Each pass assumes the best: that a loop changes nothing, that nothing
 * escapes. Where that proves wrong it leaves a hint, and the method is compiled again. Hints only ever accumulate.
 */
public final class Hints {
    /** Ends a pass that cannot go on with what it has assumed. */
    public static final class Retry extends RuntimeException {
        public Retry() {
            super(null, null, false, false);
        }
    }

    private final Set<Object> learnt = new LinkedHashSet<>();
    private final Set<Object> asked = new HashSet<>();
    private final Map<String, Variation> variations = new HashMap<>();
    private boolean outdated;

    public void beginPass() {
        asked.clear();
        outdated = false;
    }

    /** Whether this pass has assumed something that it has since found to be wrong. */
    public boolean isOutdated() {
        return outdated;
    }

    public void outdate() {
        outdated = true;
    }

    public boolean has(Object hint) {
        asked.add(hint);
        return learnt.contains(hint);
    }

    /** All hints of a class. */
    public <H> List<H> all(Class<H> type) {
        asked.add(type);
        return learnt.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public void learn(Object hint) {
        outdated |= learnt.add(hint) && (asked.contains(hint) || asked.contains(hint.getClass()));
    }

    /** How a variable of a loop varies. */
    Variation variation(String key) {
        return variations.computeIfAbsent(key, unused -> new Variation(true));
    }
}
