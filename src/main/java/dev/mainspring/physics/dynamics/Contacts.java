package dev.mainspring.physics.dynamics;

/**
 * Keeps the contacts that a step must look at in {@link Contact#ORDER}, and reports their beginnings and ends. A contact
 * between shapes that stand still is only in those shapes' own lists, and costs nothing.
 */
final class Contacts {

    Bag<Contact> active = new Bag<>();

    /** Active, but not yet sorted in. */
    final Bag<Contact> arriving = new Bag<>();

    private Bag<Contact> merged = new Bag<>();
    private final Bag<Contact> unused = new Bag<>();

    /** Finds or makes the contact. */
    Contact between(Shape one, Shape other) {
        Shape sparse = one.contacts.size() < other.contacts.size() ? one : other;
        Shape wanted = sparse == one ? other : one;
        for (int i = 0; i < sparse.contacts.size(); i++) {
            if (sparse.contacts.get(i).other(sparse) == wanted) {
                return sparse.contacts.get(i);
            }
        }
        Contact contact = obtain();
        contact.link(one.key < other.key ? one : other, one.key < other.key ? other : one);
        activate(contact);
        return contact;
    }

    Contact obtain() {
        return unused.size() > 0 ? unused.removeLast() : new Contact();
    }

    /** Forgets them without a report. */
    void dropOrphans() {
        dropOrphans(active);
        dropOrphans(arriving);
    }

    private void dropOrphans(Bag<Contact> contacts) {
        int kept = 0;
        for (int i = 0; i < contacts.size(); i++) {
            if (contacts.get(i).orphan) {
                unused.add(contacts.get(i));
            } else {
                contacts.set(kept++, contacts.get(i));
            }
        }
        contacts.truncate(kept);
    }

    void activate(Contact contact) {
        if (!contact.active) {
            contact.active = true;
            arriving.add(contact);
        }
    }

    void activateAll(Shape shape) {
        for (int i = 0; i < shape.contacts.size(); i++) {
            activate(shape.contacts.get(i));
        }
    }

    /** Merges the arrivals into the active list, where a new contact replaces the orphan of the same entities. */
    void sortIn() {
        if (arriving.size() == 0) {
            return;
        }
        arriving.sort(Contact.ORDER);
        int old = 0;
        for (int i = 0; i < arriving.size(); i++) {
            Contact arrival = arriving.get(i);
            while (old < active.size() && Contact.ORDER.compare(active.get(old), arrival) <= 0) {
                merged.add(active.get(old++));
            }
            boolean twin = merged.size() > 0 && Contact.ORDER.compare(merged.get(merged.size() - 1), arrival) == 0;
            merged.add(twin ? adopt(merged.removeLast(), arrival) : arrival);
        }
        while (old < active.size()) {
            merged.add(active.get(old++));
        }
        Bag<Contact> previous = active;
        active = merged;
        merged = previous;
        merged.clear();
        arriving.clear();
    }

    private Contact adopt(Contact one, Contact other) {
        Contact orphan = one.orphan ? one : other;
        Contact heir = one.orphan ? other : one;
        heir.inherit(orphan);
        unused.add(orphan);
        return heir;
    }

    /**
     * Reports each pair of entities once, however many edges of a chain touch, and drops from the active list what the
     * next step need not look at.
     */
    void report(Scale scale, ContactListener listener) {
        int kept = 0;
        boolean touched = false, touches = false;
        for (int i = 0; i < active.size(); i++) {
            Contact contact = active.get(i);
            touched |= contact.touching;
            contact.touching = contact.touchesNow(scale);
            touches |= contact.touching;
            contact.struck = false;
            Contact next = i + 1 < active.size() ? active.get(i + 1) : null;
            if (next == null || next.keyB != contact.keyB || next.keyA != contact.keyA) {
                if (touches != touched) {
                    listener.changed(Body.idOf(contact.keyA), Body.idOf(contact.keyB), touches);
                }
                touched = touches = false;
            }
            if (stays(contact)) {
                if (kept++ != i) {
                    active.set(kept - 1, contact);
                }
            }
        }
        active.truncate(kept);
    }

    private boolean stays(Contact contact) {
        if (!contact.orphan
                && !contact.touching
                && contact.points == 0
                && !contact.a.roomy.isNear(contact.b.roomy, 0)) {
            contact.unlink();
        }
        if (contact.orphan) {
            unused.add(contact);
            return false;
        }
        // The edges of one chain must be reported together, so they stay or leave together
        contact.active = contact.bodyA.moving || contact.bodyB.moving;
        return contact.active;
    }
}
