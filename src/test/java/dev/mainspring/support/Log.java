package dev.mainspring.support;

import java.util.ArrayList;
import java.util.List;

/** A bean in which a test's systems note what they saw. */
public final class Log {

    private final List<String> lines = new ArrayList<>();

    public synchronized void add(Object line) {
        lines.add(String.valueOf(line));
    }

    public synchronized List<String> take() {
        List<String> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }
}
