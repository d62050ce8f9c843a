package dev.mainspring.physics.dynamics;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds things by the id of their entity, in a table that has a page for each run of entity indexes in use. */
public final class EntityTable<T> {

    private static final int PAGE_BITS = 8;
    private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

    private @Nullable Object[] @Nullable [] pages = new Object[0][];

    /** What is kept for the entity's index, which may belong to an earlier entity. */
    @SuppressWarnings("unchecked") // only Ts are put
    public @Nullable T atIndexOf(long id) {
        int number = (int) id >>> PAGE_BITS;
        @Nullable Object[] page = number < pages.length ? pages[number] : null;
        return page == null ? null : (T) page[(int) id & IN_PAGE];
    }

    public void put(long id, @Nullable T value) {
        int number = (int) id >>> PAGE_BITS;
        if (number >= pages.length) {
            pages = Arrays.copyOf(pages, 2 * number + 1);
        }
        @Nullable Object[] page = pages[number];
        if (page == null) {
            page = new Object[IN_PAGE + 1];
            pages[number] = page;
        }
        page[(int) id & IN_PAGE] = value;
    }

    /** In the order of the indexes. */
    @SuppressWarnings("unchecked")
    public void forEach(Consumer<? super T> action) {
        for (@Nullable Object[] page : pages) {
            for (int i = 0; page != null && i < page.length; i++) {
                if (page[i] != null) {
                    action.accept((T) page[i]);
                }
            }
        }
    }
}
