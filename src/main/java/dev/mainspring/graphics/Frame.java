package dev.mainspring.graphics;

import dev.mainspring.world.Entity;
import java.util.function.Function;

/** The frame that a {@code RENDER} system is drawing. */
public final class Frame {

    private final FrameBuilder builder;
    private final Function<Entity, Transform> transforms;
    private float alpha = 1;
    private float delta;
    private double elapsed;

    Frame(FrameBuilder builder, Function<Entity, Transform> transforms) {
        this.builder = builder;
        this.transforms = transforms;
    }

    /** How far this frame is from the tick before last (0) to the last tick (1). */
    public float alpha() {
        return alpha;
    }

    /** Real seconds since the last frame. */
    public float delta() {
        return delta;
    }

    /** The simulated seconds that this frame shows: between those of the last two ticks. It stops in a pause. */
    public double elapsed() {
        return elapsed;
    }

    /** Counts frames, from 1. */
    public long number() {
        return builder.frame;
    }

    /** In pixels. */
    public int width() {
        return builder.viewport.width();
    }

    public int height() {
        return builder.viewport.height();
    }

    /** As {@link Window#scale()}. */
    public float scale() {
        return builder.viewport.scale();
    }

    /** Where the entity is drawn in this frame: in the world, whatever its parents, and between its last two ticks. */
    public Transform transform(Entity entity) {
        return transforms.apply(entity);
    }

    void begin(float alpha, float delta, double elapsed) {
        this.alpha = alpha;
        this.delta = delta;
        this.elapsed = elapsed;
    }
}
