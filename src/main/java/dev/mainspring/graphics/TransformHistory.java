package dev.mainspring.graphics;

import static dev.mainspring.graphics.Poses.ROTATION;
import static dev.mainspring.graphics.Poses.SCALE_X;
import static dev.mainspring.graphics.Poses.STRIDE;

import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Columns;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Parent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the transforms from before the last tick, outside the world, and blends them with the present ones. The copy
 * has the tables' own order, so while no entity changes its row, both steps are bulk copies and SIMD loops.
 *
 * <p>Only continuous motion is blended. An entity jumps if it is new, has teleported, or has another parent.
 */
final class TransformHistory {

    /** Rows are worked on so many at a time, a page of memory a plane, so that they stay in the cache. */
    static final int BLOCK = 1024;

    private static final int TELEPORTS = STRIDE;
    private static final float TURN = (float) (2 * Math.PI);

    /** Stands in the copy for the teleport count of an entity that must jump. No real count gets so far. */
    private static final int JUMPED = Integer.MIN_VALUE;

    private static final long NO_PARENT = Entity.NONE.id();

    /** Adding and subtracting this rounds a float to a whole number, and vectorises where {@code rint} would not. */
    private static final float ROUND = 0x1.8p23f;

    /** The copy of one table. */
    private static final class Past {
        float[][] planes = new float[STRIDE][0];
        int[] teleports = new int[0];
        long[] ids = new long[0];

        /** Null if the table is not one of children. */
        long @Nullable [] parents;

        int size;
        long removals;

        /** So many rows are entered in {@link #places}. */
        int placed;

        void copy(Chunk table) {
            int known = removals == table.removals() ? size : 0;
            placed = Math.min(placed, known);
            size = table.size();
            removals = table.removals();
            if (size > ids.length) {
                ids = Arrays.copyOf(ids, size + size / 2);
                planes = new float[STRIDE][ids.length];
                teleports = new int[ids.length];
                parents = table.has(Parent.class) ? new long[ids.length] : null;
            }
            for (int row = known; row < size; row++) {
                ids[row] = table.id(row);
            }
            if (size > 0) {
                Object[] columns = table.read(Transform.class);
                for (int plane = 0; plane < STRIDE; plane++) {
                    System.arraycopy(columns[plane], 0, planes[plane], 0, size);
                }
                System.arraycopy(columns[TELEPORTS], 0, teleports, 0, size);
                if (parents != null) {
                    System.arraycopy(parentsOf(table), 0, parents, 0, size);
                }
            }
        }

        /** Whether this row of the copy is where an entity in that state has come from. */
        boolean leadsTo(int row, long id, int jumps, long parent) {
            return row < size
                    && ids[row] == id
                    && teleports[row] == jumps
                    && (parents == null ? NO_PARENT : parents[row]) == parent;
        }
    }

    private final Columns tables;
    private final List<Past> pasts = new ArrayList<>();
    private final float[][] before = new float[STRIDE][BLOCK];
    private final Queue<Entity> jumpers = new ConcurrentLinkedQueue<>();
    private volatile boolean valid;

    /** By entity index, its table's number and its row in the copy. Brought up to date only when needed. */
    private long[] places = new long[0];

    private boolean placesValid;

    TransformHistory(Columns tables) {
        this.tables = tables;
    }

    void forget() {
        valid = false;
        jumpers.clear();
    }

    /** Does not blend the entity with its past until the next tick. Any thread may call it. */
    void jump(Entity entity) {
        if (valid) {
            jumpers.add(entity);
        }
    }

    /** Call it before a frame is made. */
    void applyJumps() {
        for (Entity jumper = jumpers.poll(); jumper != null; jumper = jumpers.poll()) {
            long place = placeOf(jumper.id());
            Past past = past((int) (place >>> 32));
            if ((int) place < past.size && past.ids[(int) place] == jumper.id()) {
                past.teleports[(int) place] = JUMPED;
            }
        }
    }

    void remember() {
        jumpers.clear();
        for (int number = 0; number < tables.count(); number++) {
            Chunk table = tables.get(number);
            past(table.number()).copy(table);
        }
        valid = true;
        placesValid = false;
    }

    private static long[] parentsOf(Chunk table) {
        return (long[]) table.read(Parent.class)[0];
    }

    private Past past(int number) {
        while (pasts.size() <= number) {
            pasts.add(new Past());
        }
        return pasts.get(number);
    }

    /** Fills a plane for each of the {@link Poses} with a block of a table's rows, as they are at this alpha. */
    void blend(int number, int from, int count, float alpha, float[][] planes) {
        Chunk table = tables.get(number);
        Object[] columns = table.read(Transform.class);
        for (int plane = 0; plane < STRIDE; plane++) {
            System.arraycopy(columns[plane], from, planes[plane], 0, count);
        }
        if (!valid || alpha >= 1) {
            return;
        }
        Past past = past(table.number());
        int[] jumps = (int[]) columns[TELEPORTS];
        int to = from + count;
        if (past.removals == table.removals()
                && to <= past.size
                && Arrays.equals(jumps, from, to, past.teleports, from, to)
                && (past.parents == null || Arrays.equals(parentsOf(table), from, to, past.parents, from, to))) {
            for (int plane = 0; plane < STRIDE; plane++) {
                // Scales seldom change, and scenery does not move
                if (!Arrays.equals(planes[plane], 0, count, past.planes[plane], from, to)) {
                    System.arraycopy(past.planes[plane], from, before[plane], 0, count);
                    blendPlane(plane, planes, count, alpha);
                }
            }
        } else {
            realign(table, past, jumps, from, to, planes);
            blendPlanes(planes, count, alpha);
        }
    }

    /** Fills {@link #before} for a block in which some rows have a new entity, or one that jumps. */
    private void realign(Chunk table, Past past, int[] jumps, int from, int to, float[][] planes) {
        for (int plane = 0; plane < STRIDE && from < past.size; plane++) {
            System.arraycopy(past.planes[plane], from, before[plane], 0, Math.min(to, past.size) - from);
        }
        long[] parents = table.has(Parent.class) ? parentsOf(table) : null;
        for (int row = from; row < to; row++) {
            long id = table.id(row);
            long parent = parents == null ? NO_PARENT : parents[row];
            if (!past.leadsTo(row, id, jumps[row], parent)) {
                recall(id, jumps[row], parent, planes, row - from);
            }
        }
    }

    /** The same for one entity. Its parent is {@link Entity#NONE} if it has none. */
    Transform blend(Entity entity, Entity parent, Transform now, float alpha) {
        float[][] planes = {{now.x()}, {now.y()}, {now.rotation()}, {now.scaleX()}, {now.scaleY()}};
        if (valid) {
            recall(entity.id(), now.teleports(), parent.id(), planes, 0);
            blendPlanes(planes, 1, alpha);
        }
        return new Transform(planes[0][0], planes[1][0], planes[2][0], planes[3][0], planes[4][0], 0);
    }

    /** Finds the past of an entity that has changed its row. One that jumps was where it is. */
    private void recall(long id, int jumps, long parent, float[][] planes, int i) {
        long place = placeOf(id);
        Past past = past((int) (place >>> 32));
        int row = (int) place;
        boolean glides = past.leadsTo(row, id, jumps, parent);
        for (int plane = 0; plane < STRIDE; plane++) {
            before[plane][i] = glides ? past.planes[plane][row] : planes[plane][i];
        }
    }

    private long placeOf(long id) {
        if (!placesValid) {
            findPlaces();
        }
        return Integer.toUnsignedLong((int) id) < places.length ? places[(int) id] : 0;
    }

    private void findPlaces() {
        for (int number = 0; number < pasts.size(); number++) {
            Past past = pasts.get(number);
            for (int row = past.placed; row < past.size; row++) {
                int index = (int) past.ids[row];
                if (index >= places.length) {
                    places = Arrays.copyOf(places, Integer.highestOneBit(index | 32) * 2);
                }
                places[index] = (long) number << 32 | row;
            }
            past.placed = past.size;
        }
        placesValid = true;
    }

    private void blendPlanes(float[][] planes, int count, float alpha) {
        for (int plane = 0; plane < STRIDE; plane++) {
            blendPlane(plane, planes, count, alpha);
        }
    }

    private void blendPlane(int plane, float[][] planes, int count, float alpha) {
        if (plane == ROTATION) {
            turnBack(planes[plane], before[plane], count, 1 - alpha);
        } else if (plane < SCALE_X) {
            moveBack(planes[plane], before[plane], count, 1 - alpha);
        } else if (!Arrays.equals(planes[plane], 0, count, before[plane], 0, count)) {
            scaleBack(planes[plane], before[plane], count, 1 - alpha);
        }
    }

    private static void moveBack(float[] now, float[] before, int count, float share) {
        for (int i = 0; i < count; i++) {
            now[i] -= (now[i] - before[i]) * share;
        }
    }

    /** A change of sign is a flip, which happens at once: only the size is blended. */
    private static void scaleBack(float[] now, float[] before, int count, float share) {
        for (int i = 0; i < count; i++) {
            // 1 if the signs agree or either is 0, else -1, in a form that vectorises
            float sign = 1 + 2 * Math.max(-1f, Math.min(0f, now[i] * before[i] * Float.MAX_VALUE));
            now[i] -= (now[i] - sign * before[i]) * share;
        }
    }

    /** The short way round, since {@code atan2} jumps by a whole turn. */
    private static void turnBack(float[] now, float[] before, int count, float share) {
        for (int i = 0; i < count; i++) {
            float turns = (now[i] - before[i]) * (1 / TURN);
            now[i] -= (turns - ((turns + ROUND) - ROUND)) * (TURN * share);
        }
    }
}
