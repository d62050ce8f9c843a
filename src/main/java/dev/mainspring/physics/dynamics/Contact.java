package dev.mainspring.physics.dynamics;

import dev.mainspring.physics.geometry.Gap;
import dev.mainspring.physics.geometry.Manifold;
import java.util.Comparator;

/**
 * Two shapes that are near each other. When one of them is removed, the contact becomes an orphan, which keeps its state
 * until the next step. If the same two entities have shapes again by then, their new contact inherits that state. A
 * restored world begins with orphans alone.
 */
@SuppressWarnings("NullAway.Init") // an orphan has no shapes, and nothing asks it for them
public final class Contact extends Manifold {

    /** The order in which contacts are solved and reported. It depends on the entities alone, and not on history. */
    static final Comparator<Contact> ORDER = (a, b) -> a.keyA != b.keyA
            ? Long.compare(a.keyA, b.keyA)
            : a.keyB != b.keyB ? Long.compare(a.keyB, b.keyB) : Integer.compare(a.part, b.part);

    /** The shape with the smaller key comes first. */
    Shape a, b;

    Body bodyA, bodyB;
    long keyA, keyB;

    /** The edge of whichever shape is a chain. */
    int part;

    int indexInA, indexInB;
    boolean orphan, active, sensor, oneWay;
    float friction, restitution;

    /** Whether it got an impulse in this step, or a fast body crossed the sensor. */
    boolean struck;

    // The state that outlasts a step, together with the number of points

    /** As last reported. */
    boolean touching;

    /** Whether one shape is on its way through the other, which is one-way. */
    boolean passing;

    /** The impulses of the last sub-step, with which the next one starts. */
    float impulse1, impulse2, frictionImpulse;

    /** A fingerprint of the points and the materials. */
    long print;

    void reset(long keyA, long keyB, int part) {
        this.keyA = keyA;
        this.keyB = keyB;
        this.part = part;
        orphan = true;
        active = false;
        forget();
    }

    void forget() {
        struck = touching = passing = false;
        points = 0;
        impulse1 = impulse2 = frictionImpulse = 0;
        print = 0;
    }

    void link(Shape a, Shape b) {
        reset(a.key, b.key, a.part + b.part);
        this.a = a;
        this.b = b;
        bodyA = a.body;
        bodyB = b.body;
        indexInA = a.contacts.add(this);
        indexInB = b.contacts.add(this);
        orphan = false;
        sensor = a.isSensor() || b.isSensor();
        oneWay = a.collider.isOneWay() || b.collider.isOneWay();
        friction = (float) Math.sqrt(a.collider.friction() * b.collider.friction());
        restitution = Math.max(a.collider.restitution(), b.collider.restitution());
    }

    void unlink() {
        leave(a, indexInA);
        leave(b, indexInB);
        orphan = true;
    }

    private static void leave(Shape shape, int index) {
        Contact moved = shape.contacts.removeAt(index);
        if (moved.a == shape) {
            moved.indexInA = index;
        } else {
            moved.indexInB = index;
        }
    }

    void inherit(Contact from) {
        points = from.points;
        touching = from.touching;
        passing = from.passing;
        impulse1 = from.impulse1;
        impulse2 = from.impulse2;
        frictionImpulse = from.frictionImpulse;
        print = from.print;
    }

    Shape other(Shape shape) {
        return shape == a ? b : a;
    }

    /** Whether the shapes are close enough to push each other. */
    public boolean isSolid() {
        return points > 0 && !sensor && !passing && !orphan;
    }

    /** Finds the points again. Doing that twice for the same poses changes nothing. */
    void update(Scale scale, float seconds, Gap gap) {
        int before = points;
        points = 0;
        if (a.hull.bounds.isNear(b.hull.bounds, scale.reach()) && !Link.keepsApart(bodyA, bodyB)) {
            if (sensor) {
                points = gap.measure(a.hull, b.hull, touching ? scale.slop() : -scale.graze()) ? 1 : 0;
                passing = false;
                impulse1 = impulse2 = frictionImpulse = 0;
                print = 0;
                return;
            }
            collide(a.hull, b.hull, scale.reach(), gap);
        }
        passing = oneWay && points > 0 && passes(before > 0 && !passing, scale, seconds);
        if (points == 0 || passing) {
            impulse1 = impulse2 = frictionImpulse = 0;
            print = 0;
            return;
        }
        if (points != before) {
            float total = impulse1 + impulse2;
            impulse1 = gap1 <= gap2 ? total : 0;
            impulse2 = total - impulse1;
        }
        print = Prints.mix(Prints.mix(Prints.mix(1, x1 + x2, y1 + y2), gap1, gap2), normalX + friction, normalY);
    }

    /** A one-way shape holds what meets it from above, and what it already held. */
    private boolean passes(boolean held, Scale scale, float seconds) {
        if (!a.blocksFrom(normalX, normalY) || !b.blocksFrom(-normalX, -normalY)) {
            return true;
        }
        float allowed = scale.slop() + (passing ? 0 : scale.reach() + Math.max(0, approach()) * seconds);
        return !held && smallestGap() < -allowed;
    }

    private float approach() {
        return (bodyA.velocityX - bodyB.velocityX) * normalX + (bodyA.velocityY - bodyB.velocityY) * normalY;
    }

    /** Once touching, shapes count as touching for as long as they have points, so that a tremor sends no messages. */
    boolean touchesNow(Scale scale) {
        if (orphan || struck || points == 0 || passing) {
            return struck;
        }
        // What is just leaving the top of a one-way shape has not landed on it
        return touching || sensor || (smallestGap() <= scale.slop() && !(oneWay && approach() < 0));
    }
}
