package dev.mainspring.graphics;

import static dev.mainspring.graphics.Poses.ROTATION;
import static dev.mainspring.graphics.Poses.SCALE_X;
import static dev.mainspring.graphics.Poses.SCALE_Y;
import static dev.mainspring.graphics.Poses.X;
import static dev.mainspring.graphics.Poses.Y;
import static dev.mainspring.graphics.TransformHistory.BLOCK;

import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Columns;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Parent;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Turns the entities that have a {@link Transform} and a {@link Sprite} into quads. It takes a block of rows through a
 * few short loops over plain arrays, most of which vectorise. Off-screen rows drop out before the loops that do not.
 */
final class SpriteRows {

    // Sprite's columns
    private static final int TEXTURE = 0;
    private static final int COLOR = 1;
    private static final int WIDTH = 2;
    private static final int HEIGHT = 3;
    private static final int LAYER = 4;
    private static final int FLIP_X = 5;
    private static final int FLIP_Y = 6;
    private static final int ADDITIVE = 7;

    private static final boolean[] ALL_FALSE = new boolean[BLOCK];
    private static final float[] ALL_ZERO = new float[BLOCK];
    private static final int[] ALL_ROWS = IntStream.range(0, BLOCK).toArray();

    private final FrameBuilder builder;
    private final Columns tables;
    private final TransformHistory history;
    private final ChildPoses children;
    private final SpriteOrder order = new SpriteOrder();

    // The block. Its scale planes become the quads' sizes.
    private final float[][] planes = new float[Poses.STRIDE][BLOCK];
    private final float[] scratch = new float[BLOCK];
    private final int[] someRows = new int[BLOCK];
    private final int[] colors = new int[BLOCK];
    private final int[] layers = new int[BLOCK];
    private final int[] indexes = new int[BLOCK];
    private final int[] cells = new int[BLOCK];
    private final long[] fills = new long[BLOCK];
    private int[] visible = ALL_ROWS;

    /** What the frame's fills so far have in common. */
    private int batchKind;

    SpriteRows(FrameBuilder builder, Columns tables, TransformHistory history, ChildPoses children) {
        this.builder = builder;
        this.tables = tables;
        this.history = history;
        this.children = children;
    }

    void draw(View view, float alpha, double elapsed) {
        if (children.begin()) {
            placeParents(alpha);
        }
        batchKind = 0;
        for (int number = 0; number < tables.count(); number++) {
            Chunk table = tables.get(number);
            int size = table.size() > 0 && table.has(Sprite.class) ? table.size() : 0;
            for (int from = 0; from < size; from += BLOCK) {
                int count = Math.min(BLOCK, size - from);
                if (table.has(Parent.class)) {
                    children.place(table.indexes(), from, count, planes);
                } else {
                    history.blend(number, from, count, alpha, planes);
                }
                drawBlock(table, from, count, view, elapsed);
            }
        }
        order.finish(builder, view, batchKind);
    }

    private void placeParents(float alpha) {
        for (int number = 0; number < tables.count(); number++) {
            Chunk table = tables.get(number);
            for (int from = 0; from < table.size(); from += BLOCK) {
                int count = Math.min(BLOCK, table.size() - from);
                history.blend(number, from, count, alpha, planes);
                children.learn(table.indexes(), from, count, planes);
            }
        }
    }

    private void drawBlock(Chunk table, int from, int count, View view, double elapsed) {
        Object[] sprite = table.read(Sprite.class);
        stretch(planes[SCALE_X], sprite[WIDTH], (boolean[]) sprite[FLIP_X], from, count);
        stretch(planes[SCALE_Y], sprite[HEIGHT], (boolean[]) sprite[FLIP_Y], from, count);
        int shown = cull(view, count);
        if (shown == 0) {
            return;
        }
        for (int plane = 0; shown < count && plane < planes.length; plane++) {
            compact(planes[plane], shown);
        }
        gather((int[]) sprite[COLOR], from, count, shown, colors);
        gather((int[]) sprite[LAYER], from, count, shown, layers);
        gather(table.indexes(), from, count, shown, indexes);
        Object[] textures = (Object[]) sprite[TEXTURE];
        if (table.has(Animation.class)) {
            animate(textures, table.read(Animation.class), from, shown, elapsed);
        } else {
            fill(textures, from, count, shown);
        }
        boolean[] additive = (boolean[]) sprite[ADDITIVE];
        for (int i = any(additive, from, count) ? 0 : shown; i < shown; i++) {
            fills[i] |= additive[from + visible[i]] ? Fill.ADDITIVE : 0;
        }
        if (builder.notes != null) {
            note(builder.notes, table, textures, from, shown);
        }
        builder.list.addAll(planes, colors, fills, shown);
        order.addAll(layers, indexes, shown);
    }

    private void stretch(float[] scales, Object sizeColumn, boolean[] flips, int from, int count) {
        // Copied first, because a loop vectorises only if all its arrays share one index
        float[] sizes = scratch;
        System.arraycopy(sizeColumn, from, sizes, 0, count);
        for (int i = 0; i < count; i++) {
            scales[i] *= sizes[i];
        }
        for (int i = any(flips, from, count) ? 0 : count; i < count; i++) {
            scales[i] *= 1 - 2 * (flips[from + i] ? 1 : 0);
        }
    }

    /** Lists the visible rows, and returns their number. */
    private int cull(View view, int count) {
        float[] beyond = scratch;
        Arrays.fill(beyond, 0, count, 0);
        addBeyond(planes[X], view.x(), view.halfWidth(), count, beyond);
        addBeyond(planes[Y], view.y(), view.halfHeight(), count, beyond);
        if (Arrays.equals(beyond, 0, count, ALL_ZERO, 0, count)) {
            visible = ALL_ROWS;
            return count;
        }
        int[] rows = someRows;
        int shown = 0;
        for (int i = 0; i < count; i++) {
            // Counts the zeros with no branch for the processor to guess wrong
            rows[shown] = i;
            shown += ((Float.floatToRawIntBits(beyond[i]) & Integer.MAX_VALUE) - 1) >>> 31;
        }
        visible = rows;
        return shown;
    }

    /** Adds nothing for a row that is in view along this axis. */
    private void addBeyond(float[] centers, float middle, float half, int count, float[] beyond) {
        float[] widths = planes[SCALE_X];
        float[] heights = planes[SCALE_Y];
        for (int i = 0; i < count; i++) {
            float gap = View.gap(centers[i] - middle, widths[i], heights[i], half);
            beyond[i] += gap + Math.abs(gap);
        }
    }

    private void compact(float[] plane, int shown) {
        for (int i = 0; i < shown; i++) {
            plane[i] = plane[visible[i]];
        }
    }

    private void gather(int[] column, int from, int count, int shown, int[] target) {
        if (shown == count) {
            System.arraycopy(column, from, target, 0, count);
            return;
        }
        for (int i = 0; i < shown; i++) {
            target[i] = column[from + visible[i]];
        }
    }

    private void fill(Object[] textures, int from, int count, int shown) {
        boolean uniform = isUniform(textures, from, from + count);
        for (int i = 0; i < (uniform ? 1 : shown); i++) {
            setFill(i, builder.images.fill((Texture) textures[from + visible[i]]));
        }
        if (uniform) {
            Arrays.fill(fills, 0, shown, fills[0]);
        }
    }

    private static boolean isUniform(Object[] column, int from, int to) {
        Object first = column[from];
        for (int row = from; row < to; row++) {
            if (column[row] != first) {
                return false;
            }
        }
        return true;
    }

    private void setFill(int i, long fill) {
        fills[i] = fill;
        batchKind = Fill.join(batchKind, Fill.kind(fill));
    }

    private void animate(Object[] textures, Object[] animation, int from, int shown, double elapsed) {
        int[] frames = (int[]) animation[0];
        float[] fps = (float[]) animation[1];
        boolean[] loops = (boolean[]) animation[2];
        double[] starts = (double[]) animation[3];
        for (int i = 0; i < shown; i++) {
            int row = from + visible[i];
            cells[i] = Animation.frame(frames[row], fps[row], loops[row], elapsed - starts[row]);
            setFill(i, builder.images.fill((Texture) textures[row], cells[i]));
        }
    }

    private void note(Map<Integer, Drawn> notes, Chunk table, Object[] textures, int from, int shown) {
        for (int i = 0; i < shown; i++) {
            int row = from + visible[i];
            Texture texture = (Texture) textures[row];
            notes.put(
                    builder.list.count() + i,
                    new Drawn(
                            Drawn.Kind.SPRITE,
                            planes[X][i],
                            planes[Y][i],
                            planes[SCALE_X][i],
                            planes[SCALE_Y][i],
                            planes[ROTATION][i],
                            new Color(colors[i]),
                            false,
                            table.has(Animation.class) ? builder.images.frameOf(texture, cells[i]) : texture,
                            null,
                            Entity.of(table.id(row))));
        }
    }

    private static boolean any(boolean[] column, int from, int count) {
        return !Arrays.equals(column, from, from + count, ALL_FALSE, 0, count);
    }
}
