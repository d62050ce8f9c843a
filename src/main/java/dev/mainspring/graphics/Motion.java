package dev.mainspring.graphics;

import static dev.mainspring.graphics.Poses.ROTATION;
import static dev.mainspring.graphics.Poses.STRIDE;

import dev.mainspring.world.ColumnView;
import dev.mainspring.world.ColumnView.Archetype;
import dev.mainspring.world.Entity;
import java.util.Arrays;

/**
 * Keeps the transforms from before the last tick, outside the world, and blends them with the present ones. The copy
 * has the tables' own order, so while no entity changes its row, both steps are bulk copies and SIMD loops.
 */
final class Motion {

    /** Rows are worked on so many at a time, which keeps their planes in the fastest cache. */
    static final int BLOCK = 512;

    private static final int TELEPORTS = STRIDE;
    private static final float TURN = (float) (2 * Math.PI);

    /** Adding and subtracting this rounds a float to a whole number, and vectorises where {@code rint} would not. */
    private static final float ROUND = 0x1.8p23f;

    private final ColumnView tables;
    private final float[][] before = new float[STRIDE][BLOCK];

    // The copy: all tables end to end, each from starts[number] to starts[number + 1]
    private float[][] past = new float[STRIDE][0];
    private int[] teleports = new int[0];
    private long[] ids = new long[0];
    private int[] starts = {0};
    private long version = -1;
    private boolean valid;

    /** Places in the copy by entity index. Made only when an entity has to be looked for. */
    private int[] places = new int[0];

    private boolean placesValid;

    Motion(ColumnView tables) {
        this.tables = tables;
    }

    void forget() {
        valid = false;
    }

    void remember() {
        if (version != tables.version()) {
            rememberRows();
        }
        for (int number = 0; number < starts.length - 1; number++) {
            int start = starts[number];
            int size = starts[number + 1] - start;
            if (size > 0) {
                Object[] columns = tables.get(number).columns(Transform.class);
                for (int plane = 0; plane < STRIDE; plane++) {
                    System.arraycopy(columns[plane], 0, past[plane], start, size);
                }
                System.arraycopy(columns[TELEPORTS], 0, teleports, start, size);
            }
        }
        valid = true;
    }

    private void rememberRows() {
        version = tables.version();
        placesValid = false;
        starts = starts.length == tables.count() + 1 ? starts : new int[tables.count() + 1];
        for (int number = 0; number < tables.count(); number++) {
            starts[number + 1] = starts[number] + tables.get(number).size();
        }
        int total = starts[tables.count()];
        if (total > ids.length) {
            int capacity = total + total / 2;
            past = new float[STRIDE][capacity];
            teleports = new int[capacity];
            ids = new long[capacity];
        }
        for (int number = 0; number < tables.count(); number++) {
            Archetype table = tables.get(number);
            for (int row = 0, start = starts[number]; row < table.size(); row++) {
                ids[start + row] = table.id(row);
            }
        }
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
        boolean known = number + 1 < starts.length;
        int start = known ? starts[number] + from : 0;
        int aligned = known ? Math.max(0, Math.min(count, starts[number + 1] - start)) : 0;
        for (int plane = 0; plane < STRIDE && aligned > 0; plane++) {
            System.arraycopy(past[plane], start, before[plane], 0, aligned);
        }
        int[] jumps = (int[]) columns[TELEPORTS];
        if (version != tables.version()
                || aligned < count
                || !Arrays.equals(jumps, from, from + count, teleports, start, start + count)) {
            for (int i = 0; i < count; i++) {
                long id = table.id(from + i);
                if (i >= aligned || ids[start + i] != id || teleports[start + i] != jumps[from + i]) {
                    recall(id, jumps[from + i], planes, i);
                }
            }
        }
        blendPlanes(planes, count, alpha);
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
        int place = placeOf(id);
        boolean glides = place >= 0 && teleports[place] == jumps;
        for (int plane = 0; plane < STRIDE; plane++) {
            before[plane][i] = glides ? past[plane][place] : planes[plane][i];
        }
    }

    private int placeOf(long id) {
        int total = starts[starts.length - 1];
        for (int place = 0; !placesValid && place < total; place++) {
            int index = (int) ids[place];
            if (index >= places.length) {
                places = Arrays.copyOf(places, Integer.highestOneBit(index | 32) * 2);
            }
            places[index] = place;
        }
        placesValid = true;
        int place = (int) id < places.length ? places[(int) id] : total;
        return place < total && ids[place] == id ? place : -1;
    }

    private void blendPlanes(float[][] planes, int count, float alpha) {
        for (int plane = 0; plane < STRIDE; plane++) {
            if (plane == ROTATION) {
                turnBack(planes[plane], before[plane], count, 1 - alpha);
            } else {
                moveBack(planes[plane], before[plane], count, 1 - alpha);
            }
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
