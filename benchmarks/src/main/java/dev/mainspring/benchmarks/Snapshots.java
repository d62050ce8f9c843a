package dev.mainspring.benchmarks;

import dev.mainspring.world.Snapshot;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Takes a snapshot and restores it, beside copying the same bytes out to arrays that exist already, and back. */
@State(Scope.Thread)
public class Snapshots {

    /** Four floats, the row's entity and its slot. */
    private static final int INTS_PER_ENTITY = 7;

    @Param("1000000")
    int per;

    private App app;
    private long checksum;
    private int[][] live;
    private int[][] kept;

    @Setup
    public void start() {
        app = App.of();
        Components.populate(app.world(), per);
        checksum = app.world().checksum();
        live = new int[INTS_PER_ENTITY][per];
        kept = new int[INTS_PER_ENTITY][per];
    }

    @TearDown
    public void stop() {
        App.check(app.world().checksum() == checksum, "restoring");
        app.close();
    }

    @Benchmark
    public void mainspring() {
        Snapshot snapshot = app.world().snapshot();
        App.check(snapshot.count() == per, "copying");
        app.world().restore(snapshot);
    }

    @Benchmark
    public void arraycopy() {
        copy(live, kept);
        copy(kept, live);
    }

    private void copy(int[][] from, int[][] to) {
        for (int i = 0; i < from.length; i++) {
            System.arraycopy(from[i], 0, to[i], 0, per);
        }
    }
}
