package dev.mainspring.physics.plugin;

import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Vec2;
import dev.mainspring.physics.Nearby;
import dev.mainspring.physics.dynamics.Placement;
import dev.mainspring.physics.geometry.PointIndex;
import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Columns;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Parent;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Nearby} of one system, which all its threads share. Before each run it indexes the positions and builds each
 * row once, in the index's order. A row is found many times, and then costs only an array load.
 */
final class Neighbourhood<R> implements Nearby<R> {

    private final Query<R> query;

    /** A row with a {@code Mut} is valid only for a while, so it is built each time that it is found. */
    private final boolean writable;

    private final Columns placed;
    private final Poses poses;
    private final PointIndex index = new PointIndex();

    /** By the number of the point. */
    private long[] ids = new long[0];

    /** By slot. */
    private @Nullable Object[] rows = new Object[0];

    Neighbourhood(World world, Query<R> query, boolean writable) {
        this.query = query;
        this.writable = writable;
        placed = Columns.of(world, Transform.class);
        poses = new Poses(world);
    }

    void survey() {
        int before = index.count();
        index.clear();
        for (int i = 0; i < placed.count(); i++) {
            Chunk chunk = placed.get(i);
            // The entities of a chunk have the same components, so all of them match or none
            if (chunk.size() > 0 && query.contains(Entity.of(chunk.id(0)))) {
                add(chunk);
            }
        }
        index.build();
        for (int slot = 0; !writable && slot < index.count(); slot++) {
            rows[slot] = query.get(entity(slot));
        }
        Arrays.fill(rows, index.count(), Math.max(index.count(), before), null);
    }

    private void add(Chunk chunk) {
        if (ids.length < index.count() + chunk.size()) {
            ids = Arrays.copyOf(ids, 2 * (index.count() + chunk.size()));
            rows = new Object[ids.length];
        }
        float[] xs = chunk.read(Fields.X), ys = chunk.read(Fields.Y);
        boolean nested = chunk.has(Parent.class);
        for (int row = 0; row < chunk.size(); row++) {
            Placement pose = nested ? poses.inWorld(chunk.id(row)) : null;
            float x = pose != null ? pose.x : xs[row], y = pose != null ? pose.y : ys[row];
            if (Float.isFinite(x) && Float.isFinite(y)) {
                ids[index.count()] = chunk.id(row);
                index.add(x, y);
            }
        }
    }

    @Override
    public void forEach(Vec2 at, float radius, Consumer<? super R> action) {
        float x = at.x(), y = at.y();
        check(x, y, radius);
        for (int strip = index.firstStrip(y, radius); index.reaches(strip, y, radius); strip++) {
            int end = index.endSlot(strip, x, radius);
            for (int first = index.firstSlot(strip, x, radius); first < end; first += Long.SIZE) {
                for (long hits = index.within(first, end, x, y, radius); hits != 0; hits &= hits - 1) {
                    R row = row(first + Long.numberOfTrailingZeros(hits));
                    if (row != null) {
                        action.accept(row);
                    }
                }
            }
        }
    }

    @Override
    public int count(Vec2 at, float radius) {
        int[] count = {0};
        forEach(at, radius, row -> count[0]++);
        return count[0];
    }

    @Override
    public Optional<R> nearest(Vec2 at, float radius, Predicate<? super R> test) {
        check(at.x(), at.y(), radius);
        int slot = index.nearest(at.x(), at.y(), radius, candidate -> {
            R row = row(candidate);
            return row != null && test.test(row);
        });
        return slot < 0 ? Optional.empty() : Optional.ofNullable(row(slot));
    }

    /** Null if the row is writable, and the system has since taken its entity out of the query. */
    @SuppressWarnings("unchecked") // the query gave it
    private @Nullable R row(int slot) {
        return writable ? query.find(entity(slot)).orElse(null) : (R) rows[slot];
    }

    private Entity entity(int slot) {
        return Entity.of(ids[index.point(slot)]);
    }

    private static void check(float x, float y, float radius) {
        if (!(radius >= 0 && Float.isFinite(x) && Float.isFinite(y))) {
            throw new IllegalArgumentException(
                    "Nearby cannot look within %s of %s, %s. Give a finite point, and a radius of 0 or more"
                            .formatted(radius, x, y));
        }
    }
}
