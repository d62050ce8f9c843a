package dev.mainspring.graphics;

import dev.mainspring.annotation.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One frame, as quads of eight words each: centre, size, rotation, colour and {@link Fill}. The GPU works out the
 * corners. The clock thread fills the list and the window's thread draws it, in turns, so one list serves every frame.
 */
@Internal
public final class DrawList {

    public static final int WORDS = 8;
    public static final int PAGES = Fill.PAGES;

    /** A feature of a batch: it has circles, lines or rounded boxes. */
    public static final int SHAPES = 1;

    /** A feature of a batch: it has linearly filtered parts of images, which must not sample their neighbours. */
    public static final int REGIONS = 2;

    /** With more texels than this to a pixel, plain filtering flickers and mipmaps take over. Text stays below it. */
    public static final float SHRUNK = 1.5f;

    /** Takes quads that one draw call can draw. Page 0 is no page. */
    public interface Batches {
        void draw(View view, int page, int features, int first, int count);
    }

    /** Consecutive quads of one view and depth. */
    private static final class Run {
        @Nullable
        View view;

        long depth;
        int kind;
        int start;
        int end;
    }

    private static final Comparator<Run> BACK_TO_FRONT = Comparator.comparingLong(run -> run.depth);

    private final List<Atlas.Upload> uploads = new ArrayList<>();
    private Run[] runs = new Run[16];
    private int runCount;
    private int[] quads = new int[TransformHistory.BLOCK * WORDS];
    private int[] spare = new int[0];
    private int count;
    private long lastFill = Fill.SOLID;
    private int addedKind;
    private Viewport viewport = new Viewport(1, 1, 1);
    private View world = viewport.screen(1);
    private Color background = Color.BLACK;

    DrawList() {}

    public int[] quads() {
        return quads;
    }

    public int count() {
        return count;
    }

    public int width() {
        return viewport.width();
    }

    public int height() {
        return viewport.height();
    }

    public Color background() {
        return background;
    }

    /** Pixels that the atlas gained since the last frame. They must reach the GPU even if the quads do not. */
    public List<Atlas.Upload> uploads() {
        return uploads;
    }

    /** From back to front. */
    public void forEachBatch(Batches batches) {
        for (int i = 0; i < runCount; ) {
            Run first = runs[i++];
            View view = viewOf(first);
            int end = first.end;
            int kind = first.kind;
            while (i < runCount && runs[i].start == end && viewOf(runs[i]).equals(view)) {
                kind = Fill.join(kind, runs[i].kind);
                end = runs[i++].end;
            }
            if (kind == Fill.MIXED) {
                splitByPage(view, first.start, end, batches);
            } else {
                batches.draw(view, Fill.page(kind), Fill.features(kind), first.start, end - first.start);
            }
        }
    }

    /** Whether the quad shows an image so small that it needs mipmaps. */
    public boolean isShrunk(int quad, View view) {
        long fill = fill(quad);
        float texelsPerUnit = SHRUNK * view.scale();
        return Fill.page(Fill.kind(fill)) != 0
                && (Fill.width(fill) > texelsPerUnit * Math.abs(Float.intBitsToFloat(quads[quad * WORDS + 2]))
                        || Fill.height(fill) > texelsPerUnit * Math.abs(Float.intBitsToFloat(quads[quad * WORDS + 3])));
    }

    private long fill(int quad) {
        return (long) quads[quad * WORDS + 7] << 32 | Integer.toUnsignedLong(quads[quad * WORDS + 6]);
    }

    private View viewOf(Run run) {
        return run.view == null ? world : run.view;
    }

    private void splitByPage(View view, int start, int end, Batches batches) {
        int kind = 0;
        for (int quad = start; quad < end; quad++) {
            int next = Fill.kind(fill(quad));
            if (Fill.join(kind, next) == Fill.MIXED) {
                batches.draw(view, Fill.page(kind), Fill.features(kind), start, quad - start);
                start = quad;
                kind = 0;
            }
            kind |= next;
        }
        batches.draw(view, Fill.page(kind), Fill.features(kind), start, end - start);
    }

    void begin(Viewport viewport) {
        this.viewport = viewport;
        count = 0;
        runCount = 0;
        uploads.clear();
    }

    void add(float x, float y, float width, float height, float rotation, int color, long fill) {
        if (count * WORDS == quads.length) {
            grow();
        }
        if (fill != lastFill) {
            lastFill = fill;
            addedKind = Fill.join(addedKind, Fill.kind(fill));
        }
        write(quads, count++ * WORDS, x, y, width, height, rotation, color, fill);
    }

    /** The kind of the quads that were added one by one since the last call. */
    int takeAddedKind() {
        int kind = addedKind;
        addedKind = 0;
        lastFill = Fill.SOLID;
        return kind;
    }

    /** From a plane for each of the {@link Poses}, whose scales are sizes. */
    void addAll(float[][] planes, int[] colors, long[] fills, int more) {
        if ((count + more) * WORDS > quads.length) {
            grow();
        }
        float[] xs = planes[Poses.X];
        float[] ys = planes[Poses.Y];
        float[] widths = planes[Poses.SCALE_X];
        float[] heights = planes[Poses.SCALE_Y];
        float[] rotations = planes[Poses.ROTATION];
        int[] words = quads;
        int at = count * WORDS;
        for (int i = 0; i < more; i++) {
            write(words, at + i * WORDS, xs[i], ys[i], widths[i], heights[i], rotations[i], colors[i], fills[i]);
        }
        count += more;
    }

    private void grow() {
        quads = Arrays.copyOf(quads, quads.length * 2);
    }

    private static void write(
            int[] words, int at, float x, float y, float width, float height, float rotation, int color, long fill) {
        // The last word first, so that two bounds checks cover all eight
        words[at + 7] = (int) (fill >>> 32);
        words[at] = Float.floatToRawIntBits(x);
        words[at + 1] = Float.floatToRawIntBits(y);
        words[at + 2] = Float.floatToRawIntBits(width);
        words[at + 3] = Float.floatToRawIntBits(height);
        words[at + 4] = Float.floatToRawIntBits(rotation);
        words[at + 5] = color;
        words[at + 6] = (int) fill;
    }

    /** Rearranges the quads from {@code start} on: place {@code i} among them gets the one that was at {@code from[i]}. */
    void permute(int start, int[] from) {
        int[] source = quads;
        int[] target = spare.length == source.length ? spare : new int[source.length];
        int offset = start * WORDS;
        System.arraycopy(source, 0, target, 0, offset);
        for (int i = 0; i < count - start; i++) {
            System.arraycopy(source, offset + from[i] * WORDS, target, offset + i * WORDS, WORDS);
        }
        quads = target;
        spare = source;
    }

    /** Says how a range of quads is seen: with no view, as the world is. At one depth, later runs are on top. */
    void run(@Nullable View view, long depth, int kind, int start, int end) {
        if (start == end) {
            return;
        }
        if (runCount == runs.length) {
            runs = Arrays.copyOf(runs, runCount * 2);
        }
        if (runs[runCount] == null) {
            runs[runCount] = new Run();
        }
        Run run = runs[runCount++];
        run.view = view;
        run.depth = depth;
        run.kind = kind;
        run.start = start;
        run.end = end;
    }

    void finish(Color background, View world) {
        this.world = world;
        this.background = background;
        Arrays.sort(runs, 0, runCount, BACK_TO_FRONT);
    }

    /** In a layer, what a canvas draws lies over the entities. */
    static long depth(long layer, boolean canvas) {
        return layer * 2 + (canvas ? 1 : 0);
    }
}
