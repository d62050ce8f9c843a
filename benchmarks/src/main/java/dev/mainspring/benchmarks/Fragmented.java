package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.PooledPosition;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One shared field, in 26 archetypes of 20 entities each. The cost of a whole tick is included. */
@State(Scope.Thread)
@OperationsPerInvocation(Fragmented.TICKS * Fragmented.KINDS * Fragmented.EACH)
public class Fragmented {

    static final int KINDS = 26;
    static final int EACH = 20;
    static final int TICKS = 100;

    record Data(float value) implements EntityComponent {}

    static class Counting {
        @System(UPDATE)
        void count(Mut<Data> data) {
            data.set(new Data(data.get().value() + 1));
        }
    }

    static class ArtemisCounting extends IteratingSystem {
        ComponentMapper<PooledPosition> data;

        ArtemisCounting() {
            super(Aspect.all(PooledPosition.class));
        }

        @Override
        protected void process(int entity) {
            data.get(entity).x += 1;
        }
    }

    private final float[][] plain = new float[KINDS][EACH];
    private final ArtemisCounting counting = new ArtemisCounting();
    private final com.artemis.World peer = new com.artemis.World(new WorldConfiguration().setSystem(counting));
    private App app;

    @Setup
    public void start() {
        app = App.of(Counting.class);
        for (Class<?> kind : Copies.of(Kind.class, KINDS)) {
            for (int i = 0; i < EACH; i++) {
                app.world().spawn(new Data(0), Copies.instantiate(kind, EntityComponent.class));
            }
        }
        for (Class<?> kind : Copies.of(ArtemisKind.class, KINDS)) {
            for (int i = 0; i < EACH; i++) {
                peer.edit(peer.create())
                        .add(Copies.instantiate(kind, com.artemis.Component.class))
                        .create(PooledPosition.class);
            }
        }
    }

    @TearDown
    public void stop() {
        boolean ours = app.world().query(Data.class).stream().allMatch(data -> data.value() > 0);
        App.check(ours || plain[KINDS - 1][EACH - 1] > 0 || counting.data.get(KINDS * EACH - 1).x > 0, "counting");
        app.close();
    }

    @Benchmark
    public void mainspring() {
        app.clock().step(TICKS);
    }

    @Benchmark
    public void arrays() {
        for (int tick = 0; tick < TICKS; tick++) {
            for (float[] values : plain) {
                for (int i = 0; i < values.length; i++) {
                    values[i] += 1;
                }
            }
        }
    }

    @Benchmark
    public void artemis() {
        for (int tick = 0; tick < TICKS; tick++) {
            peer.process();
        }
    }
}
