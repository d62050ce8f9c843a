package dev.mainspring.physics;

import dev.mainspring.math.Vec2;
import dev.mainspring.scene.Alias;
import dev.mainspring.world.EntityComponent;
import java.util.List;

/**
 * The shape that an entity collides with, in world units, centred on its {@code Transform} and turned and scaled with
 * it. It belongs to the nearest {@link RigidBody} or {@link Mover} on the entity or its ancestors, and is static if there
 * is none.
 *
 * @param radius of a circle
 * @param width of a box or a capsule
 * @param points of a polygon or a chain
 * @param offset moves the shape away from the entity's position
 * @param density in kilograms per square metre
 * @param layers a bit for each layer that it is in
 * @param mask a bit for each layer that it collides with
 */
public record Collider(
        Shape shape,
        float radius,
        float width,
        float height,
        List<Vec2> points,
        Vec2 offset,
        float friction,
        float restitution,
        float density,
        int layers,
        int mask,
        @Alias("sensor") boolean isSensor,
        @Alias("oneWay") boolean isOneWay)
        implements EntityComponent {

    public enum Shape {
        BOX,
        CIRCLE,
        CAPSULE,
        POLYGON,
        CHAIN
    }

    /** The mask with every layer in it. */
    public static final int ALL_LAYERS = -1;

    /** Gives the fields that a scene leaves out. */
    public static final Collider DEFAULT = box(1, 1);

    public Collider {
        points = List.copyOf(points);
        boolean outlined = shape == Shape.POLYGON || shape == Shape.CHAIN;
        if ((radius != 0 && shape != Shape.CIRCLE) || (!points.isEmpty() && !outlined)) {
            throw new IllegalArgumentException(
                    "A collider of shape %s has no %s. Set its shape to CIRCLE for a radius, or to POLYGON or CHAIN for points"
                            .formatted(shape, radius != 0 ? "radius" : "points"));
        }
        switch (shape) {
            case BOX, CAPSULE -> {
                Require.positive("Collider.width", width);
                Require.positive("Collider.height", height);
            }
            case CIRCLE -> Require.positive("Collider.radius", radius);
            case POLYGON -> Outlines.checkPolygon(points);
            case CHAIN -> Outlines.checkChain(points);
        }
        if (outlined || shape == Shape.CIRCLE) {
            width = 2 * radius;
            height = 2 * radius;
        }
        Require.finite("Collider.offset", offset);
        Require.notNegative("Collider.friction", friction);
        Require.notNegative("Collider.restitution", restitution);
        Require.notNegative("Collider.density", density);
    }

    public static Collider circle(float radius) {
        return of(Shape.CIRCLE, radius, 0, 0, List.of());
    }

    public static Collider box(float width, float height) {
        return of(Shape.BOX, 0, width, height, List.of());
    }

    /** A box of this size whose two shorter sides are half circles. */
    public static Collider capsule(float width, float height) {
        return of(Shape.CAPSULE, 0, width, height, List.of());
    }

    /** A convex polygon of 3 to 64 corners, clockwise or counter-clockwise. */
    public static Collider polygon(Vec2... corners) {
        return polygon(List.of(corners));
    }

    public static Collider polygon(List<Vec2> corners) {
        return of(Shape.POLYGON, 0, 0, 0, corners);
    }

    /** Thin edges from point to point, solid from both sides. Repeat the first point to close a loop. It has no mass. */
    public static Collider chain(Vec2... points) {
        return chain(List.of(points));
    }

    public static Collider chain(List<Vec2> points) {
        return of(Shape.CHAIN, 0, 0, 0, points);
    }

    private static Collider of(Shape shape, float radius, float width, float height, List<Vec2> points) {
        return new Collider(shape, radius, width, height, points, Vec2.ZERO, 0.6f, 0, 1, 1, ALL_LAYERS, false, false);
    }

    public Collider withOffset(Vec2 offset) {
        return new Collider(
                shape,
                radius,
                width,
                height,
                points,
                offset,
                friction,
                restitution,
                density,
                layers,
                mask,
                isSensor,
                isOneWay);
    }

    /** 0 is ice, and the default is 0.6. Two frictions mix by their geometric mean. */
    public Collider withFriction(float friction) {
        return new Collider(
                shape,
                radius,
                width,
                height,
                points,
                offset,
                friction,
                restitution,
                density,
                layers,
                mask,
                isSensor,
                isOneWay);
    }

    /** The share of its speed that survives a bounce: 0 by default. Of two restitutions, the larger counts. */
    public Collider withRestitution(float restitution) {
        return new Collider(
                shape,
                radius,
                width,
                height,
                points,
                offset,
                friction,
                restitution,
                density,
                layers,
                mask,
                isSensor,
                isOneWay);
    }

    /** In kilograms per square metre: 1 by default. */
    public Collider withDensity(float density) {
        return new Collider(
                shape,
                radius,
                width,
                height,
                points,
                offset,
                friction,
                restitution,
                density,
                layers,
                mask,
                isSensor,
                isOneWay);
    }

    /** Puts it in the layers whose bits are set. By default it is in layer 1 alone. */
    public Collider withLayers(int layers) {
        return withLayers(layers, mask);
    }

    /** Two colliders meet only if each has a layer that is in the other's mask. */
    public Collider withLayers(int layers, int mask) {
        return new Collider(
                shape,
                radius,
                width,
                height,
                points,
                offset,
                friction,
                restitution,
                density,
                layers,
                mask,
                isSensor,
                isOneWay);
    }

    /** Reports what overlaps it, and stops nothing. */
    public Collider sensor() {
        return new Collider(
                shape,
                radius,
                width,
                height,
                points,
                offset,
                friction,
                restitution,
                density,
                layers,
                mask,
                true,
                isOneWay);
    }

    /** Stops only what comes from above, where above is the entity's own y axis. */
    public Collider oneWay() {
        return new Collider(
                shape,
                radius,
                width,
                height,
                points,
                offset,
                friction,
                restitution,
                density,
                layers,
                mask,
                isSensor,
                true);
    }
}
