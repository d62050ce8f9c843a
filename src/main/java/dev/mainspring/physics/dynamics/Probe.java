package dev.mainspring.physics.dynamics;

import dev.mainspring.math.Vec2;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.Hit;
import dev.mainspring.physics.Space;
import dev.mainspring.physics.geometry.Bounds;
import dev.mainspring.physics.geometry.Hull;
import dev.mainspring.physics.geometry.Manifold;
import dev.mainspring.physics.geometry.Ray;
import dev.mainspring.physics.geometry.Sweep;
import dev.mainspring.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers questions about a world's shapes. It only reads the world, but each thread needs a probe of its own. */
public final class Probe implements Space {

    private final BroadPhase broadPhase;
    private final float graze;
    private final Ray ray = new Ray();
    private final Sweep sweep = new Sweep();
    private final Manifold touch = new Manifold();
    private final Bounds box = new Bounds();
    private final Placement placement = new Placement();
    private final Consumer<Shape> aimAt = this::aimAt;
    private int mask;

    /** The nearest hit so far. */
    private @Nullable Shape hit;

    private float rank, fraction, normalX, normalY, pointX, pointY;

    public Probe(Dynamics world) {
        broadPhase = world.broadPhase;
        graze = world.scale.graze();
    }

    @Override
    public Optional<Hit> raycast(Vec2 from, Vec2 to, int mask) {
        begin(from, to, mask);
        ray.aim(from.x(), from.y(), to.x(), to.y());
        broadPhase.others.search(ray, aimAt);
        broadPhase.dynamic.search(ray, aimAt);
        return result();
    }

    private void aimAt(Shape shape) {
        float before = ray.fraction;
        if (!isInMask(shape) || shape.isSensor() || !ray.hits(shape.hull)) {
            return;
        }
        if (!shape.blocksFrom(ray.normalX, ray.normalY)) {
            ray.fraction = before;
        } else if (wins(shape, ray.fraction)) {
            fraction = ray.fraction;
            normalX = ray.normalX;
            normalY = ray.normalY;
            pointX = ray.x + fraction * ray.dx;
            pointY = ray.y + fraction * ray.dy;
        }
    }

    @Override
    public Optional<Hit> cast(Collider shape, float rotation, Vec2 from, Vec2 to, int mask) {
        begin(from, to, mask);
        Vec2 way = to.minus(from);
        float end = 1 + 4 * graze / Math.max(way.length(), graze);
        for (Hull hull : hulls(shape, rotation, from)) {
            sweep.slide(hull, way.x(), way.y());
            broadPhase.search(box.set(hull.bounds).stretch(way.x(), way.y()), other -> sweepTo(other, end));
        }
        return result();
    }

    /** As for a mover, a collider counts only if the shape would do more than graze it. */
    private void sweepTo(Shape other, float end) {
        if (!isInMask(other) || other.isSensor() || sweep.distanceAt(0, other.hull) < -2 * graze) {
            return;
        }
        float deep = sweep.sinksIn(graze, end, other.hull);
        if (deep <= end && other.blocksFrom(sweep.gap.normalX, sweep.gap.normalY) && wins(other, deep)) {
            fraction = sweep.touchBefore(deep);
            normalX = sweep.gap.normalX;
            normalY = sweep.gap.normalY;
            sweep.distanceAt(fraction, other.hull);
            touch.collide(other.hull, sweep.placed, sweep.gap.distance + graze, sweep.gap);
            pointX = touch.points == 0 ? sweep.gap.x : (touch.x1 + touch.x2) / 2;
            pointY = touch.points == 0 ? sweep.gap.y : (touch.y1 + touch.y2) / 2;
        }
    }

    @Override
    public List<Entity> overlapping(Vec2 point, int mask) {
        begin(point, point, mask);
        List<Shape> found = new ArrayList<>();
        broadPhase.search(box.set(point.x(), point.y(), point.x(), point.y()), shape -> {
            if (isInMask(shape) && shape.hull.distanceTo(point.x(), point.y()) <= 0) {
                found.add(shape);
            }
        });
        return entities(found);
    }

    @Override
    public List<Entity> overlapping(Collider shape, float rotation, Vec2 at, int mask) {
        begin(at, at, mask);
        List<Shape> found = new ArrayList<>();
        for (Hull hull : hulls(shape, rotation, at)) {
            broadPhase.search(hull.bounds, other -> {
                if (isInMask(other)
                        && hull.bounds.isNear(other.hull.bounds, 0)
                        && sweep.gap.measure(other.hull, hull, 0)) {
                    found.add(other);
                }
            });
        }
        return entities(found);
    }

    private void begin(Vec2 from, Vec2 to, int mask) {
        if (!from.isFinite() || !to.isFinite()) {
            throw new IllegalArgumentException(
                    "Space cannot look at %s. Give finite coordinates".formatted(from.isFinite() ? to : from));
        }
        this.mask = mask;
        hit = null;
    }

    private Hull[] hulls(Collider shape, float rotation, Vec2 at) {
        if (!Float.isFinite(rotation)) {
            throw new IllegalArgumentException(
                    "Space cannot turn a shape by %s. Give a finite angle".formatted(rotation));
        }
        Hull[] hulls = new Hull[Placement.parts(shape)];
        for (int part = 0; part < hulls.length; part++) {
            hulls[part] = placement.set(at.x(), at.y(), rotation, 1, 1).hull(shape, part);
        }
        return hulls;
    }

    private boolean isInMask(Shape shape) {
        return (shape.collider.layers() & mask) != 0;
    }

    private boolean wins(Shape shape, float shapeRank) {
        if (hit != null && !shape.precedes(shapeRank, hit, rank)) {
            return false;
        }
        hit = shape;
        rank = shapeRank;
        return true;
    }

    private Optional<Hit> result() {
        return hit == null
                ? Optional.empty()
                : Optional.of(new Hit(
                        Entity.of(hit.id()),
                        new Vec2(pointX, pointY),
                        new Vec2(normalX + 0f, normalY + 0f),
                        fraction + 0f));
    }

    /** Several edges of one chain give one entity. */
    private static List<Entity> entities(List<Shape> shapes) {
        shapes.sort(Shape.ORDER);
        List<Entity> entities = new ArrayList<>(shapes.size());
        for (int i = 0; i < shapes.size(); i++) {
            if (i == 0 || shapes.get(i).key != shapes.get(i - 1).key) {
                entities.add(Entity.of(shapes.get(i).id()));
            }
        }
        return entities;
    }
}
