package dev.mainspring.graphics;

import dev.mainspring.annotation.Internal;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import dev.mainspring.world.runtime.ColumnView;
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
    private final Easel easel;
    private final Window window;
    private final Frame frame;
    private final Motion motion;
    private final SpriteRows sprites;

    public Painter(World world, ResourceLoader resources, Consumer<SystemId> appendToRender) {
        this.world = world;
        easel = new Easel(resources);
        window = new Window(display, easel, appendToRender);
        frame = new Frame(easel, this::transform);
        ColumnView tables = new ColumnView(world, Transform.class);
        motion = new Motion(tables);
        sprites = new SpriteRows(easel, tables, motion, new Hierarchy(new ColumnView(world, Parent.class)));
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
        return new Canvas(easel);
    }

    /** The list is the caller's until it asks for the next frame. */
    public DrawList paint(float alpha, float delta, double elapsed, boolean noting, Runnable systems) {
        frame.begin(alpha, delta, elapsed);
        easel.begin(display.viewport, noting);
        systems.run();
        easel.handTo(null);
        View view = easel.camera.view(easel.viewport);
        sprites.draw(view, alpha, elapsed);
        easel.finish(display.background, view);
        return easel.list;
    }

    Motion motion() {
        return motion;
    }

    Picture picture() {
        return easel.picture();
    }

    private Transform transform(Entity entity) {
        Transform placed = motion.blend(entity, world.get(entity, Transform.class), frame.alpha());
        Deque<Transform> line = new ArrayDeque<>();
        line.push(placed);
        for (Optional<Entity> up = world.parent(entity); up.isPresent(); up = world.parent(up.get())) {
            Entity ancestor = up.get();
            world.find(ancestor, Transform.class)
                    .ifPresent(own -> line.push(motion.blend(ancestor, own, frame.alpha())));
        }
        return line.stream().reduce(Transform::apply).orElseThrow();
    }
}
