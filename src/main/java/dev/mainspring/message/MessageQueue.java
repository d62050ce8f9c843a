package dev.mainspring.message;

import dev.mainspring.annotation.Internal;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A ring buffer of messages, each with a time. It grows with a burst, and {@link #shrink} gives that memory back. */
@Internal
public class MessageQueue<T> implements MessageReader<T> {

    private static final int FIRST_CAPACITY = 4;

    /** A ring of this capacity is too small to be worth shrinking. */
    private static final int SMALL = 256;

    private @Nullable Object[] messages = new Object[FIRST_CAPACITY];
    private long[] times = new long[FIRST_CAPACITY];

    /** Counts of all messages ever taken and added. Their low bits are positions in the ring. */
    private long head;

    private long tail;

    /** The capacity that has been needed since the last {@link #shrink}: a power of two, at most the ring's. */
    private int needed = FIRST_CAPACITY;

    /** The time that new messages get. */
    long now;

    MessageQueue() {}

    public final void add(Object message) {
        if (tail - head == needed) {
            needMore();
        }
        int at = (int) tail++ & (messages.length - 1);
        messages[at] = message;
        times[at] = now;
    }

    private void needMore() {
        if (needed == messages.length) {
            resize(needed * 2);
        }
        needed *= 2;
    }

    /** Cuts the ring down to the capacity that has been needed since the previous call. */
    final void shrink() {
        if (messages.length > Math.max(needed, SMALL)) {
            resize(Math.max(needed, SMALL));
        }
        needed = Math.min(messages.length, Math.max(FIRST_CAPACITY, Integer.highestOneBit(count() * 2 - 1)));
    }

    private void resize(int capacity) {
        @Nullable Object[] movedMessages = new Object[capacity];
        long[] movedTimes = new long[capacity];
        for (long i = head; i < tail; i++) {
            movedMessages[(int) i & (capacity - 1)] = messages[(int) i & (messages.length - 1)];
            movedTimes[(int) i & (capacity - 1)] = times[(int) i & (messages.length - 1)];
        }
        messages = movedMessages;
        times = movedTimes;
    }

    final int capacity() {
        return messages.length;
    }

    /** Where in the ring the unread message with this index is. The oldest has index 0. */
    private int position(int index) {
        return ((int) head + index) & (messages.length - 1);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // the bus adds only Ts, and the caller has checked that one is there
    final T get(int index) {
        return (T) messages[position(index)];
    }

    final long time(int index) {
        return times[position(index)];
    }

    final void setTime(int index, long time) {
        times[position(index)] = time;
    }

    /** Removes the oldest message. The caller has checked that there is one. */
    public final T take() {
        T message = get(0);
        messages[position(0)] = null;
        head++;
        return message;
    }

    /** Undoes the last {@link #take}. */
    final void putBack(Object message) {
        head--;
        messages[position(0)] = message;
    }

    /** Keeps, of the messages from an index on, those whose index passes. It asks once for each, oldest first. */
    final void retain(int from, IntPredicate keep) {
        int kept = from;
        int count = count();
        for (int i = from; i < count; i++) {
            if (keep.test(i)) {
                messages[position(kept)] = get(i);
                setTime(kept++, time(i));
            }
        }
        for (int i = kept; i < count; i++) {
            messages[position(i)] = null;
        }
        tail = head + kept;
    }

    @Override
    public final void forEach(Consumer<? super T> action) {
        for (long end = tail; head < end; ) {
            action.accept(take());
        }
    }

    @Override
    public final Iterator<T> iterator() {
        long end = tail;
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                // An iterator that is kept beyond its run may find that the ring has been cut short
                return head < end && head < tail;
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return take();
            }
        };
    }

    @Override
    public final int count() {
        return (int) (tail - head);
    }

    @Override
    public final boolean isEmpty() {
        return head == tail;
    }

    @Override
    public final void clear() {
        while (head < tail) {
            T unused = take();
        }
    }
}
