package dev.mainspring.message;

import dev.mainspring.annotation.Internal;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One reader's unread messages, with the tick in which each was sent. */
@Internal
public final class Mailbox<T> implements MessageReader<T> {

    /** Messages as a snapshot keeps them. */
    public record Unread(List<Object> messages, List<Long> ticks) {}

    private static final Logger log = LoggerFactory.getLogger(Mailbox.class);

    /** How many ticks beyond its reader's period a message waits. */
    private static final int PATIENCE = 600;

    final String name;
    private final int keepAtLeast;
    private @Nullable Object[] messages = new Object[4];
    private long[] ticks = new long[4];

    /** Counts of all messages ever taken and added. Their low bits are positions in the ring. */
    private long head;

    private long tail;
    private long lost;
    private long patience = PATIENCE + 1;

    Mailbox(String name, int keepAtLeast) {
        this.name = name;
        this.keepAtLeast = keepAtLeast;
    }

    /** Says that its reader may run as seldom as once in this many ticks. */
    public void allowPeriod(long ticks) {
        patience = Math.max(patience, PATIENCE + ticks);
    }

    void add(Object message, long tick) {
        if (tail - head == messages.length) {
            resize(messages.length * 2);
        }
        int at = (int) tail++ & (messages.length - 1);
        messages[at] = message;
        ticks[at] = tick;
    }

    private void resize(int capacity) {
        @Nullable Object[] movedMessages = new Object[capacity];
        long[] movedTicks = new long[capacity];
        for (long i = head; i < tail; i++) {
            movedMessages[(int) i & (capacity - 1)] = messages[(int) i & (messages.length - 1)];
            movedTicks[(int) i & (capacity - 1)] = ticks[(int) i & (messages.length - 1)];
        }
        messages = movedMessages;
        ticks = movedTicks;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // the bus adds only Ts, and the caller has checked that one is there
    private T take() {
        int at = (int) head++ & (messages.length - 1);
        Object message = messages[at];
        messages[at] = null;
        return (T) message;
    }

    @Override
    public void forEach(Consumer<? super T> action) {
        for (long end = tail; head < end; ) {
            action.accept(take());
        }
    }

    @Override
    public Iterator<T> iterator() {
        long end = tail;
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return head < end;
            }

            @Override
            public T next() {
                if (head >= end) {
                    throw new NoSuchElementException();
                }
                return take();
            }
        };
    }

    @Override
    public int count() {
        return (int) (tail - head);
    }

    @Override
    public boolean isEmpty() {
        return head == tail;
    }

    @Override
    public void clear() {
        while (head < tail) {
            T unused = take();
        }
    }

    /** How many messages it has lost by not reading them in time. */
    public long lost() {
        return lost;
    }

    void expire(long tick) {
        long before = lost;
        while (count() > keepAtLeast && tick - ticks[(int) head & (messages.length - 1)] > patience) {
            T unused = take();
            lost++;
        }
        if (Long.highestOneBit(lost) != Long.highestOneBit(before)) {
            log.warn(
                    "{} has lost {} unread messages, which had waited more than {} ticks. Run the system, and read them",
                    name,
                    lost,
                    patience);
        }
    }

    Unread capture() {
        int mask = messages.length - 1;
        return new Unread(
                LongStream.range(head, tail)
                        .mapToObj(i -> Objects.requireNonNull(messages[(int) i & mask]))
                        .toList(),
                LongStream.range(head, tail)
                        .mapToObj(i -> ticks[(int) i & mask])
                        .toList());
    }

    void restore(Unread unread) {
        for (int i = 0; i < unread.messages().size(); i++) {
            add(unread.messages().get(i), unread.ticks().get(i));
        }
    }
}
