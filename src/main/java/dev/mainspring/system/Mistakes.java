package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Collects what is wrong with an application's systems, so that one report can list it all. */
@Internal
public final class Mistakes {

    private final Set<String> found = new TreeSet<>();
    private final List<Throwable> causes = new ArrayList<>();

    /**
     * @param problem a sentence on what is wrong, then one with the cure
     */
    public void add(String subject, String problem) {
        found.add(subject + ": " + problem);
    }

    public void add(String subject, String problem, Throwable cause) {
        add(subject, problem);
        causes.add(cause);
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            WiringException failure = new WiringException(List.copyOf(found));
            causes.forEach(failure::addSuppressed);
            throw failure;
        }
    }
}
