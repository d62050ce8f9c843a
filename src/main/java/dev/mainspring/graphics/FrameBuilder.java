package dev.mainspring.graphics;

import dev.mainspring.engine.asset.AssetFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ResourceLoader;

/** The frame being drawn, which all canvases and the entities' sprites share. Clock thread only. */
final class FrameBuilder {

    final DrawList list = new DrawList();
    final Images images;
    final Typesetter typesetter;
    private final Atlas atlas = new Atlas();

    /** The camera that was set last. Read by any thread that converts between screen and world. */
    volatile Camera camera = Camera.DEFAULT;

    Viewport viewport = new Viewport(1, 1, 1);

    /** Counts frames, from 1. */
    long frame;

    /** The canvas whose run is open. */
    @Nullable
    Canvas holder;

    /** What each quad is, while a test wants to know. A text is noted at its first quad. */
    @Nullable
    Map<Integer, Drawn> notes;

    private boolean drawing;
    private int runStart;

    FrameBuilder(ResourceLoader resources) {
        AssetFiles files = new AssetFiles(resources);
        images = new Images(files, atlas);
        typesetter = new Typesetter(files, atlas);
    }

    void begin(Viewport viewport, boolean noting) {
        this.viewport = viewport;
        frame++;
        notes = noting ? new HashMap<>() : null;
        holder = null;
        drawing = true;
        list.begin(viewport);
        images.beginFrame();
    }

    /** What a canvas culls by before the frame's camera is settled: wider, so that no edge lags behind a moving one. */
    View provisionalView() {
        return camera.view(viewport).widened(1.5f);
    }

    /** Ends the open run, and starts one for that canvas if there is one. */
    void handTo(@Nullable Canvas canvas) {
        if (!drawing) {
            throw new IllegalStateException("A Canvas can draw only while a frame is made. Use it in a"
                    + " @System(RENDER) method, or pass the system to Window.onRender.");
        }
        if (holder != null) {
            list.run(holder.view(), holder.depth(), list.takeAddedKind(), runStart, list.count());
        }
        holder = canvas;
        runStart = list.count();
    }

    /** As {@link DrawList#permute}, with the notes following their quads. */
    void permute(int start, int[] from) {
        list.permute(start, from);
        if (notes != null) {
            Map<Integer, Drawn> before = new HashMap<>(notes);
            for (int i = 0; i < list.count() - start; i++) {
                notes.put(start + i, Objects.requireNonNull(before.get(start + from[i])));
            }
        }
    }

    void finish(Color background, View world) {
        handTo(null);
        drawing = false;
        list.finish(background, world);
        atlas.endFrame(list.uploads());
    }

    Picture picture() {
        Map<Integer, Drawn> noted = notes == null ? Map.of() : notes;
        List<Drawn> all = new ArrayList<>();
        list.forEachBatch((view, page, features, first, count) -> {
            for (int quad = first; quad < first + count; quad++) {
                Drawn drawn = noted.get(quad);
                if (drawn != null) {
                    all.add(drawn);
                }
            }
        });
        return new Picture(List.copyOf(all), camera);
    }
}
