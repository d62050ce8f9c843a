package dev.mainspring.world.storage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes or moves one row of a list of stores. A loop over them costs a virtual call for each, so a list that is used much
 * gets one of these, in which each call has one target and inlines.
 */
public abstract class RowCode {

    /** After so many uses a class of its own is worth generating. */
    static final int HOT = 100;

    protected abstract void bind(Store[] stores);

    /** Writes a value to each store, unless the values are not of their types, in their order. */
    protected abstract boolean write(int row, Object[] values);

    /** Calls {@link Store#move} on each store, with its twin. */
    protected abstract void move(@Nullable Store[] twins, int row, int targetRow, int last);

    static RowCode of(Store[] stores, StorageCode generator) {
        RowCode code = generator.newRowCode(
                Arrays.stream(stores).map(store -> store.type.layout).toList());
        code.bind(stores);
        return code;
    }
}
