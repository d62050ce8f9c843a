package dev.mainspring.world;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The entities that match a row, on demand. A row is a component, a {@link Mut}, an {@link Entity}, or a record of
 * these. Rows come archetype by archetype, in an order that is the same in every run. Loops may nest.
 */
public interface Query<R> extends Iterable<R> {

    /** The fastest way through the rows. The world's structure cannot change until it returns. */
    @Override
    void forEach(Consumer<? super R> action);

    /** Locks nothing, so a loop may break. It throws if used after a structural change. */
    @Override
    Iterator<R> iterator();

    int count();

    boolean isEmpty();

    boolean contains(Entity entity);

    /** The entity's row. Throws, and says why, if the entity is dead or does not match. */
    R get(Entity entity);

    Optional<R> find(Entity entity);

    /** The only row. Throws if there are none or several. */
    R single();

    /** The rows as a sequential stream. */
    Stream<R> stream();

    /** The rows in a given order. Equal rows keep the query's own order. */
    List<R> sorted(Comparator<? super R> order);
}
