package dev.mainspring.benchmarks;

import dev.mainspring.benchmarks.Components.Health;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.benchmarks.Components.Velocity;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Structural changes in other orders than those of {@link AddRemove} and {@link Spawn}, with no peer. */
@State(Scope.Thread)
public class Restructure {
    @Param({"1000", "1000000"})
    int per;

    @Param({
        "add, remove, shuffled",
        "add, remove, 8 archetypes in turn",
        "despawn, spawn, in turn",
        "tree built, despawned"
    })
    String via;

    private App app;
    private World world;
    private Entity[] entities;
    private Runnable round;
    private int peak;

    @Setup
    public void start() {
        app = App.of();
        world = app.world();
        Entity[] inOrder = Components.populate(world, per);
        List<Class<?>> kinds = Copies.of(Kind.class, 8);
        for (int i = 0; via.contains("archetypes") && i < per; i++) {
            world.insert(inOrder[i], Copies.instantiate(kinds.get(i % 8), EntityComponent.class));
        }
        entities = via.contains("archetypes")
                ? inOrder
                : Arrays.stream(Components.shuffled(per))
                        .mapToObj(i -> inOrder[i])
                        .toArray(Entity[]::new);
        round = via.startsWith("add")
                ? this::addAndRemove
                : via.startsWith("tree") ? this::buildAndFell : this::respawn;
        App.warmUp(round);
    }

    private void addAndRemove() {
        for (Entity entity : entities) {
            world.insert(entity, new Health(3));
        }
        peak = world.query(Health.class).count();
        for (Entity entity : entities) {
            world.remove(entity, Health.class);
        }
    }

    private void respawn() {
        for (int i = 0; i < per; i++) {
            world.despawn(entities[i]);
            entities[i] = world.spawn(new Position(0, 0), new Velocity(1, 2));
        }
        peak = world.count();
    }

    private void buildAndFell() {
        for (int i = 0; i < per; i++) {
            entities[i] = world.spawn(new Health(1));
            if (i > 0) {
                world.setParent(entities[i], entities[(i - 1) / 4]);
            }
        }
        peak = world.query(Health.class).count();
        world.despawn(entities[0]);
    }

    @TearDown
    public void stop() {
        App.check(
                peak == per && world.count() == per && world.query(Health.class).isEmpty(), "restructuring");
        app.close();
    }

    @Benchmark
    public void mainspring() {
        round.run();
    }
}
