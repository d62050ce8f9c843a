package dev.mainspring.physics.geometry;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A tree of boxes around boxes, which finds the items near a box or a ray. Its shape depends on its history, so callers
 * must not depend on the order in which it finds them. Many threads may search it while none changes it.
 */
public final class BoxTree<T> {

    public static final int NONE = -1;

    /** A node whose children differ in height by more than this is rotated for balance, and not for tight boxes. */
    private static final int MAX_LEAN = 6;

    private static final int LEFT = 0, RIGHT = 1, PARENT = 2, HEIGHT = 3;

    /** For each node: least x, least y, most x, most y. */
    private float[] boxes = new float[0];

    /** For each node: its children, its parent (or the next free node), and its height, which is 0 for a leaf. */
    private int[] links = new int[0];

    private @Nullable Object[] items = new Object[0];
    private int root = NONE;
    private int free = NONE;
    private int used;

    /** Returns the leaf, for {@link #remove}. */
    public int add(T item, Bounds box) {
        int leaf = allocate();
        items[leaf] = item;
        links[4 * leaf + HEIGHT] = 0;
        boxes[4 * leaf] = box.minX;
        boxes[4 * leaf + 1] = box.minY;
        boxes[4 * leaf + 2] = box.maxX;
        boxes[4 * leaf + 3] = box.maxY;
        if (root == NONE) {
            attach(NONE, LEFT, leaf);
            return leaf;
        }
        int sibling = bestSibling(leaf);
        int joint = allocate();
        replace(sibling, joint);
        attach(joint, LEFT, sibling);
        attach(joint, RIGHT, leaf);
        refitFrom(joint);
        return leaf;
    }

    public void remove(int leaf) {
        int parent = links[4 * leaf + PARENT];
        if (parent == NONE) {
            root = NONE;
        } else {
            int sibling = links[4 * parent + (1 - side(leaf))];
            replace(parent, sibling);
            release(parent);
            refitFrom(links[4 * sibling + PARENT]);
        }
        release(leaf);
    }

    /** Visits each item whose box overlaps this one. */
    public void search(Bounds box, Consumer<? super T> visitor) {
        if (root != NONE && overlaps(root, box)) {
            search(root, box, visitor);
        }
    }

    private void search(int from, Bounds box, Consumer<? super T> visitor) {
        int node = from;
        while (links[4 * node + HEIGHT] > 0) {
            int left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
            boolean inLeft = overlaps(left, box), inRight = overlaps(right, box);
            if (inLeft && inRight) {
                search(left, box, visitor);
            } else if (!inLeft && !inRight) {
                return;
            }
            node = inRight ? right : left;
        }
        visitor.accept(item(node));
    }

    @SuppressWarnings("ShortCircuitBoolean") // one branch to predict in place of four
    private boolean overlaps(int node, Bounds box) {
        int at = 4 * node;
        return boxes[at] <= box.maxX
                & boxes[at + 1] <= box.maxY
                & boxes[at + 2] >= box.minX
                & boxes[at + 3] >= box.minY;
    }

    /** Visits each item whose box the ray crosses, nearer ones first. The visitor may shorten the ray. */
    public void search(Ray ray, Consumer<? super T> visitor) {
        if (root != NONE && entry(root, ray) <= ray.fraction) {
            search(root, ray, visitor);
        }
    }

    private void search(int from, Ray ray, Consumer<? super T> visitor) {
        int node = from;
        while (links[4 * node + HEIGHT] > 0) {
            int left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
            float toLeft = entry(left, ray), toRight = entry(right, ray);
            boolean leftFirst = toLeft < toRight;
            int near = leftFirst ? left : right;
            float toFar = leftFirst ? toRight : toLeft;
            if (toFar <= ray.fraction) {
                search(near, ray, visitor);
                if (toFar > ray.fraction) {
                    return;
                }
                node = leftFirst ? right : left;
            } else if ((leftFirst ? toLeft : toRight) <= ray.fraction) {
                node = near;
            } else {
                return;
            }
        }
        visitor.accept(item(node));
    }

    /** The fraction of the ray at which it enters a node's box, or infinity if it misses. */
    private float entry(int node, Ray ray) {
        int at = 4 * node;
        int backX = ray.perX < 0 ? 2 : 0, backY = ray.perY < 0 ? 2 : 0;
        float inX = (boxes[at + backX] - ray.x) * ray.perX, outX = (boxes[at + 2 - backX] - ray.x) * ray.perX;
        float inY = (boxes[at + 1 + backY] - ray.y) * ray.perY, outY = (boxes[at + 3 - backY] - ray.y) * ray.perY;
        float in = Math.max(inX, inY);
        return Math.max(in, 0) <= Math.min(outX, outY) ? in : Float.POSITIVE_INFINITY;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // a leaf always holds a T
    private T item(int leaf) {
        return (T) items[leaf];
    }

    /** Descends towards the node beside which the leaf enlarges the tree's boxes least. */
    private int bestSibling(int leaf) {
        int node = root;
        int best = root;
        float around = size(root, leaf);
        float bestCost = around;
        float growthAbove = 0;
        float own = size(leaf, leaf);
        while (height(node) > 0) {
            growthAbove += around - size(node, node);
            if (growthAbove + own > bestCost) {
                break;
            }
            int left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
            float aroundLeft = size(left, leaf), aroundRight = size(right, leaf);
            float leftGrowth = aroundLeft - size(left, left), rightGrowth = aroundRight - size(right, right);
            if (growthAbove + Math.min(aroundLeft, aroundRight) <= bestCost) {
                bestCost = growthAbove + Math.min(aroundLeft, aroundRight);
                best = aroundLeft < aroundRight ? left : right;
            }
            boolean goLeft = leftGrowth == rightGrowth ? aroundLeft < aroundRight : leftGrowth < rightGrowth;
            node = goLeft ? left : right;
            around = goLeft ? aroundLeft : aroundRight;
        }
        return best;
    }

    /** Half the perimeter of the box around two nodes, which is in proportion to the chance that a search enters it. */
    private float size(int a, int b) {
        return Math.max(boxes[4 * a + 2], boxes[4 * b + 2])
                - Math.min(boxes[4 * a], boxes[4 * b])
                + (Math.max(boxes[4 * a + 3], boxes[4 * b + 3]) - Math.min(boxes[4 * a + 1], boxes[4 * b + 1]));
    }

    private void refitFrom(int from) {
        for (int node = from; node != NONE; node = links[4 * node + PARENT]) {
            rotate(node);
            refit(node);
        }
    }

    private void refit(int node) {
        int left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
        boxes[4 * node] = Math.min(boxes[4 * left], boxes[4 * right]);
        boxes[4 * node + 1] = Math.min(boxes[4 * left + 1], boxes[4 * right + 1]);
        boxes[4 * node + 2] = Math.max(boxes[4 * left + 2], boxes[4 * right + 2]);
        boxes[4 * node + 3] = Math.max(boxes[4 * left + 3], boxes[4 * right + 3]);
        links[4 * node + HEIGHT] = 1 + Math.max(height(left), height(right));
    }

    /** Swaps a child of the node with a grandchild on the other side, if that makes the tree better. */
    private void rotate(int node) {
        float bestGain = 0;
        int sinking = NONE, rising = NONE;
        for (int side = LEFT; side <= RIGHT; side++) {
            int child = links[4 * node + side], other = links[4 * node + 1 - side];
            for (int below = LEFT; below <= RIGHT && height(other) > 0; below++) {
                int grandchild = links[4 * other + below], staying = links[4 * other + 1 - below];
                boolean leans = height(other) - height(child) > MAX_LEAN && height(grandchild) >= height(staying);
                float gain = leans ? Float.MAX_VALUE : size(other, other) - size(child, staying);
                if (gain > bestGain && height(child) - height(grandchild) < MAX_LEAN) {
                    bestGain = gain;
                    sinking = child;
                    rising = grandchild;
                }
            }
        }
        if (sinking != NONE) {
            int lower = links[4 * rising + PARENT], lowerSide = side(rising);
            attach(node, side(sinking), rising);
            attach(lower, lowerSide, sinking);
            refit(lower);
        }
    }

    private int height(int node) {
        return links[4 * node + HEIGHT];
    }

    private int side(int node) {
        int parent = links[4 * node + PARENT];
        return parent != NONE && links[4 * parent + RIGHT] == node ? RIGHT : LEFT;
    }

    private void replace(int old, int node) {
        attach(links[4 * old + PARENT], side(old), node);
    }

    private void attach(int parent, int side, int node) {
        links[4 * node + PARENT] = parent;
        if (parent == NONE) {
            root = node;
        } else {
            links[4 * parent + side] = node;
        }
    }

    private int allocate() {
        if (free != NONE) {
            int node = free;
            free = links[4 * node + PARENT];
            return node;
        }
        if (used == items.length) {
            items = Arrays.copyOf(items, Math.max(8, 2 * used));
            boxes = Arrays.copyOf(boxes, 4 * items.length);
            links = Arrays.copyOf(links, 4 * items.length);
        }
        return used++;
    }

    private void release(int node) {
        items[node] = null;
        links[4 * node + PARENT] = free;
        free = node;
    }
}
