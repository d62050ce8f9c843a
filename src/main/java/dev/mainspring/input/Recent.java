package dev.mainspring.input;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The latest events of one kind, with their ticks, so that a system that runs seldom gets all of its share. */
final class Recent<T> {

    private static final int KEPT = 4096;

    private final Deque<Stamped<T>> events = new ArrayDeque<>();

    void add(T event, long now) {
        if (events.size() == KEPT) {
            events.removeFirst();
        }
        events.add(new Stamped<>(event, now));
    }

    float sum(long since, ToDoubleFunction<T> amount) {
        return hasAny(since) ? (float) after(since).mapToDouble(amount).sum() : 0;
    }

    String join(long since, Function<T, String> text) {
        return hasAny(since) ? after(since).map(text).collect(Collectors.joining()) : "";
    }

    private boolean hasAny(long since) {
        return !events.isEmpty() && events.getLast().at() > since;
    }

    private Stream<T> after(long since) {
        return events.stream().filter(stamped -> stamped.at() > since).map(Stamped::event);
    }

    private record Stamped<T>(T event, long at) {}
}
