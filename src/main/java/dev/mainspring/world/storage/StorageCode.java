package dev.mainspring.world.storage;

import dev.mainspring.world.schema.Layout;
import java.util.List;

/** Gives tables the generated code that reads, writes and moves their rows. Any thread may call it. */
public interface StorageCode {
    /** A store with no columns yet. Throws, with the cure, if the component's fields cannot be reached. */
    Store newStore(Layout layout);

    Bundles bundles();

    /** Code that is not bound to its stores yet. */
    RowCode newRowCode(List<Layout> layouts);
}
