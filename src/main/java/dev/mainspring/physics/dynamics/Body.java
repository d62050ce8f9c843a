package dev.mainspring.physics.dynamics;

import dev.mainspring.math.Angles;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * An entity as the step sees it. Its public fields copy the entity's components. Whoever changes them calls
 * {@link Dynamics#touch}.
 */
public class Body {

    public enum Kind {
        STATIC,
        KINEMATIC,
        DYNAMIC,
        MOVER
    }

    static final Comparator<Body> ORDER = (a, b) -> Long.compare(keyOf(a.id), keyOf(b.id));

    /** How many seconds a body must rest before it may sleep. */
    static final float TIME_TO_SLEEP = 0.5f;

    public final long id;
    Kind kind = Kind.STATIC;

    /** The entity's place in the world. Set through {@link Dynamics#move}. */
    public float x, y, angle;

    /** False for an entity that is only the end of a joint, or the ancestor of a collider. */
    public boolean physical;

    public int teleports;
    public float velocityX, velocityY, spin;
    public float forceX, forceY, torque, impulseX, impulseY, spinImpulse;
    public float damping, spinDamping, gravityScale, givenMass;
    public boolean rotationFixed, bullet;
    public @Nullable MoverState mover;

    /** The shapes that move with it, which may come from its descendants' colliders. */
    final Bag<Shape> shapes = new Bag<>();

    /** The shapes of the entity's own collider, which may move with an ancestor. */
    final Bag<Shape> collider = new Bag<>();

    public final Bag<Link> links = new Bag<>();

    float cos = 1, sin;
    float mass, inverseMass, inverseInertia;

    /** The centre of mass, in the body's own coordinates. */
    float localCenterX, localCenterY;

    /** From the centre of mass to the farthest surface; and the radius of a circle that fits in the thinnest shape. */
    float outerRadius, innerRadius;

    // These outlast a step and are in no component, so they are saved, if the body is remembered

    boolean remembered;
    boolean asleep;
    float restTime;

    /** The {@link #fingerprint} after the last step, if the body had rested for long enough to sleep. */
    long restPrint;

    /** Where the last step left it. */
    float pastX, pastY, pastAngle;

    int pastTeleports;

    // Bookkeeping, on which no result depends

    public boolean removed;

    boolean touched, moving, stepped, listedAsMover;

    /** Its number in this step's arrays. All bodies that do not move share number 0. */
    int slot;

    public Body(long id) {
        this.id = id;
    }

    /** Orders entities by their index, and then by their generation. */
    static long keyOf(long id) {
        return Long.rotateLeft(id, 32);
    }

    static long idOf(long key) {
        return Long.rotateRight(key, 32);
    }

    public final Kind kind() {
        return kind;
    }

    public final boolean isAsleep() {
        return asleep;
    }

    /** Drops all that is saved about it. */
    public final void forget() {
        remembered = asleep = false;
        restTime = 0;
        restPrint = 0;
        if (mover != null) {
            mover.floorBody = 0;
        }
    }

    /** Has the next step wake it, or keep it awake. */
    final void stir() {
        restTime = asleep ? restTime : 0;
        restPrint = 1;
    }

    final boolean isDynamic() {
        return kind == Kind.DYNAMIC;
    }

    final void setPose(float x, float y, float angle) {
        this.x = x;
        this.y = y;
        this.angle = angle;
        cos = Angles.cos(angle);
        sin = Angles.sin(angle);
    }

    /** Sets the pose from where the centre of mass is. */
    final void setCenter(float centerX, float centerY, float angle) {
        setPose(0, 0, Angles.wrap(angle));
        x = centerX - centerX();
        y = centerY - centerY();
    }

    final float centerX() {
        return x + (cos * localCenterX - sin * localCenterY);
    }

    final float centerY() {
        return y + (sin * localCenterX + cos * localCenterY);
    }

    /** Covers everything that could make a resting body move, apart from its contacts. */
    final long fingerprint(float gravityX, float gravityY) {
        long print = Prints.mix(posePrint(), velocityX, velocityY);
        print = Prints.mix(Prints.mix(print, spin, torque), forceX, forceY);
        print = Prints.mix(Prints.mix(print, impulseX, impulseY), spinImpulse, inverseInertia);
        print = Prints.mix(Prints.mix(print, localCenterX, localCenterY), mass, 0);
        print = Prints.mix(print, gravityX * gravityScale, gravityY * gravityScale);
        for (int i = 0; i < links.size(); i++) {
            print += links.get(i).fingerprint(this); // a sum, since the links are in no order
        }
        return print;
    }

    final long posePrint() {
        return Prints.mix(Prints.mix(id, x, y), angle, isDynamic() ? 1 : 0);
    }

    final boolean isOneWay() {
        return shapes.size() > 0 && shapes.get(0).collider.isOneWay();
    }

    final boolean isDriven() {
        return kind == Kind.KINEMATIC && (velocityX != 0 || velocityY != 0 || spin != 0);
    }
}
