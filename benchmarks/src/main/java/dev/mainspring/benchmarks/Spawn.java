package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Health;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.benchmarks.Components.Velocity;
import dev.mainspring.world.Commands;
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

/** Spawns 10,000 entities with three components, then despawns them. */
@OperationsPerInvocation(Spawn.COUNT)
public class Spawn {

    static final int COUNT = 10_000;

    static class Immediate {
        private final Entity[] entities = new Entity[COUNT];
        int peak;

        @System(UPDATE)
        void churn(World world) {
            for (int i = 0; i < COUNT; i++) {
                entities[i] = world.spawn(new Position(i, 0), new Velocity(1, 2), new Health(3));
            }
            peak = world.count();
            for (Entity entity : entities) {
                world.despawn(entity);
            }
        }
    }

    static class Deferred {
        int peak;

        @System(UPDATE)
        void spawn(Commands commands) {
            for (int i = 0; i < COUNT; i++) {
                commands.spawn(new Position(i, 0), new Velocity(1, 2), new Health(3));
            }
        }

        @System(UPDATE)
        void despawn(Query<Entity> all, Commands commands) {
            peak = all.count();
            all.forEach(commands::despawn);
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        @Param({"World", "Commands"})
        String via;

        final Immediate immediate = new Immediate();
        final Deferred deferred = new Deferred();
        App app;

        @Setup
        public void start() {
            app = App.of(via.equals("World") ? immediate : deferred);
        }

        @TearDown
        public void stop() {
            App.check(immediate.peak + deferred.peak == COUNT && app.world().count() == 0, "spawning");
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class Peer {
        final Dominion dominion = quietDominion();
        final Composition.Of3<Position, Velocity, Health> body =
                dominion.composition().of(Position.class, Velocity.class, Health.class);
        final dev.dominion.ecs.api.Entity[] entities = new dev.dominion.ecs.api.Entity[COUNT];

        @TearDown
        public void stop() {
            App.check(Arrays.stream(entities).allMatch(entity -> entity.isDeleted()), "spawning");
            dominion.close();
        }
    }

    static Dominion quietDominion() {
        java.lang.System.setProperty("dominion.show-banner", "false");
        return Dominion.create();
    }

    @Benchmark
    public void mainspring(Ours ours) {
        ours.app.clock().step(1);
    }

    @Benchmark
    public void dominion(Peer peer) {
        for (int i = 0; i < COUNT; i++) {
            peer.entities[i] = peer.dominion.createPreparedEntity(
                    peer.body.withValue(new Position(i, 0), new Velocity(1, 2), new Health(3)));
        }
        for (dev.dominion.ecs.api.Entity entity : peer.entities) {
            peer.dominion.deleteEntity(entity);
        }
    }
}
