package dev.mainspring.world.storage;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Parents and ordered children, as links between slots. It takes no memory until an entity has a parent. */
public final class Hierarchy {

    public static final int NONE = -1;

    // Each slot has four links, stored plus one so that a fresh array holds none. Siblings form a ring.
    private static final int PARENT = 0;
    private static final int FIRST_CHILD = 1;
    private static final int NEXT = 2;
    private static final int PREVIOUS = 3;

    private int[] links = {};

    private int get(int slot, int link) {
        return slot >= 0 && slot < links.length / 4 ? links[slot * 4 + link] - 1 : NONE;
    }

    private void set(int slot, int link, int target) {
        if (slot * 4 >= links.length) {
            links = Arrays.copyOf(links, Capacity.grown(slot + 1) * 4);
        }
        links[slot * 4 + link] = target + 1;
    }

    public int parent(int slot) {
        return get(slot, PARENT);
    }

    public int firstChild(int slot) {
        return get(slot, FIRST_CHILD);
    }

    public int nextSibling(int slot) {
        int next = get(slot, NEXT);
        return next == firstChild(parent(slot)) ? NONE : next;
    }

    boolean isLinked(int slot) {
        return parent(slot) != NONE || firstChild(slot) != NONE;
    }

    /**
     * Whether {@code slot} is {@code root} or one of its descendants. It climbs from the slot, but for no more steps than a
     * walk round the root's tree takes. So linking a small tree to a deep one is quick, and so is the reverse.
     */
    public boolean isWithin(int slot, int root) {
        int visiting = root;
        boolean descending = true;
        for (; slot != NONE && slot != root; slot = parent(slot)) {
            if (descending && firstChild(visiting) != NONE) {
                visiting = firstChild(visiting);
            } else if (visiting == root) {
                return false;
            } else {
                descending = nextSibling(visiting) != NONE;
                visiting = descending ? nextSibling(visiting) : parent(visiting);
            }
        }
        return slot == root;
    }

    /** Whether no entity can have a parent. */
    boolean isUnused() {
        return links.length == 0;
    }

    /** Drops the unused links at the end. */
    void trim() {
        int needed = links.length / 4;
        while (needed > 0 && !isLinked(needed - 1)) {
            needed--;
        }
        if (needed == 0 || Capacity.shrunk(links.length / 4, needed) < links.length / 4) {
            links = Arrays.copyOf(links, needed * 4);
        }
    }

    public void attach(int child, int parent) {
        detach(child);
        int first = firstChild(parent);
        if (first == NONE) {
            set(parent, FIRST_CHILD, child);
            join(child, child);
        } else {
            join(get(first, PREVIOUS), child);
            join(child, first);
        }
        set(child, PARENT, parent);
    }

    void detach(int child) {
        int parent = parent(child);
        if (parent != NONE) {
            int next = get(child, NEXT);
            if (firstChild(parent) == child) {
                set(parent, FIRST_CHILD, next == child ? NONE : next);
            }
            join(get(child, PREVIOUS), next);
            set(child, PARENT, NONE);
        }
    }

    private void join(int earlier, int later) {
        set(earlier, NEXT, later);
        set(later, PREVIOUS, earlier);
    }

    /** Unlinks a subtree and hands over each slot in it, children before their parents, without recursion. */
    void dismantle(int root, IntConsumer action) {
        int slot = root;
        while (true) {
            while (firstChild(slot) != NONE) {
                slot = firstChild(slot);
            }
            int parent = parent(slot);
            detach(slot);
            action.accept(slot);
            if (slot == root) {
                return;
            }
            slot = parent;
        }
    }

    public void copyFrom(Hierarchy other) {
        links = other.links.clone();
    }
}
