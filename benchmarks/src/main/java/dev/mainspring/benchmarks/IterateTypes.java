package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** As {@link Iterate}, over doubles, ints and nested records, each beside arrays of the same type. */
@State(Scope.Thread)
public class IterateTypes {

    static final List<String> TYPES = List.of("double", "int", "nested", "nested inline");

    record Far(double x, double y) implements EntityComponent {}

    record Fast(double x, double y) implements EntityComponent {}

    record Cell(int x, int y) implements EntityComponent {}

    record Step(int x, int y) implements EntityComponent {}

    record Vector(float x, float y) {
        Vector plus(Vector other, float scale) {
            return new Vector(x + other.x * scale, y + other.y * scale);
        }
    }

    record Place(Vector at) implements EntityComponent {}

    record Spot(Vector at) implements EntityComponent {}

    record Motion(Vector by) implements EntityComponent {}

    static class Movers {
        @System(UPDATE)
        void doubles(Mut<Far> far, Fast fast, Tick tick) {
            Far p = far.get();
            far.set(new Far(p.x() + fast.x() * tick.delta(), p.y() + fast.y() * tick.delta()));
        }

        @System(UPDATE)
        void ints(Mut<Cell> cell, Step step) {
            cell.set(new Cell(cell.get().x() + step.x(), cell.get().y() + step.y()));
        }

        @System(UPDATE)
        void nested(Mut<Place> place, Motion motion, Tick tick) {
            Vector next = place.get().at().plus(motion.by(), tick.delta());
            place.set(new Place(next));
        }

        /** JDK 17 allocates a record that is built within another's arguments, in any Java code. */
        @System(UPDATE)
        void nestedInline(Mut<Spot> spot, Motion motion, Tick tick) {
            spot.set(new Spot(spot.get().at().plus(motion.by(), tick.delta())));
        }
    }

    @Param("10000")
    int per;

    @Param({"double", "int", "nested", "nested inline"})
    String type;

    private App app;
    private Entity last;
    private List<EntityComponent> initial;
    private Runnable plain;
    private BooleanSupplier plainMoved;

    @Setup
    public void start() {
        app = App.of(Movers.class);
        EntityComponent[] components = components(type);
        for (int i = 0; i < per; i++) {
            last = app.world().spawn(components);
        }
        initial = app.world().components(last);
        double[][] doubles = new double[4][per];
        int[][] ints = new int[4][per];
        float[][] floats = new float[4][per];
        Arrays.fill(doubles[2], 1);
        Arrays.fill(ints[2], 1);
        Arrays.fill(floats[2], 1);
        plain = switch (type) {
            case "double" -> () -> move(doubles[0], doubles[1], doubles[2], doubles[3], Components.DELTA);
            case "int" -> () -> move(ints[0], ints[1], ints[2], ints[3]);
            default -> () -> Iterate.move(floats[0], floats[1], floats[2], floats[3], Components.DELTA);
        };
        plainMoved = () -> doubles[0][per - 1] + ints[0][per - 1] + floats[0][per - 1] > 0;
    }

    static EntityComponent[] components(String type) {
        return switch (type) {
            case "double" -> new EntityComponent[] {new Far(0, 0), new Fast(1, 2)};
            case "int" -> new EntityComponent[] {new Cell(0, 0), new Step(1, 2)};
            case "nested inline" -> new EntityComponent[] {new Spot(new Vector(0, 0)), new Motion(new Vector(1, 2))};
            default -> new EntityComponent[] {new Place(new Vector(0, 0)), new Motion(new Vector(1, 2))};
        };
    }

    @TearDown
    public void stop() {
        App.check(plainMoved.getAsBoolean() || !app.world().components(last).equals(initial), "moving");
        app.close();
    }

    private static void move(double[] x, double[] y, double[] vx, double[] vy, double dt) {
        for (int i = 0; i < x.length; i++) {
            x[i] += vx[i] * dt;
            y[i] += vy[i] * dt;
        }
    }

    private static void move(int[] x, int[] y, int[] vx, int[] vy) {
        for (int i = 0; i < x.length; i++) {
            x[i] += vx[i];
            y[i] += vy[i];
        }
    }

    @Benchmark
    public void mainspring() {
        app.clock().step(1);
    }

    @Benchmark
    public void arrays() {
        plain.run();
    }
}
