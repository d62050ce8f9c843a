package dev.mainspring.physics.dynamics;

/**
 * Knows which bodies move. Dynamic bodies that hold each other through contacts or joints form an island, which falls
 * asleep and wakes as a whole.
 */
final class Islands {

    /** Dynamic bodies that are awake, and kinematic ones with a velocity. In no order. */
    final Bag<Body> moving = new Bag<>();

    private final Contacts contacts;
    private final Bag<Body> woken = new Bag<>();

    /** By slot: a forest with one tree for each island, and whether anything in a root's island is astir. */
    private int[] parents = new int[0];

    private boolean[] astir = new boolean[0];

    /** By slot: whether the body has a solid contact or a joint. */
    private boolean[] held = new boolean[0];

    Islands(Contacts contacts) {
        this.contacts = contacts;
    }

    void startMoving(Body body) {
        if (!body.moving) {
            body.moving = true;
            moving.add(body);
            for (int i = 0; i < body.shapes.size(); i++) {
                contacts.activateAll(body.shapes.get(i));
            }
        }
    }

    void dropStopped() {
        for (int i = moving.size() - 1; i >= 0; i--) {
            Body body = moving.get(i);
            if (body.removed || (body.isDynamic() ? body.asleep : !body.isDriven())) {
                body.moving = false;
                body.slot = 0;
                moving.removeAt(i);
            }
        }
    }

    /** The rest of its island follows in {@link #spreadWaking}. */
    void wake(Body body) {
        if (body.asleep) {
            body.asleep = false;
            body.restTime = 0;
            woken.add(body);
        }
    }

    /** Call it when all contacts are up to date. */
    void spreadWaking() {
        while (woken.size() > 0) {
            Body body = woken.removeLast();
            startMoving(body);
            for (int i = 0; i < body.shapes.size(); i++) {
                Shape shape = body.shapes.get(i);
                for (int j = 0; j < shape.contacts.size(); j++) {
                    Contact contact = shape.contacts.get(j);
                    if (contact.isSolid()) {
                        wake(contact.other(shape).body);
                    }
                }
            }
            for (int i = 0; i < body.links.size(); i++) {
                wake(body.links.get(i).other(body));
            }
        }
    }

    /**
     * Puts to sleep each island whose bodies have all rested for long enough. It does so before they are solved, so the
     * contacts of a sleeping body are always those of its present pose.
     */
    void fallAsleep(Bag<Link> links, Scale scale) {
        boolean anyRested = false;
        for (int i = 0; i < moving.size(); i++) {
            anyRested |= moving.get(i).restTime >= Body.TIME_TO_SLEEP;
        }
        if (!anyRested) {
            return;
        }
        findIslands(links);
        for (int i = 0; i < moving.size(); i++) {
            Body body = moving.get(i);
            // Nothing would stop a body that drifts alone, so it sleeps only when it has all but stopped
            float speed =
                    Math.abs(body.velocityX) + Math.abs(body.velocityY) + Math.abs(body.spin) * scale.unitsPerMetre();
            boolean drifts = !held[body.slot] && speed > scale.restSpeed() / 1000;
            if (body.isDynamic() && !astir[root(body.slot)] && !drifts) {
                body.asleep = true;
                body.restPrint = 0; // taken at the end of the step
                body.velocityX = body.velocityY = body.spin = 0;
            }
        }
        dropStopped();
    }

    private void findIslands(Bag<Link> links) {
        if (parents.length <= moving.size()) {
            parents = new int[2 * moving.size() + 1];
            astir = new boolean[parents.length];
            held = new boolean[parents.length];
        }
        for (int slot = 1; slot <= moving.size(); slot++) {
            Body body = moving.get(slot - 1);
            body.slot = slot;
            parents[slot] = slot;
            astir[slot] = body.restTime < Body.TIME_TO_SLEEP;
            held[slot] = false;
        }
        for (int i = 0; i < contacts.active.size(); i++) {
            Contact contact = contacts.active.get(i);
            if (contact.isSolid()) {
                join(contact.bodyA, contact.bodyB, false);
            }
        }
        for (int i = 0; i < links.size(); i++) {
            join(links.get(i).a, links.get(i).b, links.get(i).keepsAwake());
        }
    }

    /** Islands do not join through bodies that are not dynamic. */
    private void join(Body a, Body b, boolean stirs) {
        int rootA = root(a.isDynamic() ? a.slot : b.isDynamic() ? b.slot : 0);
        int rootB = b.isDynamic() ? root(b.slot) : rootA;
        if (rootA != 0 && rootB != 0) {
            astir[rootA] |= astir[rootB] || stirs || a.isDriven() || b.isDriven();
            parents[rootB] = rootA;
            held[a.slot] = held[b.slot] = true;
        }
    }

    private int root(int slot) {
        int at = slot;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
