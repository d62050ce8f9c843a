package dev.mainspring.compiler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** Everything that a system lets a test see: values, which objects are the same, and exceptions with their frames. */
public final class Diary {
    final List<String> entries = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> identities = new IdentityHashMap<>();

    public void note(Object value) {
        entries.add(String.valueOf(value));
    }

    public void see(Object object) {
        note(object + "#" + identities.computeIfAbsent(object, key -> identities.size()));
    }

    public void later(Runnable action) {
        action.run();
    }

    public void caught(Throwable thrown) {
        note(thrown + " " + usersFrames(thrown));
    }

    /** Where code throws often, the JIT switches to a ready-made exception that has only its class. */
    static boolean agree(String one, String other) {
        String shorter = one.length() < other.length() ? one : other;
        return one.equals(other)
                || (shorter.matches("java\\.lang\\.\\w+Exception \\[]")
                        && one.split("[: ]", 2)[0].equals(other.split("[: ]", 2)[0]));
    }

    /** The frames from the throw to the system, apart from the engine's own. */
    static List<String> usersFrames(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().startsWith("dev.mainspring.system."))
                .filter(frame ->
                        !frame.getClassName().matches("dev\\.mainspring\\.(world|linked|compiler\\.plain)\\..*"))
                .map(StackTraceElement::toString)
                .toList();
    }
}
