package dev.mainspring.physics.dynamics;

import dev.mainspring.physics.geometry.Bounds;
import dev.mainspring.physics.geometry.BoxTree;
import java.util.function.Consumer;

/** Knows where the shapes are, and gives each pair of neighbours a contact. */
@SuppressWarnings("NullAway.Init") // the seeker is set before each search
final class BroadPhase {

    final BoxTree<Shape> dynamic = new BoxTree<>();

    /** The shapes of static and kinematic bodies and of movers. */
    final BoxTree<Shape> others = new BoxTree<>();

    private final Contacts contacts;
    private final Scale scale;
    private final Bag<Shape> disturbed = new Bag<>();
    private final Consumer<Shape> pairWithSeeker = this::pair;
    private Shape seeker;

    BroadPhase(Contacts contacts, Scale scale) {
        this.contacts = contacts;
        this.scale = scale;
    }

    /** Visits the shapes whose boxes overlap this one, in no particular order. */
    void search(Bounds box, Consumer<Shape> visitor) {
        others.search(box, visitor);
        dynamic.search(box, visitor);
    }

    /** Follows a shape's body, and enters the shape if it is new. Its box leaves room for a further move. */
    void place(Shape shape, float aheadX, float aheadY) {
        shape.place();
        if (shape.leaf != BoxTree.NONE) {
            if (shape.roomy.contains(shape.hull.bounds, 0.6f * scale.reach())) {
                return;
            }
            treeOf(shape).remove(shape.leaf);
        }
        float room = shape.body.kind == Body.Kind.STATIC ? 0 : Math.min(3 * scale.reach(), shape.innerRadius / 2);
        shape.roomy.set(shape.hull.bounds).grow(scale.reach() + room).stretch(aheadX, aheadY);
        shape.leaf = treeOf(shape).add(shape, shape.roomy);
        shape.refitted = true;
        disturb(shape);
    }

    /** Has the next step look at the shape's contacts, even if nothing around it is awake. */
    void disturb(Shape shape) {
        if (!shape.disturbed) {
            shape.disturbed = true;
            disturbed.add(shape);
        }
    }

    void remove(Shape shape) {
        treeOf(shape).remove(shape.leaf);
        shape.leaf = BoxTree.NONE;
        while (shape.contacts.size() > 0) {
            Contact contact = shape.contacts.get(shape.contacts.size() - 1);
            contact.unlink();
            contacts.activate(contact);
        }
    }

    void findContacts() {
        for (int i = 0; i < disturbed.size(); i++) {
            seeker = disturbed.get(i);
            if (seeker.refitted && seeker.leaf != BoxTree.NONE) {
                search(seeker.roomy, pairWithSeeker);
            }
            contacts.activateAll(seeker);
            seeker.disturbed = seeker.refitted = false;
        }
        disturbed.clear();
    }

    private void pair(Shape found) {
        // A shape that has yet to search will find this pair itself
        if (found.refitted) {
            return;
        }
        boolean bothStatic = seeker.body.kind == Body.Kind.STATIC && found.body.kind == Body.Kind.STATIC;
        if ((!bothStatic || seeker.isSensor() || found.isSensor()) && seeker.meets(found)) {
            contacts.between(seeker, found);
        }
    }

    private BoxTree<Shape> treeOf(Shape shape) {
        return shape.body.isDynamic() ? dynamic : others;
    }
}
