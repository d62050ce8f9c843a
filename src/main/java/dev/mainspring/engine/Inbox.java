package dev.mainspring.engine;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A bounded queue from any number of threads to the clock's. Once closed it refuses everything. */
final class Inbox<T> {

    private static final int CLOSED = Integer.MIN_VALUE;

    private final Queue<T> items = new ConcurrentLinkedQueue<>();

    /** Counts an item before it is in the queue. Its sign bit is set once closed. */
    private final AtomicInteger size = new AtomicInteger();

    /** Adds the item, unless this many are waiting. */
    boolean offer(T item, int limit) {
        Objects.requireNonNull(item, "A message is null");
        int seen;
        do {
            seen = size.get();
            if (seen < 0 || seen >= limit) {
                return false;
            }
        } while (!size.compareAndSet(seen, seen + 1));
        return items.add(item);
    }

    int size() {
        return size.get() & ~CLOSED;
    }

    boolean isClosed() {
        return size.get() < 0;
    }

    /** Takes as many items as were waiting at the call, so that a flood cannot keep the caller here. */
    void drain(Consumer<T> action) {
        for (int left = size(); left > 0; left--) {
            T item = items.poll();
            if (item == null) {
                return;
            }
            size.decrementAndGet();
            action.accept(item);
        }
    }

    /** Hands over every item that was accepted, also one that its sender is still adding. */
    void close(Consumer<T> action) {
        size.updateAndGet(count -> count | CLOSED);
        while (size() > 0) {
            drain(action);
            Thread.onSpinWait();
        }
    }
}
