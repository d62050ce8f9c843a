package dev.mainspring.plugin;

/**
 * Lets a field hold a class that is not plain data, such as a {@code BitSet} or another library's vector. Declare one as a
 * bean. Snapshots then copy such values, checksums cover them, and scenes, saves and recordings hold their plain form. Any
 * thread may call it.
 *
 * @param <T> the class. The codec is also used for its subclasses
 * @param <D> the plain form, such as a record, a string or an array
 */
public interface FieldCodec<T, D> {

    D encode(T value);

    /** Gives a new value that shares nothing changeable with any other. For bad data, throw an {@link IllegalArgumentException}. */
    T decode(D data);
}
