package dev.mainspring.physics.dynamics;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A list that removes in constant time by giving up its order, and that sorts without allocating. */
public final class Bag<T> {

    private static final Object[] EMPTY = {};

    private @Nullable Object[] items = EMPTY;
    private int size;

    public int size() {
        return size;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // only Ts are added, and callers stay below the size
    public T get(int index) {
        return (T) items[index];
    }

    public void set(int index, T item) {
        items[index] = item;
    }

    /** Returns the item's index. */
    public int add(T item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.max(2, 2 * size));
        }
        items[size] = item;
        return size++;
    }

    public T removeLast() {
        return removeAt(size - 1);
    }

    /** Returns the item that was last, which takes the index unless it is the one removed. */
    public T removeAt(int index) {
        T last = get(--size);
        items[index] = last;
        items[size] = null;
        return last;
    }

    /** Searches from the end. The item must be there. */
    @SuppressWarnings("ReferenceEquality")
    public void remove(T item) {
        int index = size - 1;
        while (items[index] != item) {
            index--;
        }
        removeAt(index);
    }

    public void truncate(int newSize) {
        Arrays.fill(items, newSize, size, null);
        size = newSize;
    }

    public void clear() {
        truncate(0);
    }

    /** A heap sort, so items that compare as equal end in no particular order. */
    public void sort(Comparator<? super T> order) {
        for (int i = size / 2 - 1; i >= 0; i--) {
            sink(get(i), i, size, order);
        }
        for (int end = size - 1; end > 0; end--) {
            T last = get(end);
            items[end] = items[0];
            sink(last, 0, end, order);
        }
    }

    private void sink(T item, int from, int end, Comparator<? super T> order) {
        int at = from;
        for (int child = 2 * at + 1; child < end; child = 2 * at + 1) {
            if (child + 1 < end && order.compare(get(child + 1), get(child)) > 0) {
                child++;
            }
            if (order.compare(get(child), item) <= 0) {
                break;
            }
            items[at] = items[child];
            at = child;
        }
        items[at] = item;
    }
}
