package dev.mainspring.physics.dynamics;

import static dev.mainspring.physics.dynamics.Link.LOCK;
import static dev.mainspring.physics.dynamics.Link.LOWER;
import static dev.mainspring.physics.dynamics.Link.MOTOR;
import static dev.mainspring.physics.dynamics.Link.POINT_X;
import static dev.mainspring.physics.dynamics.Link.POINT_Y;
import static dev.mainspring.physics.dynamics.Link.SPRING;
import static dev.mainspring.physics.dynamics.Link.UPPER;
import static dev.mainspring.physics.dynamics.Motions.DX;
import static dev.mainspring.physics.dynamics.Motions.DY;
import static dev.mainspring.physics.dynamics.Motions.SPIN;
import static dev.mainspring.physics.dynamics.Motions.TURN;
import static dev.mainspring.physics.dynamics.Motions.VX;
import static dev.mainspring.physics.dynamics.Motions.VY;

import dev.mainspring.math.Angles;
import dev.mainspring.physics.Joint;
import dev.mainspring.physics.Joint.Kind;

/**
 * Finds the impulses of one joint. Every kind locks some ways in which its bodies could move against each other, and
 * leaves one coordinate free for a spring, a motor and limits.
 *
 * <pre>
 *            locked                       free
 * hinge      the point                    the angle
 * weld       the point                    the angle, which is locked too unless there is a spring
 * slider     the angle, and sideways      the travel
 * distance                                the length, which is locked too unless anything acts on it
 * </pre>
 */
@SuppressWarnings("NullAway.Init") // prepare comes first
final class JointSolver {

    private static final float ANY = Float.POSITIVE_INFINITY;

    /** One way of moving against each other: along a direction, with a lever on each body. */
    private final class Coordinate {

        float value;
        private float x, y, armA, armB, mass;

        void set(float value, float x, float y, float armA, float armB) {
            this.value = value;
            this.x = x;
            this.y = y;
            this.armA = armA;
            this.armB = armB;
            Body a = link.a, b = link.b;
            float inverse = (a.inverseMass + b.inverseMass) * (x * x + y * y)
                    + a.inverseInertia * armA * armA
                    + b.inverseInertia * armB * armB;
            mass = inverse > 0 ? 1 / inverse : 0;
        }

        float speed() {
            return x * difference(VX)
                    + y * difference(VY)
                    + armB * motions.get(link.b, SPIN)
                    - armA * motions.get(link.a, SPIN);
        }

        void push(float impulse) {
            motions.push(link.a, -impulse * x, -impulse * y, -impulse * armA);
            motions.push(link.b, impulse * x, impulse * y, impulse * armB);
        }

        /** Changes one of the joint's impulses, within bounds, so that the coordinate moves at the wanted speed. */
        void drive(int which, float wanted, Softness soft, float least, float most) {
            float old = link.impulses[which];
            float impulse = Math.max(least, Math.min(soft.firmness * (old + mass * (wanted - speed())), most));
            link.impulses[which] = mass > 0 ? impulse : 0;
            push(link.impulses[which] - old);
        }

        void hold(int which, float target, Softness soft) {
            drive(which, soft.rate * (target - value), soft, -ANY, ANY);
        }
    }

    private final Link link;
    private final Coordinate free = new Coordinate(), sideways = new Coordinate(), turning = new Coordinate();
    private final Softness spring = new Softness();
    private Motions motions;
    private float subStep;
    private boolean holdsPoint, locked;

    /** From each centre of mass to its anchor, and from the first anchor to the second. */
    private float armAX, armAY, armBX, armBY, apartX, apartY;

    JointSolver(Link link) {
        this.link = link;
    }

    void prepare(Motions motions, float subStep) {
        this.motions = motions;
        this.subStep = subStep;
        Joint joint = link.joint;
        boolean springy = joint.springFrequency() > 0;
        boolean actedOn = springy || joint.motorForce() > 0 || joint.lower() > -ANY || joint.upper() < ANY;
        holdsPoint = joint.kind() == Kind.HINGE || joint.kind() == Kind.WELD;
        locked = joint.kind() == Kind.SLIDER || (joint.kind() != Kind.HINGE && !actedOn);
        if (springy) {
            spring.tune(joint.springFrequency(), joint.springDamping(), subStep);
        }
        keepIf(POINT_X, joint.kind() != Kind.DISTANCE);
        keepIf(POINT_Y, holdsPoint);
        keepIf(LOCK, locked);
        keepIf(SPRING, springy);
        keepIf(MOTOR, joint.motorForce() > 0);
        keepIf(LOWER, joint.lower() > -ANY);
        keepIf(UPPER, joint.upper() < ANY);
        measure();
    }

    private void keepIf(int which, boolean used) {
        link.impulses[which] = used ? link.impulses[which] : 0;
    }

    /** Works out the levers and the errors for where the bodies are now. */
    void measure() {
        Body a = link.a, b = link.b;
        Joint joint = link.joint;
        float angleA = a.angle + motions.get(a, TURN), angleB = b.angle + motions.get(b, TURN);
        float cosA = Angles.cos(angleA),
                sinA = Angles.sin(angleA),
                cosB = Angles.cos(angleB),
                sinB = Angles.sin(angleB);
        float ax = joint.anchor().x() - a.localCenterX, ay = joint.anchor().y() - a.localCenterY;
        float bx = joint.otherAnchor().x() - b.localCenterX,
                by = joint.otherAnchor().y() - b.localCenterY;
        armAX = cosA * ax - sinA * ay;
        armAY = sinA * ax + cosA * ay;
        armBX = cosB * bx - sinB * by;
        armBY = sinB * bx + cosB * by;
        apartX = (b.centerX() - a.centerX()) + difference(DX) + (armBX - armAX);
        apartY = (b.centerY() - a.centerY()) + difference(DY) + (armBY - armAY);
        // The angle wraps around opposite the middle of the limits, where the hinge never is
        float middle = holdsPoint && joint.upper() < ANY ? (joint.lower() + joint.upper()) / 2 : 0;
        float angle = Angles.wrap(angleB - angleA - joint.angle() - middle) + middle;
        if (holdsPoint) {
            free.set(angle, 0, 0, 1, 1);
        } else if (joint.kind() == Kind.SLIDER) {
            float length = joint.axis().length();
            float x = (cosA * joint.axis().x() - sinA * joint.axis().y()) / length;
            float y = (sinA * joint.axis().x() + cosA * joint.axis().y()) / length;
            along(free, x, y);
            along(sideways, -y, x);
            turning.set(angle, 0, 0, 1, 1);
        } else {
            float length = (float) Math.sqrt(apartX * apartX + apartY * apartY);
            along(free, length > 0 ? apartX / length : 1, length > 0 ? apartY / length : 0);
        }
    }

    private void along(Coordinate coordinate, float x, float y) {
        coordinate.set(
                apartX * x + apartY * y, x, y, (armAX + apartX) * y - (armAY + apartY) * x, armBX * y - armBY * x);
    }

    void warmStart() {
        float[] impulses = link.impulses;
        free.push(impulses[SPRING] + impulses[MOTOR] + impulses[LOWER] + impulses[UPPER]);
        if (link.joint.kind() == Kind.SLIDER) {
            turning.push(impulses[LOCK]);
            sideways.push(impulses[POINT_X]);
        } else {
            free.push(impulses[LOCK]);
            pushPoint(impulses[POINT_X], impulses[POINT_Y]);
        }
    }

    /** The locks come last, so that the joint holds together whatever its motor does. */
    void solve(Softness soft, boolean pushing) {
        Joint joint = link.joint;
        float rest = joint.kind() == Kind.DISTANCE ? joint.length() : 0;
        if (joint.springFrequency() > 0 && pushing) {
            free.hold(SPRING, rest, spring);
        }
        if (joint.motorForce() > 0) {
            // A motor stops at a limit. One without a limit on its force would otherwise fight it ever harder
            float back = Math.min(0, joint.lower() - free.value) / subStep,
                    ahead = Math.max(0, joint.upper() - free.value) / subStep;
            float most = joint.motorForce() * subStep;
            free.drive(MOTOR, Math.max(back, Math.min(joint.motorSpeed(), ahead)), Softness.RIGID, -most, most);
        }
        if (joint.lower() > -ANY) {
            limit(LOWER, joint.lower() - free.value, free.value > joint.lower(), soft, 0, ANY);
        }
        if (joint.upper() < ANY) {
            limit(UPPER, joint.upper() - free.value, free.value < joint.upper(), soft, -ANY, 0);
        }
        if (joint.kind() == Kind.SLIDER) {
            turning.hold(LOCK, 0, soft);
            sideways.hold(POINT_X, 0, soft);
        } else if (locked) {
            free.hold(LOCK, rest, soft);
        }
        if (holdsPoint) {
            holdPoint(soft);
        }
    }

    /** Within a limit, the coordinate may go just as far as the limit in this sub-step. */
    private void limit(int which, float toLimit, boolean within, Softness soft, float least, float most) {
        free.drive(
                which, within ? toLimit / subStep : toLimit * soft.rate, within ? Softness.RIGID : soft, least, most);
    }

    /** Solves both directions at once, since a push along one turns the bodies and so moves the point along the other. */
    private void holdPoint(Softness soft) {
        Body a = link.a, b = link.b;
        float spinA = motions.get(a, SPIN), spinB = motions.get(b, SPIN);
        double errorX = difference(VX) - spinB * armBY + spinA * armAY + soft.rate * apartX;
        double errorY = difference(VY) + spinB * armBX - spinA * armAX + soft.rate * apartY;
        // Doubles, since the determinant is a small difference of large numbers for a small body on a long arm
        double turnsA = a.inverseInertia, turnsB = b.inverseInertia, moves = a.inverseMass + b.inverseMass;
        double xx = moves + turnsA * armAY * armAY + turnsB * armBY * armBY;
        double yy = moves + turnsA * armAX * armAX + turnsB * armBX * armBX;
        double xy = -turnsA * armAX * armAY - turnsB * armBX * armBY;
        double share = soft.firmness / (xx * yy - xy * xy);
        float x = (float) (share * (xy * errorY - yy * errorX)) - soft.give * link.impulses[POINT_X];
        float y = (float) (share * (xy * errorX - xx * errorY)) - soft.give * link.impulses[POINT_Y];
        link.impulses[POINT_X] += x;
        link.impulses[POINT_Y] += y;
        pushPoint(x, y);
    }

    private void pushPoint(float x, float y) {
        motions.push(link.a, -x, -y, armAY * x - armAX * y);
        motions.push(link.b, x, y, armBX * y - armBY * x);
    }

    private float difference(int field) {
        return motions.get(link.b, field) - motions.get(link.a, field);
    }
}
