package dev.mainspring.physics.dynamics;

import dev.mainspring.physics.Collider;
import dev.mainspring.physics.geometry.Bounds;
import dev.mainspring.physics.geometry.BoxTree;
import dev.mainspring.physics.geometry.Hull;
import java.util.Comparator;

/** One convex piece of a collider: all of it, or one edge of a chain. */
public final class Shape {

    static final Comparator<Shape> ORDER =
            (a, b) -> a.key != b.key ? Long.compare(a.key, b.key) : Integer.compare(a.part, b.part);

    /** The cosine of the largest angle between a one-way collider's up and the normal at which it is solid. */
    private static final float FROM_ABOVE = 0.3f;

    public final Body body;
    public final Collider collider;

    /** {@link Body#keyOf} the entity that has the collider. */
    final long key;

    /** The number of a chain's edge. */
    final int part;

    /** In the body's coordinates. */
    final Hull local;

    /** In the world. */
    public final Hull hull = new Hull();

    final float innerRadius;

    /** The collider's y axis, in the body's coordinates. */
    private final float upX, upY;

    /** The box that the tree has for it, with room to move in. */
    final Bounds roomy = new Bounds();

    /** With every shape whose roomy box overlaps this one's. In no order. */
    final Bag<Contact> contacts = new Bag<>();

    int leaf = BoxTree.NONE;

    /** Whether its contacts need a new look, and whether it may have new neighbours. */
    boolean disturbed, refitted;

    Shape(Body body, long id, int part, Collider collider, Hull local, float upX, float upY) {
        this.body = body;
        this.key = Body.keyOf(id);
        this.part = part;
        this.collider = collider;
        this.local = local;
        this.upX = upX;
        this.upY = upY;
        innerRadius = local.innerRadius();
    }

    long id() {
        return Body.idOf(key);
    }

    void place() {
        hull.place(local, body.x, body.y, body.cos, body.sin);
    }

    /** Whether it is the better of two hits. A tie goes by {@link #ORDER}, since a search's own order is not repeatable. */
    boolean precedes(float rank, Shape other, float otherRank) {
        return rank < otherRank || (rank == otherRank && ORDER.compare(this, other) < 0);
    }

    boolean isSensor() {
        return collider.isSensor();
    }

    /** Whether the colliders' layers and shapes let them meet. */
    boolean meets(Shape other) {
        Collider a = collider, b = other.collider;
        return body != other.body
                && (a.layers() & b.mask()) != 0
                && (b.layers() & a.mask()) != 0
                && (a.shape() != Collider.Shape.CHAIN || b.shape() != Collider.Shape.CHAIN);
    }

    /** Whether it is solid for something that lies in this direction from it. */
    boolean blocksFrom(float normalX, float normalY) {
        return !collider.isOneWay()
                || normalX * (body.cos * upX - body.sin * upY) + normalY * (body.sin * upX + body.cos * upY)
                        > FROM_ABOVE;
    }
}
