package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.PooledVelocity;
import dev.mainspring.benchmarks.Components.Velocity;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Reads a component of 100,000 entities out of a million, by their ids in a random order. */
@OperationsPerInvocation(RandomRead.READS)
public class RandomRead {

    static final int COUNT = 1_000_000;
    static final int READS = 100_000;

    private static int[] picks() {
        return Arrays.copyOf(Components.shuffled(COUNT), READS);
    }

    private static float checked(float sum) {
        App.check(sum == 3 * READS, "reading");
        return sum;
    }

    static class Reader {
        long[] ids;
        float sum;

        @System(UPDATE)
        void readAll(Query<Velocity> velocities) {
            sum = read(velocities, ids);
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        @Param({"World", "Query", "Query in a system"})
        String via;

        final Reader reader = new Reader();
        App app;
        long[] ids;

        @Setup
        public void start() {
            app = via.endsWith("system") ? App.of(reader) : App.of();
            Entity[] entities = Components.populate(app.world(), COUNT);
            ids = Arrays.stream(picks()).mapToLong(i -> entities[i].id()).toArray();
            reader.ids = ids;
        }

        @TearDown
        public void stop() {
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class Artemis {
        final ArtemisPeer peer = new ArtemisPeer(COUNT);
        final int[] ids = Arrays.stream(picks()).map(i -> peer.entities[i]).toArray();
    }

    @State(Scope.Thread)
    public static class Plain {
        final float[] x = new float[COUNT];
        final float[] y = new float[COUNT];
        final int[] ids = picks();

        @Setup
        public void start() {
            Arrays.fill(x, 1);
            Arrays.fill(y, 2);
        }
    }

    @Benchmark
    public float mainspring(Ours ours) {
        if (ours.via.endsWith("system")) {
            ours.app.clock().step(1);
            return checked(ours.reader.sum);
        }
        World world = ours.app.world();
        return checked(ours.via.equals("World") ? read(world, ours.ids) : read(world.query(Velocity.class), ours.ids));
    }

    private static float read(World world, long[] ids) {
        float sum = 0;
        for (long id : ids) {
            Velocity velocity = world.get(Entity.of(id), Velocity.class);
            sum += velocity.x() + velocity.y();
        }
        return sum;
    }

    private static float read(Query<Velocity> velocities, long[] ids) {
        float sum = 0;
        for (long id : ids) {
            Velocity velocity = velocities.get(Entity.of(id));
            sum += velocity.x() + velocity.y();
        }
        return sum;
    }

    @Benchmark
    public float artemis(Artemis artemis) {
        float sum = 0;
        for (int id : artemis.ids) {
            PooledVelocity velocity = artemis.peer.move.velocities.get(id);
            sum += velocity.x + velocity.y;
        }
        return checked(sum);
    }

    @Benchmark
    public float arrays(Plain plain) {
        float sum = 0;
        for (int id : plain.ids) {
            sum += plain.x[id] + plain.y[id];
        }
        return checked(sum);
    }
}
