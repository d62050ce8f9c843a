package dev.mainspring.physics.dynamics;

import dev.mainspring.physics.geometry.Bounds;
import dev.mainspring.physics.geometry.Hull;
import dev.mainspring.physics.geometry.Ray;
import dev.mainspring.physics.geometry.Sweep;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Carries a mover's shapes through the world, and tells what they run into.
 *
 * <p>An obstacle counts only if the mover would sink into it by more than {@link Scale#graze}, and the normal is taken at
 * that depth. The side of a floor's next tile is never entered that deeply, so the mover cannot catch on it.
 */
@SuppressWarnings("NullAway.Init") // begin comes first
final class Feeler {

    /** Where the mover is so far. */
    float x, y;

    /** A body to pass through. */
    @Nullable
    Body ignored;

    /** The last result: the obstacle, the normal from it to the mover, and the point on the mover. */
    Shape hit;

    float normalX, normalY, pointX, pointY;

    /** After {@link #advance}, the share of the move that was made. After {@link #overlaps}, the depth. */
    float share, depth;

    private final BroadPhase broadPhase;
    private final float graze;
    private final Sweep sweep = new Sweep();
    private final Hull here = new Hull();
    private final Bounds box = new Bounds();
    private final Ray ray = new Ray();
    private final Consumer<Shape> sweepTo = this::sweepTo, measure = this::measure, aimAt = this::aimAt;
    private Body body;
    private Shape own;
    private boolean dropping, found, oneWayToo;

    /** Of the best candidate so far: the smaller the better. */
    private float rank;

    private float end;

    Feeler(BroadPhase broadPhase, Scale scale) {
        this.broadPhase = broadPhase;
        graze = scale.graze();
    }

    void begin(Body body, boolean dropping) {
        this.body = body;
        this.dropping = dropping;
        x = body.x;
        y = body.y;
    }

    /** Moves as far as it can, and returns whether something stopped it. */
    boolean advance(float dx, float dy) {
        float length = (float) Math.sqrt(dx * dx + dy * dy);
        found = false;
        share = 1;
        if (length > 0) {
            // It looks a little beyond the move, so that a slow mover stops at a surface and does not creep into it
            end = 1 + 4 * graze / length;
            search(dx, dy, sweepTo);
        }
        // A mover that stands still must keep exactly its place, whatever the rounding
        if (!found || share * length > graze / 16) {
            x += share * dx;
            y += share * dy;
        } else if (depth > graze / 16 && depth < 2 * graze) {
            x += depth * normalX;
            y += depth * normalY;
        }
        return found;
    }

    /** Moves, and goes on along the surfaces that it meets. */
    void slide(float dx, float dy) {
        float leftX = dx, leftY = dy;
        for (int i = 0; i < 3 && advance(leftX, leftY); i++) {
            float along = (1 - share) * (leftY * normalX - leftX * normalY);
            leftX = -along * normalY;
            leftY = along * normalX;
            if (leftX * dx + leftY * dy <= 0) {
                return;
            }
        }
    }

    /**
     * Finds the obstacle that the mover is deepest in. Dynamic bodies do not count, since the solver pushes those away.
     *
     * @param oneWayToo whether to count a one-way platform that has just risen into the mover's feet
     */
    boolean overlaps(boolean oneWayToo) {
        this.oneWayToo = oneWayToo;
        found = false;
        search(0, 0, measure);
        return found;
    }

    /** Finds the first obstacle on a line, and sets only the normal. */
    boolean probe(float fromX, float fromY, float dx, float dy) {
        found = false;
        ray.aim(fromX, fromY, fromX + dx, fromY + dy);
        broadPhase.search(box.set(fromX, fromY, fromX, fromY).stretch(dx, dy), aimAt);
        return found;
    }

    /** How far the mover reaches from its position in a direction. */
    float reach(float directionX, float directionY) {
        float most = -Float.MAX_VALUE;
        for (int i = 0; i < body.shapes.size(); i++) {
            Shape shape = body.shapes.get(i);
            most = shape.isSensor() ? most : Math.max(most, shape.hull.reach(body.x, body.y, directionX, directionY));
        }
        return most == -Float.MAX_VALUE ? 0 : most;
    }

    private void search(float dx, float dy, Consumer<Shape> visitor) {
        for (int i = 0; i < body.shapes.size(); i++) {
            Shape shape = body.shapes.get(i);
            if (!shape.isSensor()) {
                own = shape;
                sweep.slide(here.place(shape.local, x, y, body.cos, body.sin), dx, dy);
                broadPhase.search(box.set(here.bounds).stretch(dx, dy).grow(graze), visitor);
            }
        }
    }

    private boolean isObstacle(Shape other) {
        return own.meets(other)
                && !other.isSensor()
                && other.body != ignored
                && !(dropping && other.collider.isOneWay())
                && !Link.keepsApart(body, other.body);
    }

    private void sweepTo(Shape other) {
        if (!isObstacle(other) || !box.isNear(other.hull.bounds, 0)) {
            return;
        }
        float distance = sweep.distanceAt(0, other.hull);
        if (other.collider.isOneWay() && distance < -2 * graze) {
            return;
        }
        float deep = sweep.sinksIn(graze, end, other.hull);
        if (deep <= end && other.blocksFrom(sweep.gap.normalX, sweep.gap.normalY) && wins(other, deep)) {
            take(other);
            share = sweep.touchBefore(deep);
            depth = -sweep.gap.distance - sweep.approach() * deep;
        }
    }

    private void measure(Shape other) {
        if (!isObstacle(other) || other.body.isDynamic() || !sweep.gap.measure(other.hull, here, -graze / 8)) {
            return;
        }
        if ((!other.collider.isOneWay() || (oneWayToo && hasRisenIntoMover(other)))
                && wins(other, sweep.gap.distance)) {
            take(other);
            depth = -sweep.gap.distance;
        }
    }

    private boolean hasRisenIntoMover(Shape platform) {
        Body lift = platform.body;
        float nx = sweep.gap.normalX, ny = sweep.gap.normalY;
        float rise = lift.remembered ? (lift.x - lift.pastX) * nx + (lift.y - lift.pastY) * ny : 0;
        return platform.blocksFrom(nx, ny) && -sweep.gap.distance <= rise + 2 * graze;
    }

    private void aimAt(Shape other) {
        if (isObstacle(other) && ray.hits(other.hull) && wins(other, ray.fraction)) {
            hit = other;
            normalX = ray.normalX;
            normalY = ray.normalY;
        }
    }

    private boolean wins(Shape other, float otherRank) {
        if (found && !other.precedes(otherRank, hit, rank)) {
            return false;
        }
        found = true;
        rank = otherRank;
        return true;
    }

    private void take(Shape other) {
        hit = other;
        normalX = sweep.gap.normalX;
        normalY = sweep.gap.normalY;
        pointX = sweep.gap.x;
        pointY = sweep.gap.y;
    }
}
