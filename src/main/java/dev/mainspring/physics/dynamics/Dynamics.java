package dev.mainspring.physics.dynamics;

import dev.mainspring.math.Angles;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.Joint;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The bodies, shapes and joints of one world, and the calls that change them between steps.
 *
 * <p>The result of a step depends only on what these calls have described and on the {@link PhysicsState}. It never depends
 * on the order of the calls, on the shape of a tree or on the order of a {@link Bag} that is not sorted. That is why a
 * world that is built again from its components continues bit for bit.
 */
public final class Dynamics {

    /** Stands for the world itself at the end of a joint. */
    public final Body ground = new Body(0);

    final Scale scale;
    final EntityTable<Body> bodies = new EntityTable<>();
    final Contacts contacts = new Contacts();
    final BroadPhase broadPhase;

    /** The bodies that were changed since the last step. */
    final Bag<Body> touched = new Bag<>();

    /** In world units. */
    float gravityX, gravityY;

    private final Bag<Link> links = new Bag<>();
    private final Consumer<Body> touchEach = this::touch;
    private boolean linksChanged;

    public Dynamics(Scale scale) {
        this.scale = scale;
        broadPhase = new BroadPhase(contacts, scale);
    }

    /** In metres per second squared. */
    public void setGravity(float x, float y) {
        float newX = x * scale.unitsPerMetre() + 0f, newY = y * scale.unitsPerMetre() + 0f;
        if (newX != gravityX || newY != gravityY) {
            gravityX = newX;
            gravityY = newY;
            bodies.forEach(touchEach);
        }
    }

    public @Nullable Body find(long id) {
        Body body = bodies.atIndexOf(id);
        return body != null && body.id == id ? body : null;
    }

    /** The body of this entity, or of an earlier one with the same index. */
    public @Nullable Body atIndexOf(long id) {
        return bodies.atIndexOf(id);
    }

    /** The entity's index must be free. */
    public void add(Body body) {
        bodies.put(body.id, body);
        touch(body);
    }

    public void remove(Body body) {
        clearCollider(body);
        body.removed = true;
        bodies.put(body.id, null);
    }

    /** Has the next step look at what has changed about the body. */
    public void touch(Body body) {
        if (!body.touched && body != ground) {
            body.touched = true;
            touched.add(body);
        }
    }

    public void setKind(Body body, Body.Kind kind) {
        if (kind != body.kind) {
            for (int i = 0; i < body.shapes.size(); i++) {
                broadPhase.remove(body.shapes.get(i));
            }
            body.kind = kind;
            move(body, body.x, body.y, body.angle);
        }
    }

    /** Puts the body somewhere at once. */
    public void move(Body body, float x, float y, float angle) {
        body.setPose(x, y, angle);
        for (int i = 0; i < body.shapes.size(); i++) {
            broadPhase.place(body.shapes.get(i), 0, 0);
            broadPhase.disturb(body.shapes.get(i));
        }
        touch(body);
    }

    /**
     * Replaces an entity's collider. One that is scaled to nothing has no shapes.
     *
     * @param owner the body that it moves with: the entity itself, or an ancestor
     * @param placement in the owner's coordinates
     */
    public void setCollider(Body entity, Body owner, Collider collider, Placement placement) {
        clearCollider(entity);
        float upward = Math.signum(placement.scaleY);
        float upX = -upward * Angles.sin(placement.angle), upY = upward * Angles.cos(placement.angle);
        int parts = Math.abs(placement.scaleX) < 1e-6f || Math.abs(placement.scaleY) < 1e-6f
                ? 0
                : Placement.parts(collider);
        for (int part = 0; part < parts; part++) {
            Shape shape = new Shape(owner, entity.id, part, collider, placement.hull(collider, part), upX, upY);
            entity.collider.add(shape);
            owner.shapes.add(shape);
            broadPhase.place(shape, 0, 0);
        }
        touch(owner);
    }

    public void clearCollider(Body entity) {
        while (entity.collider.size() > 0) {
            Shape shape = entity.collider.removeLast();
            broadPhase.remove(shape);
            shape.body.shapes.remove(shape);
            touch(shape.body);
        }
    }

    /**
     * Makes or changes a joint, whose anchors must be local.
     *
     * @param old what the same entity had before
     */
    public Link setJoint(long id, @Nullable Link old, Body a, Body b, Joint joint) {
        Link link = old;
        if (link == null || link.a != a || link.b != b) {
            link = new Link(id, a, b, joint);
            links.add(link);
            a.links.add(link);
            b.links.add(link);
            linksChanged = true;
            if (old != null) {
                System.arraycopy(old.impulses, 0, link.impulses, 0, Link.IMPULSES);
                remove(old);
            }
        }
        link.joint = joint;
        disturbEnds(link);
        return link;
    }

    public void remove(Link link) {
        link.removed = linksChanged = true;
        link.a.links.remove(link);
        link.b.links.remove(link);
        disturbEnds(link);
    }

    /** The ends may have to wake, and may begin or cease to collide with each other. */
    private void disturbEnds(Link link) {
        touch(link.a);
        touch(link.b);
        for (int i = 0; i < link.a.shapes.size() + link.b.shapes.size(); i++) {
            int inB = i - link.a.shapes.size();
            broadPhase.disturb(inB < 0 ? link.a.shapes.get(i) : link.b.shapes.get(inB));
        }
    }

    /** In {@link Link#ORDER}. */
    public Bag<Link> links() {
        if (linksChanged) {
            linksChanged = false;
            for (int i = links.size() - 1; i >= 0; i--) {
                if (links.get(i).removed) {
                    links.removeAt(i);
                }
            }
            links.sort(Link.ORDER);
        }
        return links;
    }

    public void forEachShape(Consumer<Shape> action) {
        bodies.forEach(body -> {
            for (int i = 0; i < body.collider.size(); i++) {
                action.accept(body.collider.get(i));
            }
        });
    }

    /** Leaves out orphans. */
    public void forEachContact(Consumer<Contact> action) {
        forEachShape(shape -> {
            for (int i = 0; i < shape.contacts.size(); i++) {
                if (shape.contacts.get(i).a == shape) {
                    action.accept(shape.contacts.get(i));
                }
            }
        });
    }
}
