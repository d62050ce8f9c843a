package dev.mainspring.physics.dynamics;

import static dev.mainspring.physics.dynamics.Motions.DX;
import static dev.mainspring.physics.dynamics.Motions.DY;
import static dev.mainspring.physics.dynamics.Motions.TURN;

import dev.mainspring.physics.geometry.Bounds;
import dev.mainspring.physics.geometry.Sweep;
import java.util.function.Consumer;

/**
 * Follows a fast body along its way through a step. It stops the body at the first obstacle, where the next step's contact
 * takes over, and notes the sensors that it crossed before.
 */
@SuppressWarnings("NullAway.Init") // the shape is set before each search
final class FastBodies {

    private final BroadPhase broadPhase;
    private final Contacts contacts;
    private final Motions motions;
    private final Scale scale;
    private final Sweep sweep = new Sweep();
    private final Bounds way = new Bounds();
    private final Consumer<Shape> visitor = this::visit;

    /** Pairs of a shape of the body and a shape on its way, of which one is a sensor. */
    private final Bag<Shape> sensed = new Bag<>();

    private Shape shape;
    private float time;

    FastBodies(BroadPhase broadPhase, Contacts contacts, Motions motions, Scale scale) {
        this.broadPhase = broadPhase;
        this.contacts = contacts;
        this.motions = motions;
        this.scale = scale;
    }

    /** Whether it goes far enough in this step to end deep inside something, or beyond it. */
    boolean isFast(Body body) {
        float dx = motions.get(body, DX), dy = motions.get(body, DY);
        float travel = (float) Math.sqrt(dx * dx + dy * dy) + Math.abs(motions.get(body, TURN)) * body.outerRadius;
        return body.isDynamic() && travel > 2 * depthAllowed(body.innerRadius);
    }

    private float depthAllowed(float innerRadius) {
        return Math.min(innerRadius / 4, scale.reach());
    }

    /** The share of its move that the body can make. It must still be at its start, and the obstacles at their ends. */
    float freeShare(Body body) {
        time = 1;
        float turn = Math.abs(motions.get(body, TURN));
        for (int i = 0; i < body.shapes.size(); i++) {
            shape = body.shapes.get(i);
            way.set(shape.hull.bounds)
                    .grow(Math.min(turn, 2) * body.outerRadius)
                    .stretch(motions.get(body, DX), motions.get(body, DY));
            broadPhase.others.search(way, visitor);
            if (body.bullet) {
                broadPhase.dynamic.search(way, visitor);
            }
        }
        while (sensed.size() > 0) {
            Shape other = sensed.removeLast();
            shape = sensed.removeLast();
            if (start(other) > 0
                    && sweep.timeOf(-scale.slop(), scale.slop() - scale.graze(), time, other.hull) <= time) {
                contacts.between(shape, other).struck = true;
            }
        }
        return time;
    }

    private void visit(Shape other) {
        boolean bothBullets = other.body.bullet && other.body.isDynamic();
        if (bothBullets || !shape.meets(other) || Link.keepsApart(shape.body, other.body)) {
            return;
        }
        if (shape.isSensor() || other.isSensor()) {
            sensed.add(shape);
            sensed.add(other);
        } else {
            time = Math.min(time, timeOfImpact(other));
        }
    }

    /** Only an obstacle that the shape would sink into counts, so that it does not stop at a floor's next tile. */
    private float timeOfImpact(Shape other) {
        float distance = start(other);
        boolean held = distance <= scale.reach();
        float depth = held ? shape.innerRadius / 4 : depthAllowed(shape.innerRadius);
        float target = Math.min(distance, 0) - depth;
        boolean oneWay = shape.collider.isOneWay() || other.collider.isOneWay();
        if (target < -0.9f * shape.innerRadius || (oneWay && distance < -scale.slop())) {
            return Sweep.NEVER;
        }
        float deep = sweep.timeOf(target, depth / 4, 1, other.hull);
        float nx = sweep.gap.normalX, ny = sweep.gap.normalY;
        if (deep > 1 || !other.blocksFrom(nx, ny) || !shape.blocksFrom(-nx, -ny)) {
            return Sweep.NEVER;
        }
        if (held) {
            return deep;
        }
        start(other);
        return Math.min(deep, sweep.timeOf(0, scale.graze(), deep, other.hull));
    }

    /** Sets the sweep up as the other shape sees it, since that may have moved too. Returns the distance at the start. */
    private float start(Shape other) {
        Body body = shape.body;
        float otherX = motions.get(other.body, DX), otherY = motions.get(other.body, DY);
        sweep.path(
                shape.local,
                body.centerX() + otherX,
                body.centerY() + otherY,
                motions.get(body, DX) - otherX,
                motions.get(body, DY) - otherY);
        sweep.turn(body.angle, motions.get(body, TURN), body.localCenterX, body.localCenterY);
        return sweep.distanceAt(0, other.hull);
    }
}
