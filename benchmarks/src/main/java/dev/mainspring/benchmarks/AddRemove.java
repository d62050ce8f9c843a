package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Health;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Query;
import dev.mainspring.world.With;
import dev.mainspring.world.World;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Adds a component to 10,000 entities that have two, then removes it. */
@OperationsPerInvocation(AddRemove.COUNT)
public class AddRemove {

    static final int COUNT = 10_000;

    static class Immediate {
        Entity[] entities;

        @System(UPDATE)
        void add(World world) {
            for (Entity entity : entities) {
                world.insert(entity, new Health(3));
            }
        }

        @System(POST_UPDATE)
        void remove(World world) {
            for (Entity entity : entities) {
                world.remove(entity, Health.class);
            }
        }
    }

    static class Deferred {
        @System(UPDATE)
        @With(Position.class)
        void add(Entity entity, Commands commands) {
            commands.insert(entity, new Health(3));
        }

        @System(POST_UPDATE)
        @With(Health.class)
        void remove(Entity entity, Commands commands) {
            commands.remove(entity, Health.class);
        }
    }

    static class Witness {
        int peak;

        @System(value = POST_UPDATE, before = "module0")
        void count(Query<Health> healthy) {
            peak = healthy.count();
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        @Param({"World", "Commands"})
        String via;

        final Witness witness = new Witness();
        App app;

        @Setup
        public void start() {
            Immediate immediate = new Immediate();
            app = App.of(via.equals("World") ? immediate : new Deferred(), witness);
            immediate.entities = Components.populate(app.world(), COUNT);
        }

        @TearDown
        public void stop() {
            App.check(witness.peak == COUNT && app.world().query(Health.class).isEmpty(), "adding and removing");
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class Peer {
        final FleksPeer fleks = new FleksPeer(COUNT, List.of());

        @TearDown
        public void stop() {
            int left = fleks.countHealth();
            fleks.addHealth();
            App.check(left == 0 && fleks.countHealth() == COUNT, "adding and removing");
        }
    }

    @Benchmark
    public void mainspring(Ours ours) {
        ours.app.clock().step(1);
    }

    @Benchmark
    public void fleks(Peer peer) {
        peer.fleks.addHealth();
        peer.fleks.removeHealth();
    }
}
