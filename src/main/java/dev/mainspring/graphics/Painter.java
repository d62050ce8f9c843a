package dev.mainspring.graphics;

import dev.mainspring.annotation.Internal;
import dev.mainspring.plugin.Columns;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.core.io.ResourceLoader;

/** Makes frames of one world: what the systems draw, then the entities. Only the world's owner may paint. */
@Internal
public final class Painter {

    private final World world;
    private final Display display = new Display();
    private final FrameBuilder builder;
    private final Window window;
    private final Frame frame;
    private final TransformHistory history;
    private final SpriteRows sprites;
    private double animationsHeldAt = Double.NaN;

    public Painter(World world, ResourceLoader resources, Consumer<SystemId> appendToRender) {
        this.world = world;
        builder = new FrameBuilder(resources);
        frame = new Frame(builder, this::transform);
        Columns tables = Columns.of(world, Transform.class);
        history = new TransformHistory(tables);
        window = new Window(display, builder, history, appendToRender);
        sprites = new SpriteRows(builder, tables, history, new ChildPoses(Columns.of(world, Parent.class)));
    }

    public Window window() {
        return window;
    }

    public Display display() {
        return display;
    }

    public Frame frame() {
        return frame;
    }

    public Canvas newCanvas() {
        return new Canvas(builder);
    }

    /** The list is the caller's until it asks for the next frame. */
    public DrawList paint(float alpha, float delta, double elapsed, boolean noting, Runnable systems) {
        frame.begin(alpha, delta, elapsed);
        builder.begin(display.viewport, noting);
        history.applyJumps();
        systems.run();
        builder.handTo(null);
        View view = builder.camera.view(builder.viewport);
        sprites.draw(view, alpha, Double.isNaN(animationsHeldAt) ? elapsed : animationsHeldAt);
        builder.finish(display.background, view);
        return builder.list;
    }

    /** Shows animations at this time whatever the frame's is, or with NaN lets them follow the frames again. */
    void holdAnimationsAt(double elapsed) {
        animationsHeldAt = elapsed;
    }

    TransformHistory history() {
        return history;
    }

    Picture picture() {
        return builder.picture();
    }

    private Transform transform(Entity entity) {
        Transform placed = blended(entity, world.get(entity, Transform.class));
        Deque<Transform> line = new ArrayDeque<>();
        line.push(placed);
        for (Optional<Entity> up = world.parent(entity); up.isPresent(); up = world.parent(up.get())) {
            Entity ancestor = up.get();
            world.find(ancestor, Transform.class).ifPresent(own -> line.push(blended(ancestor, own)));
        }
        return line.stream().reduce(Transform::apply).orElseThrow();
    }

    private Transform blended(Entity entity, Transform now) {
        return history.blend(entity, world.parent(entity).orElse(Entity.NONE), now, frame.alpha());
    }
}
