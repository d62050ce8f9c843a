package dev.mainspring.graphics;

import dev.mainspring.engine.asset.AssetFiles;
import dev.mainspring.graphics.Atlas.Cell;
import dev.mainspring.graphics.Texture.Filter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds textures in the atlas, and loads those that are not there yet. Clock thread only. */
final class Images {

    private static final Logger log = LoggerFactory.getLogger(Images.class);
    private static final int MAGENTA = 0xffff00ff;
    private static final int BLACK = 0xff000000;

    private final AssetFiles files;
    private final Atlas atlas;
    private final Map<String, Cell> linear = new HashMap<>();
    private final Map<String, Cell> nearest = new HashMap<>();
    private final Set<String> unreadable = new HashSet<>();
    private final Set<String> overrun = new HashSet<>();
    private @Nullable Cell placeholder;

    // Neighbouring sprites mostly share a texture, or at least a sheet
    private @Nullable Texture lastTexture;
    private long lastFill = Fill.SOLID;
    private @Nullable Texture lastSheet;
    private @Nullable Cell lastCell;

    Images(AssetFiles files, Atlas atlas) {
        this.files = files;
        this.atlas = atlas;
    }

    /** Renews the short cuts, so that the atlas hears of each page that this frame may use through them. */
    void beginFrame() {
        lastSheet = null;
        lastFill = fill(lastTexture, 0);
    }

    @SuppressWarnings("ReferenceEquality")
    long fill(@Nullable Texture texture) {
        if (texture != lastTexture) {
            lastFill = fill(texture, 0);
            lastTexture = texture;
        }
        return lastFill;
    }

    /** The fill of the cell so many places after this texture in its sheet. */
    long fill(@Nullable Texture texture, int frame) {
        if (texture == null) {
            return Fill.SOLID;
        }
        Cell sheet = sheet(texture);
        if (sheet == null) {
            return placeholder();
        }
        int width = width(texture, sheet);
        int height = height(texture, sheet);
        long corner = corner(texture, frame, sheet);
        int x = (int) corner;
        int y = (int) (corner >> 32);
        if (width <= 0 || height <= 0 || y < 0 || width > sheet.width() - x || height > sheet.height() - y) {
            return outside(texture, frame, sheet);
        }
        boolean bleeds = texture.filter() == Filter.LINEAR && (width < sheet.width() || height < sheet.height());
        return Fill.region(sheet.page().id, sheet.x() + x, sheet.y() + y, width, height) | (bleeds ? Fill.EXACT : 0);
    }

    /** The same cell as a texture, for a test to see. */
    @Nullable
    Texture frameOf(@Nullable Texture texture, int frame) {
        Cell sheet = texture == null ? null : sheet(texture);
        if (texture == null || sheet == null) {
            return texture;
        }
        long corner = corner(texture, frame, sheet);
        int y = Math.max(0, (int) (corner >> 32));
        return new Texture(texture.location(), (int) corner, y, texture.width(), texture.height(), texture.filter());
    }

    /** Where that cell starts in the sheet: x in the low half, and y in the high half. */
    private static long corner(Texture texture, int frame, Cell sheet) {
        int x = texture.x();
        int y = texture.y();
        int width = width(texture, sheet);
        if (frame > 0 && width > 0 && x + width <= sheet.width()) {
            int columns = (sheet.width() - x % width) / width;
            int place = x / width + frame;
            x = x % width + place % columns * width;
            y += place / columns * height(texture, sheet);
        }
        return (long) y << 32 | Integer.toUnsignedLong(x);
    }

    Size load(Texture texture) {
        Cell sheet = cell(texture);
        return new Size(width(texture, sheet), height(texture, sheet));
    }

    private static int width(Texture texture, Cell sheet) {
        return texture.width() == 0 ? sheet.width() - texture.x() : texture.width();
    }

    private static int height(Texture texture, Cell sheet) {
        return texture.height() == 0 ? sheet.height() - texture.y() : texture.height();
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Cell sheet(Texture texture) {
        Texture last = lastSheet;
        if (last == null || last.location() != texture.location() || last.filter() != texture.filter()) {
            lastCell = cellIfReadable(texture);
            lastSheet = texture;
        }
        return lastCell;
    }

    private @Nullable Cell cellIfReadable(Texture texture) {
        try {
            return unreadable.contains(texture.location()) ? null : cell(texture);
        } catch (UncheckedIOException e) {
            unreadable.add(texture.location());
            log.error("{} A magenta pattern is drawn in its place.", e.getMessage());
            return null;
        }
    }

    private Cell cell(Texture texture) {
        Map<String, Cell> cells = texture.filter() == Filter.LINEAR ? linear : nearest;
        Cell cell = cells.get(texture.location());
        if (cell == null || !atlas.use(cell)) {
            try {
                cell = read(texture);
            } catch (IOException e) {
                throw new UncheckedIOException(
                        "Cannot load the image '" + texture.location() + "': " + e.getMessage() + ".", e);
            }
            cells.put(texture.location(), cell);
        }
        return cell;
    }

    private Cell read(Texture texture) throws IOException {
        try {
            return atlas.addAligned(ImageFile.decode(files.read(texture.location())), texture.filter());
        } catch (OutOfMemoryError e) {
            throw AssetFiles.tooLargeForMemory(e);
        }
    }

    private long outside(Texture texture, int frame, Cell sheet) {
        if (overrun.add(texture.location())) {
            log.error(
                    "{}{} lies outside the image, which has {} x {} pixels. A magenta pattern is drawn in its place.",
                    frame > 0 ? "Frame " + frame + " of the animation from " : "",
                    texture,
                    sheet.width(),
                    sheet.height());
        }
        return placeholder();
    }

    private long placeholder() {
        if (placeholder == null || !atlas.use(placeholder)) {
            placeholder = atlas.add(new Bitmap(2, 2, MAGENTA, BLACK, BLACK, MAGENTA), Filter.NEAREST);
        }
        return placeholder.fill();
    }
}
