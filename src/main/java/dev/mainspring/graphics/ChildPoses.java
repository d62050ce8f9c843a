package dev.mainspring.graphics;

import static dev.mainspring.graphics.Poses.STRIDE;

import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Columns;
import dev.mainspring.world.Parent;
import java.util.Arrays;

/** Works out where children are in the world, once a frame each, by entity index and without recursion. */
final class ChildPoses {

    private static final int RESOLVED = -1;

    private final Columns children;

    /** Relative to the parent until resolved. */
    private float[] poses = new float[0];

    private int[] parents = new int[0];
    private long[] frames = new long[0];
    private int[] chain = new int[16];
    private long frame;

    ChildPoses(Columns children) {
        this.children = children;
    }

    /** Reads who is whose child. False if nobody is. */
    boolean begin() {
        frame++;
        boolean any = false;
        for (int number = 0; number < children.count(); number++) {
            Chunk table = children.get(number);
            long[] parentIds = (long[]) table.read(Parent.class)[0];
            for (int row = 0; row < table.size(); row++) {
                int child = table.indexes()[row];
                enter(child);
                enter((int) parentIds[row]);
                parents[child] = (int) parentIds[row];
                any = true;
            }
        }
        return any;
    }

    /** Takes the transforms of those in a block who are parents or children. */
    void learn(int[] indexes, int from, int count, float[][] planes) {
        for (int i = 0; i < count; i++) {
            int index = indexes[from + i];
            if (index < frames.length && frames[index] == frame) {
                for (int plane = 0; plane < STRIDE; plane++) {
                    poses[index * STRIDE + plane] = planes[plane][i];
                }
            }
        }
    }

    /** Fills the planes with where a block of children are in the world. */
    void place(int[] indexes, int from, int count, float[][] planes) {
        for (int i = 0; i < count; i++) {
            int index = indexes[from + i];
            resolve(index);
            for (int plane = 0; plane < STRIDE; plane++) {
                planes[plane][i] = poses[index * STRIDE + plane];
            }
        }
    }

    private void resolve(int index) {
        int depth = 0;
        for (int node = index; parents[node] != RESOLVED; node = parents[node]) {
            if (depth == chain.length) {
                chain = Arrays.copyOf(chain, depth * 2);
            }
            chain[depth++] = node;
        }
        while (depth > 0) {
            int node = chain[--depth];
            float angle = poses[parents[node] * STRIDE + Poses.ROTATION];
            Poses.attach(poses, node, parents[node], (float) Math.sin(angle), (float) Math.cos(angle));
            parents[node] = RESOLVED;
        }
    }

    private void enter(int index) {
        if (index >= frames.length) {
            int size = Integer.highestOneBit(index | 32) * 2;
            poses = Arrays.copyOf(poses, size * STRIDE);
            parents = Arrays.copyOf(parents, size);
            frames = Arrays.copyOf(frames, size);
        }
        if (frames[index] != frame) {
            frames[index] = frame;
            parents[index] = RESOLVED;
            // An ancestor with no transform of its own only groups
            Poses.put(poses, index, 0, 0, 0, 1, 1);
        }
    }
}
