package dev.mainspring.graphics;

import static dev.mainspring.graphics.Poses.ROTATION;
import static dev.mainspring.graphics.Poses.STRIDE;

import dev.mainspring.world.Entity;
import dev.mainspring.world.runtime.ColumnView;
import dev.mainspring.world.runtime.ColumnView.Archetype;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps the transforms from before the last tick, outside the world, and blends them with the present ones. The copy
 * has the tables' own order, so while no entity changes its row, both steps are bulk copies and SIMD loops.
 */
final class Motion {

    /** Rows are worked on so many at a time, a page of memory a plane, so that they stay in the cache. */
    static final int BLOCK = 1024;

    private static final int TELEPORTS = STRIDE;
    private static final float TURN = (float) (2 * Math.PI);

    /** Adding and subtracting this rounds a float to a whole number, and vectorises where {@code rint} would not. */
    private static final float ROUND = 0x1.8p23f;

    /** The copy of one table. */
    private static final class Past {
        float[][] planes = new float[STRIDE][0];
        int[] teleports = new int[0];
        long[] ids = new long[0];
        int size;
        long removals;

        /** So many rows are entered in {@link #places}. */
        int placed;

        void copy(Archetype table) {
            int known = removals == table.removals() ? size : 0;
            placed = Math.min(placed, known);
            size = table.size();
            removals = table.removals();
            if (size > ids.length) {
                ids = Arrays.copyOf(ids, size + size / 2);
                planes = new float[STRIDE][ids.length];
                teleports = new int[ids.length];
            }
            for (int row = known; row < size; row++) {
                ids[row] = table.id(row);
            }
            if (size > 0) {
                Object[] columns = table.columns(Transform.class);
                for (int plane = 0; plane < STRIDE; plane++) {
                    System.arraycopy(columns[plane], 0, planes[plane], 0, size);
                }
                System.arraycopy(columns[TELEPORTS], 0, teleports, 0, size);
            }
        }
    }

    private final ColumnView tables;
    private final List<Past> pasts = new ArrayList<>();
    private final float[][] before = new float[STRIDE][BLOCK];
    private boolean valid;

    /** By entity index, its table's number and its row in the copy. Brought up to date only when needed. */
    private long[] places = new long[0];

    private boolean placesValid;

    Motion(ColumnView tables) {
        this.tables = tables;
    }

    void forget() {
        valid = false;
    }

    void remember() {
        for (int number = 0; number < tables.count(); number++) {
            past(number).copy(tables.get(number));
        }
        valid = true;
        placesValid = false;
    }

    private Past past(int number) {
        while (pasts.size() <= number) {
            pasts.add(new Past());
        }
        return pasts.get(number);
    }

    /** Fills a plane for each of the {@link Poses} with a block of a table's rows, as they are at this alpha. */
    void blend(int number, int from, int count, float alpha, float[][] planes) {
        Archetype table = tables.get(number);
        Object[] columns = table.columns(Transform.class);
        for (int plane = 0; plane < STRIDE; plane++) {
            System.arraycopy(columns[plane], from, planes[plane], 0, count);
        }
        if (!valid || alpha >= 1) {
            return;
        }
        Past past = past(number);
        int[] jumps = (int[]) columns[TELEPORTS];
        int to = from + count;
        if (past.removals == table.removals()
                && to <= past.size
                && Arrays.equals(jumps, from, to, past.teleports, from, to)) {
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

    /** Fills {@link #before} for a block in which some rows have a new entity, or one that has teleported. */
    private void realign(Archetype table, Past past, int[] jumps, int from, int to, float[][] planes) {
        for (int plane = 0; plane < STRIDE && from < past.size; plane++) {
            System.arraycopy(past.planes[plane], from, before[plane], 0, Math.min(to, past.size) - from);
        }
        for (int row = from; row < to; row++) {
            long id = table.id(row);
            if (row >= past.size || past.ids[row] != id || past.teleports[row] != jumps[row]) {
                recall(id, jumps[row], planes, row - from);
            }
        }
    }

    /** The same for one entity. */
    Transform blend(Entity entity, Transform now, float alpha) {
        float[][] planes = {{now.x()}, {now.y()}, {now.rotation()}, {now.scaleX()}, {now.scaleY()}};
        if (valid) {
            recall(entity.id(), now.teleports(), planes, 0);
            blendPlanes(planes, 1, alpha);
        }
        return new Transform(planes[0][0], planes[1][0], planes[2][0], planes[3][0], planes[4][0], 0);
    }

    /** Finds the past of an entity that has changed its row. One that is new, or has teleported, was where it is. */
    private void recall(long id, int jumps, float[][] planes, int i) {
        if (!placesValid) {
            findPlaces();
        }
        long place = (int) id < places.length ? places[(int) id] : 0;
        Past past = past((int) (place >>> 32));
        int row = (int) place;
        boolean glides = row < past.size && past.ids[row] == id && past.teleports[row] == jumps;
        for (int plane = 0; plane < STRIDE; plane++) {
            before[plane][i] = glides ? past.planes[plane][row] : planes[plane][i];
        }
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
        } else {
            moveBack(planes[plane], before[plane], count, 1 - alpha);
        }
    }

    private static void moveBack(float[] now, float[] before, int count, float share) {
        for (int i = 0; i < count; i++) {
            now[i] -= (now[i] - before[i]) * share;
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
