package dev.mainspring.graphics;

import dev.mainspring.annotation.Internal;
import dev.mainspring.graphics.Texture.Filter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Packs images and glyphs onto shelves in a few large pages, so that one draw call covers many of them. It only keeps
 * the books, on the clock thread: the pixels travel to the GPU with the draw list and are not kept here.
 */
@Internal
public final class Atlas {

    /** Not a power of two, whose rows would all compete for the same cache lines in a software renderer. */
    static final int PAGE_SIZE = 2032;

    /** Beyond so many pages, a new one replaces the one that has gone unused the longest. */
    static final int KEPT_PAGES = 16;

    private static final int WHITE_CORNER = 3;

    /** An image starts at a multiple of up to so many pixels, so that the texels of its mipmaps fit it exactly. */
    private static final int ALIGNMENT = 16;

    /** A texture on the GPU. A new page with the same id replaces the old one. */
    public static final class Page {
        public final int id;
        public final int width;
        public final int height;
        public final Filter filter;

        private final List<Shelf> shelves = new ArrayList<>();
        private int top;
        private long lastFrame;
        private boolean replaced;

        private Page(int id, int width, int height, Filter filter) {
            this.id = id;
            this.width = width;
            this.height = height;
            this.filter = filter;
        }

        private @Nullable Shelf shelfFor(Bitmap bitmap, int alignment) {
            for (Shelf shelf : shelves) {
                int high = end(shelf.y, bitmap.height, alignment) - shelf.y;
                if (shelf.height >= high
                        && shelf.height <= high * 3 / 2 + 2
                        && end(shelf.used, bitmap.width, alignment) <= width) {
                    return shelf;
                }
            }
            int bottom = end(top, bitmap.height, alignment);
            if (end(0, bitmap.width, alignment) > width || bottom > height) {
                return null;
            }
            Shelf shelf = new Shelf(top, bottom - top);
            shelves.add(shelf);
            top = bottom;
            return shelf;
        }
    }

    /** Premultiplied ARGB pixels for a rectangle of a page. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Upload(Page page, int x, int y, int width, int height, int[] pixels) {}

    /** Where a bitmap is. */
    record Cell(Page page, int x, int y, int width, int height) {

        long fill() {
            return Fill.region(page.id, x, y, width, height);
        }
    }

    private static final class Shelf {
        final int y;
        final int height;
        int used;

        Shelf(int y, int height) {
            this.y = y;
            this.height = height;
        }
    }

    private final List<Page> pages = new ArrayList<>();
    private final List<Upload> pending = new ArrayList<>();
    private long frame;

    Atlas() {}

    /** Keeps the cell's page for this frame. False if the page has gone, and the bitmap must be added again. */
    boolean use(Cell cell) {
        cell.page.lastFrame = frame;
        return !cell.page.replaced;
    }

    /** For an image, which may be drawn at any size. */
    Cell addAligned(Bitmap bitmap, Filter filter) {
        return add(bitmap, filter, Math.min(ALIGNMENT, Integer.highestOneBit(Math.min(bitmap.width, bitmap.height))));
    }

    /** For a glyph, which is drawn at about its own size. */
    Cell add(Bitmap bitmap, Filter filter) {
        return add(bitmap, filter, 1);
    }

    private Cell add(Bitmap bitmap, Filter filter, int alignment) {
        // First, so that running out of memory changes nothing
        Bitmap bordered = bitmap.bordered();
        for (Page page : pages) {
            Cell cell = page.filter == filter ? place(page, bitmap, bordered, alignment) : null;
            if (cell != null) {
                return cell;
            }
        }
        int wide = end(0, bitmap.width, alignment);
        int high = end(WHITE_CORNER, bitmap.height, alignment);
        boolean shared = wide <= PAGE_SIZE && high <= PAGE_SIZE;
        Page page = open(shared ? PAGE_SIZE : wide, shared ? PAGE_SIZE : high, filter);
        Bitmap white = new Bitmap(1, 1, -1);
        place(page, white, white.bordered(), 1);
        return Objects.requireNonNull(place(page, bitmap, bordered, alignment));
    }

    /** The first place for a bitmap, along one axis, that leaves room for its border after what is used. */
    private static int start(int used, int alignment) {
        return (used / alignment + 1) * alignment;
    }

    private static int end(int used, int size, int alignment) {
        return start(used, alignment) + size + 1;
    }

    void endFrame(List<Upload> uploads) {
        if (!pending.isEmpty()) {
            uploads.addAll(pending);
            pending.clear();
        }
        frame++;
    }

    private @Nullable Cell place(Page page, Bitmap bitmap, Bitmap bordered, int alignment) {
        Shelf shelf = page.shelfFor(bitmap, alignment);
        if (shelf == null) {
            return null;
        }
        Cell cell =
                new Cell(page, start(shelf.used, alignment), start(shelf.y, alignment), bitmap.width, bitmap.height);
        pending.add(new Upload(page, cell.x - 1, cell.y - 1, bordered.width, bordered.height, bordered.pixels));
        shelf.used = end(shelf.used, bitmap.width, alignment);
        use(cell);
        return cell;
    }

    private Page open(int width, int height, Filter filter) {
        Page idle = pages.stream()
                .filter(page -> pages.size() >= KEPT_PAGES && page.lastFrame < frame - 1)
                .min(Comparator.comparingLong(page -> page.lastFrame))
                .orElse(null);
        if (idle != null) {
            idle.replaced = true;
            pages.remove(idle);
        } else if (pages.size() == Fill.PAGES - 1) {
            throw new IllegalStateException("The images of one frame fill all " + pages.size()
                    + " atlas pages. Draw fewer large images at once, or make them smaller.");
        }
        Page page = new Page(idle == null ? pages.size() + 1 : idle.id, width, height, filter);
        pages.add(page);
        return page;
    }
}
