package dev.mainspring.physics;

import dev.mainspring.math.Vec2;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Finds the rows of a query by the world position of their entities' {@code Transform}. It needs no collider and no cell
 * size. Take it as a system's parameter, with the rows and filters that a {@code Query} can have, and under the same rules
 * in a parallel system.
 *
 * <p>It sees the world as it was when the system began. Only a row with a {@code Mut} in it has the present values.
 */
public interface Nearby<R> {

    /** The rows that are at most this far from a point, in an order that is the same in every run. Calls may nest. */
    void forEach(Vec2 at, float radius, Consumer<? super R> action);

    /** How many rows are at most this far from a point. */
    int count(Vec2 at, float radius);

    /** The nearest row at any distance. If the asking entity is among the rows, that is its own. */
    default Optional<R> nearest(Vec2 at) {
        return nearest(at, Float.POSITIVE_INFINITY);
    }

    default Optional<R> nearest(Vec2 at, float radius) {
        return nearest(at, radius, row -> true);
    }

    /** The nearest row that passes a test, such as that of not being the asking entity's own. */
    Optional<R> nearest(Vec2 at, float radius, Predicate<? super R> test);
}
