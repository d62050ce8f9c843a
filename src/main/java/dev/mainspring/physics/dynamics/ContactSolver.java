package dev.mainspring.physics.dynamics;

import static dev.mainspring.physics.dynamics.Motions.DX;
import static dev.mainspring.physics.dynamics.Motions.DY;
import static dev.mainspring.physics.dynamics.Motions.SPIN;
import static dev.mainspring.physics.dynamics.Motions.TURN;
import static dev.mainspring.physics.dynamics.Motions.VX;
import static dev.mainspring.physics.dynamics.Motions.VY;

import java.util.Arrays;

/**
 * Finds the impulses that keep bodies out of each other, one contact after another, over packed arrays.
 *
 * <p>Contacts are grouped so that those in a group share no dynamic body. The processor can then work on several at once,
 * since none waits for the velocity that the previous one wrote.
 */
final class ContactSolver {

    private static final int NX = 0, NY = 1, INV_MASS_A = 2, INV_INERTIA_A = 3, INV_MASS_B = 4, INV_INERTIA_B = 5;

    /** For each point: the levers of its impulse on the bodies, the mass that it feels, its gap, and its impulse. */
    private static final int FIRST = 6, SECOND = 11, ARM_A = 0, ARM_B = 1, MASS = 2, GAP = 3, IMPULSE = 4;

    /** Both points lie on one tangent, so they share one friction constraint. It has its coefficient in place of a gap. */
    private static final int TANGENT = 16, FRICTION = GAP;

    /** The sum of the normal impulses of all sub-steps. */
    private static final int TOTAL = 21;

    private static final int STRIDE = 22;

    /** A bit for each group. The last group takes what fits nowhere else. */
    private static final int GROUPS = 16;

    /** A contact's frequency as a share of the sub-step rate. Any softer and stacks sag; any stiffer and large ones sway. */
    private static final float STIFFNESS = 0.2f;

    private static final float DAMPING_RATIO = 5;

    private static final int BOUNCE_PASSES = 4;

    /** A body does not bounce if gravity would bring it back within twice this many seconds. */
    private static final float SHORTEST_RISE = 0.05f;

    private final Motions motions;
    private final Scale scale;
    private final Softness softness = new Softness();
    private final Bag<Contact> contacts = new Bag<>();
    private final int[] groupStarts = new int[2 * GROUPS + 1];
    private int[] groupsOfBody = new int[0];

    /** For each of the contacts: its group at first, and then its row. */
    private int[] rowOf = new int[0];

    private float[] rows = new float[0];

    /** For each row: where its two bodies are in {@link Motions#state}. */
    private int[] bodies = new int[0];

    /** The rows that bounce, and for each the speeds at which its two points must part. */
    private int[] bouncing = new int[0];

    private float[] partingSpeeds = new float[0];
    private int bounces;
    private float perSubStep;

    ContactSolver(Motions motions, Scale scale) {
        this.motions = motions;
        this.scale = scale;
    }

    void prepare(Bag<Contact> active, float gravityX, float gravityY, float subStep) {
        perSubStep = 1 / subStep;
        softness.tune(STIFFNESS * perSubStep, DAMPING_RATIO, subStep);
        reserve(active.size());
        contacts.clear();
        bounces = 0;
        for (int i = 0; i < active.size(); i++) {
            Contact contact = active.get(i);
            if (needsSolving(contact)) {
                // One-point contacts go apart from two-point ones, so that the branch between them is predictable
                int group = 2 * chooseGroup(contact) + contact.points - 1;
                rowOf[contacts.add(contact)] = group;
                groupStarts[group + 1]++;
            }
        }
        for (int group = 1; group < groupStarts.length; group++) {
            groupStarts[group] += groupStarts[group - 1];
        }
        for (int i = 0; i < contacts.size(); i++) {
            rowOf[i] = groupStarts[rowOf[i]]++;
            fill(rowOf[i], contacts.get(i));
            if (contacts.get(i).restitution > 0) {
                noteBounce(rowOf[i], contacts.get(i), gravityX, gravityY);
            }
        }
    }

    private void reserve(int count) {
        if (rowOf.length < count) {
            int capacity = count + count / 2;
            rowOf = new int[capacity];
            rows = new float[capacity * STRIDE];
            bodies = new int[2 * capacity];
            bouncing = new int[capacity];
            partingSpeeds = new float[2 * capacity];
        }
        if (groupsOfBody.length < motions.slots()) {
            groupsOfBody = new int[2 * motions.slots()];
        }
        Arrays.fill(groupsOfBody, 0, motions.slots(), 0);
        Arrays.fill(groupStarts, 0);
    }

    private boolean needsSolving(Contact contact) {
        if (!contact.isSolid()) {
            return false;
        }
        Body a = contact.bodyA, b = contact.bodyB;
        if (a.isDynamic() == b.isDynamic()) {
            return a.isDynamic() && a.moving;
        }
        Shape shape = a.isDynamic() ? contact.a : contact.b;
        if (!shape.body.moving) {
            return false;
        }
        // A mover's floor carries it, so the mover must not stand in that floor's way
        MoverState mover = contact.other(shape).body.mover;
        if ((mover != null && mover.floorBody == shape.body.id) || Seams.isCovered(contact, shape, scale.slop())) {
            contact.impulse1 = contact.impulse2 = contact.frictionImpulse = 0;
            return false;
        }
        return true;
    }

    private int chooseGroup(Contact contact) {
        int a = contact.bodyA.isDynamic() ? contact.bodyA.slot : 0;
        int b = contact.bodyB.isDynamic() ? contact.bodyB.slot : 0;
        // Contacts with obstacles come last, so that they have the last word when a body is pressed against a wall
        if (a == 0 || b == 0) {
            return GROUPS - 1;
        }
        int group = Integer.numberOfTrailingZeros(~(groupsOfBody[a] | groupsOfBody[b]) | 1 << (GROUPS - 2));
        groupsOfBody[a] |= 1 << group;
        groupsOfBody[b] |= 1 << group;
        return group;
    }

    private void fill(int row, Contact contact) {
        Body a = contact.bodyA, b = contact.bodyB;
        int at = row * STRIDE;
        float nx = contact.normalX, ny = contact.normalY;
        bodies[2 * row] = a.slot * Motions.STRIDE;
        bodies[2 * row + 1] = b.slot * Motions.STRIDE;
        rows[at + NX] = nx;
        rows[at + NY] = ny;
        rows[at + INV_MASS_A] = a.inverseMass;
        rows[at + INV_INERTIA_A] = a.inverseInertia;
        rows[at + INV_MASS_B] = b.inverseMass;
        rows[at + INV_INERTIA_B] = b.inverseInertia;
        rows[at + TOTAL] = 0;
        fill(at + FIRST, a, b, contact.x1, contact.y1, nx, ny, contact.gap1, contact.impulse1);
        fill(at + SECOND, a, b, contact.x2, contact.y2, nx, ny, contact.gap2, contact.impulse2);
        fill(at + TANGENT, a, b, contact.x1, contact.y1, -ny, nx, contact.friction, contact.frictionImpulse);
        if (contact.points == 1) {
            rows[at + SECOND + MASS] = 0;
        }
    }

    private void fill(int at, Body a, Body b, float x, float y, float alongX, float alongY, float gap, float impulse) {
        float armA = (x - a.centerX()) * alongY - (y - a.centerY()) * alongX;
        float armB = (x - b.centerX()) * alongY - (y - b.centerY()) * alongX;
        rows[at + ARM_A] = armA;
        rows[at + ARM_B] = armB;
        rows[at + MASS] =
                1 / (a.inverseMass + b.inverseMass + a.inverseInertia * armA * armA + b.inverseInertia * armB * armB);
        rows[at + GAP] = gap;
        rows[at + IMPULSE] = impulse;
    }

    /** Applies the impulses of the previous sub-step, which are nearly the right ones for this. */
    void warmStart() {
        float[] r = rows, s = motions.state;
        for (int row = 0, count = contacts.size(); row < count; row++) {
            int at = row * STRIDE, a = bodies[2 * row], b = bodies[2 * row + 1];
            float first = r[at + FIRST + IMPULSE],
                    second = r[at + SECOND + IMPULSE],
                    tangent = r[at + TANGENT + IMPULSE];
            s[a + SPIN] -= r[at + INV_INERTIA_A]
                    * (first * r[at + FIRST + ARM_A]
                            + second * r[at + SECOND + ARM_A]
                            + tangent * r[at + TANGENT + ARM_A]);
            s[b + SPIN] += r[at + INV_INERTIA_B]
                    * (first * r[at + FIRST + ARM_B]
                            + second * r[at + SECOND + ARM_B]
                            + tangent * r[at + TANGENT + ARM_B]);
            pushCenters(r, at, s, a, b, first + second, tangent);
        }
    }

    /**
     * One pass over all contacts. Before the bodies advance, it pushes overlapping ones apart as a stiff spring would.
     * After that it takes the speed of that push away again, so that it adds no energy, and applies friction.
     */
    void solve(boolean pushing) {
        float[] r = rows, s = motions.state;
        Softness soft = pushing ? softness : Softness.RIGID;
        for (int row = 0, count = contacts.size(); row < count; row++) {
            int at = row * STRIDE, a = bodies[2 * row], b = bodies[2 * row + 1];
            float nx = r[at + NX], ny = r[at + NY], turnsA = r[at + INV_INERTIA_A], turnsB = r[at + INV_INERTIA_B];
            float vx = s[b + VX] - s[a + VX], vy = s[b + VY] - s[a + VY], spinA = s[a + SPIN], spinB = s[b + SPIN];
            float parting = nx * vx + ny * vy;
            float parted = nx * (s[b + DX] - s[a + DX]) + ny * (s[b + DY] - s[a + DY]);

            float armA = r[at + FIRST + ARM_A], armB = r[at + FIRST + ARM_B];
            float normal = press(
                    r,
                    at + FIRST,
                    parted + armB * s[b + TURN] - armA * s[a + TURN],
                    parting + armB * spinB - armA * spinA,
                    soft);
            spinA -= turnsA * armA * normal;
            spinB += turnsB * armB * normal;

            if (r[at + SECOND + MASS] > 0) {
                armA = r[at + SECOND + ARM_A];
                armB = r[at + SECOND + ARM_B];
                parting += (r[at + INV_MASS_A] + r[at + INV_MASS_B]) * normal;
                float second = press(
                        r,
                        at + SECOND,
                        parted + armB * s[b + TURN] - armA * s[a + TURN],
                        parting + armB * spinB - armA * spinA,
                        soft);
                spinA -= turnsA * armA * second;
                spinB += turnsB * armB * second;
                normal += second;
            }

            float load = r[at + FIRST + IMPULSE] + r[at + SECOND + IMPULSE];
            r[at + TOTAL] += load;
            float tangent = 0;
            if (!pushing) {
                armA = r[at + TANGENT + ARM_A];
                armB = r[at + TANGENT + ARM_B];
                tangent = rub(r, at + TANGENT, nx * vy - ny * vx + armB * spinB - armA * spinA, load);
                spinA -= turnsA * armA * tangent;
                spinB += turnsB * armB * tangent;
            }
            s[a + SPIN] = spinA;
            s[b + SPIN] = spinB;
            pushCenters(r, at, s, a, b, normal, tangent);
        }
    }

    /** Returns the change of a point's impulse. A point with a gap may close just that gap in this sub-step. */
    private float press(float[] r, int point, float parted, float parting, Softness soft) {
        float gap = r[point + GAP] + parted, old = r[point + IMPULSE], mass = r[point + MASS];
        float wanted;
        if (gap > 0) {
            wanted = old - mass * gap * perSubStep - mass * parting;
        } else {
            float push = soft.rate * gap < -scale.maxPushSpeed() ? -scale.maxPushSpeed() : soft.rate * gap;
            wanted = soft.firmness * (old - mass * push) - soft.firmness * mass * parting;
        }
        float impulse = notNegative(wanted);
        r[point + IMPULSE] = impulse;
        return impulse - old;
    }

    private static float rub(float[] r, int tangent, float sliding, float load) {
        float old = r[tangent + IMPULSE], most = r[tangent + FRICTION] * load;
        float impulse = Math.max(-most, Math.min(old - r[tangent + MASS] * sliding, most));
        r[tangent + IMPULSE] = impulse;
        return impulse - old;
    }

    /** Cheaper than {@link Math#max}, which has to look out for NaN and -0. */
    private static float notNegative(float value) {
        return (value + Math.abs(value)) * 0.5f;
    }

    private static void pushCenters(float[] r, int at, float[] s, int a, int b, float normal, float tangent) {
        float x = normal * r[at + NX] - tangent * r[at + NY], y = normal * r[at + NY] + tangent * r[at + NX];
        s[a + VX] -= r[at + INV_MASS_A] * x;
        s[a + VY] -= r[at + INV_MASS_A] * y;
        s[b + VX] += r[at + INV_MASS_B] * x;
        s[b + VY] += r[at + INV_MASS_B] * y;
    }

    /** Keeps the impulses for the next step, and then lets bodies bounce. */
    void finish() {
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            int at = rowOf[i] * STRIDE;
            contact.impulse1 = rows[at + FIRST + IMPULSE];
            contact.impulse2 = rows[at + SECOND + IMPULSE];
            contact.frictionImpulse = rows[at + TANGENT + IMPULSE];
            contact.struck = rows[at + TOTAL] > 0;
        }
        for (int pass = 0; pass < BOUNCE_PASSES; pass++) {
            for (int i = 0; i < bounces; i++) {
                bounce(bouncing[i], FIRST, partingSpeeds[2 * i]);
                bounce(bouncing[i], SECOND, partingSpeeds[2 * i + 1]);
            }
        }
    }

    private void noteBounce(int row, Contact contact, float gravityX, float gravityY) {
        float least =
                scale.restSpeed() + SHORTEST_RISE * Math.abs(gravityX * contact.normalX + gravityY * contact.normalY);
        float first = -partingSpeed(row, FIRST), second = -partingSpeed(row, SECOND);
        if (first > least || second > least) {
            partingSpeeds[2 * bounces] = first > least ? contact.restitution * first : 0;
            partingSpeeds[2 * bounces + 1] = second > least ? contact.restitution * second : 0;
            bouncing[bounces++] = row;
        }
    }

    private float partingSpeed(int row, int point) {
        float[] r = rows, s = motions.state;
        int at = row * STRIDE, a = bodies[2 * row], b = bodies[2 * row + 1];
        return r[at + NX] * (s[b + VX] - s[a + VX])
                + r[at + NY] * (s[b + VY] - s[a + VY])
                + r[at + point + ARM_B] * s[b + SPIN]
                - r[at + point + ARM_A] * s[a + SPIN];
    }

    private void bounce(int row, int point, float speed) {
        float[] r = rows, s = motions.state;
        int at = row * STRIDE, a = bodies[2 * row], b = bodies[2 * row + 1];
        if (speed > 0 && r[at + TOTAL] > 0) {
            float old = r[at + point + IMPULSE];
            r[at + point + IMPULSE] = notNegative(old + r[at + point + MASS] * (speed - partingSpeed(row, point)));
            float change = r[at + point + IMPULSE] - old;
            s[a + SPIN] -= r[at + INV_INERTIA_A] * r[at + point + ARM_A] * change;
            s[b + SPIN] += r[at + INV_INERTIA_B] * r[at + point + ARM_B] * change;
            pushCenters(r, at, s, a, b, change, 0);
        }
    }
}
