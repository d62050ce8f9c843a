package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.schema.Signature;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a system's parameters let it touch. */
@Internal
public final class Access {

    final Set<Class<?>> reads = new LinkedHashSet<>();
    final Set<Class<?>> writes = new LinkedHashSet<>();
    final Set<Class<?>> receives = new LinkedHashSet<>();
    final Set<Class<?>> sends = new LinkedHashSet<>();

    /** The signature of each of its queries, by the parameter's name. */
    final Map<String, Signature> queries = new LinkedHashMap<>();

    /** The first parameter that changes the simulation whatever the system does with it, as "name, a Type". */
    @Nullable
    String changer;

    /** The first parameter that gives each of its items only once. */
    @Nullable
    String consumer;

    Access() {}

    /** The components that it only reads. */
    public Set<Class<?>> reads() {
        return reads.stream()
                .filter(type -> !writes.contains(type))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public Set<Class<?>> writes() {
        return Collections.unmodifiableSet(writes);
    }

    /** The types of message that it reads. */
    public Set<Class<?>> receives() {
        return Collections.unmodifiableSet(receives);
    }

    public Set<Class<?>> sends() {
        return Collections.unmodifiableSet(sends);
    }

    void add(Signature signature) {
        reads.addAll(signature.reads());
        writes.addAll(signature.writes());
    }

    /** Whether the result could depend on which of the two runs first. */
    public boolean conflictsWith(Access other) {
        return this == other || affects(other) || other.affects(this);
    }

    private boolean affects(Access other) {
        return !Collections.disjoint(writes, other.writes)
                || !Collections.disjoint(writes, other.reads)
                || sends.stream().anyMatch(sent -> other.receives.stream().anyMatch(read -> mayShare(sent, read)));
    }

    /** Whether one message could be of both types. */
    private static boolean mayShare(Class<?> a, Class<?> b) {
        return a.isAssignableFrom(b) || b.isAssignableFrom(a) || (a.isInterface() && b.isInterface());
    }
}
