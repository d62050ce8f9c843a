package dev.mainspring.physics.dynamics;

import dev.mainspring.physics.Joint;
import java.util.Comparator;

/** A joint between two bodies, with the impulses that it carries from step to step. */
public final class Link {

    static final Comparator<Link> ORDER = (a, b) -> Long.compare(Body.keyOf(a.id), Body.keyOf(b.id));

    /** The constraints that a joint may have, as indexes of its impulses. */
    static final int POINT_X = 0, POINT_Y = 1, LOCK = 2, SPRING = 3, MOTOR = 4, LOWER = 5, UPPER = 6, IMPULSES = 7;

    /** Of the joint's own entity. */
    public final long id;

    public final Body a, b;

    /** In the coordinates of its ends. */
    public Joint joint;

    final float[] impulses = new float[IMPULSES];
    final JointSolver solver = new JointSolver(this);
    boolean removed;

    Link(long id, Body a, Body b, Joint joint) {
        this.id = id;
        this.a = a;
        this.b = b;
        this.joint = joint;
    }

    Body other(Body body) {
        return body == a ? b : a;
    }

    /** Whether a joint between the bodies turns their collision off. */
    static boolean keepsApart(Body one, Body other) {
        Body sparse = one.links.size() < other.links.size() ? one : other;
        for (int i = 0; i < sparse.links.size(); i++) {
            Link link = sparse.links.get(i);
            if (link.other(sparse) == (sparse == one ? other : one) && !link.joint.isColliding()) {
                return true;
            }
        }
        return false;
    }

    boolean keepsAwake() {
        return (joint.motorForce() > 0 && joint.motorSpeed() != 0) || a.isDriven() || b.isDriven();
    }

    /** The joint's settings and the pose of its far end. */
    long fingerprint(Body seenFrom) {
        long print = Prints.mix(other(seenFrom).posePrint(), id);
        print = Prints.mix(print, joint.anchor().x(), joint.anchor().y());
        print = Prints.mix(print, joint.otherAnchor().x(), joint.otherAnchor().y());
        print = Prints.mix(print, joint.axis().x(), joint.axis().y());
        print = Prints.mix(Prints.mix(print, joint.angle(), joint.length()), joint.lower(), joint.upper());
        print = Prints.mix(print, joint.motorSpeed(), joint.motorForce());
        print = Prints.mix(print, joint.springFrequency(), keepsAwake() ? 1 : 0);
        return Prints.mix(print, joint.kind().name().hashCode());
    }
}
