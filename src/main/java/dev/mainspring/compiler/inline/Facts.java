package dev.mainspring.compiler.inline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is certain on the current path, such as which register holds what a column holds. */
public final class Facts {
    /**
     * @param group what makes it uncertain again; it means the same in every pass
     */
    public record Key(
            Object group, Object subject, @Nullable Object detail) {}

    /** The group of facts that nothing undoes. */
    public static final Object LASTING = "lasting";

    private final Map<Key, Object> known;

    Facts() {
        known = new HashMap<>();
    }

    private Facts(Map<Key, Object> known) {
        this.known = known;
    }

    Facts copy() {
        return new Facts(new HashMap<>(known));
    }

    public @Nullable Object get(Key key) {
        return known.get(key);
    }

    public void put(Key key, Object value) {
        known.put(key, value);
    }

    /** Notes a fact that has no value, and says whether it is new. */
    public boolean add(Key key) {
        return known.put(key, true) == null;
    }

    public void forget(Predicate<Object> groups) {
        known.keySet().removeIf(key -> groups.test(key.group));
    }

    /** Keeps what the other path also knows. */
    void intersect(Facts other) {
        known.entrySet().removeIf(fact -> !fact.getValue().equals(other.get(fact.getKey())));
    }

    /** The groups of which the other path has lost a fact. */
    List<Object> lostIn(Facts other) {
        return known.keySet().stream()
                .filter(key -> !Objects.equals(get(key), other.get(key)))
                .map(Key::group)
                .distinct()
                .toList();
    }
}
