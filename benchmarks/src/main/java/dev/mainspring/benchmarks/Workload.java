package dev.mainspring.benchmarks;

import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import java.util.stream.IntStream;

/** A module with one system, and the same work over arrays. Both start from the same places and speeds. */
abstract class Workload {
    record Vec(float x, float y) {
        static final Vec ZERO = new Vec(0, 0);

        Vec plus(Vec other) {
            return new Vec(x + other.x, y + other.y);
        }

        Vec minus(Vec other) {
            return new Vec(x - other.x, y - other.y);
        }

        Vec times(float factor) {
            return new Vec(x * factor, y * factor);
        }

        float lengthSquared() {
            return x * x + y * y;
        }
    }

    record Place(Vec at) implements EntityComponent {}

    record Speed(Vec value) implements EntityComponent {}

    int count;
    float[] x;
    float[] y;
    float[] vx;
    float[] vy;
    Entity[] entities;

    void populate(World world, int size) {
        count = size;
        x = new float[size];
        y = new float[size];
        vx = new float[size];
        vy = new float[size];
        entities = new Entity[size];
        for (int i = 0; i < size; i++) {
            x[i] = i / 50 % 100;
            y[i] = i % 97;
            vx[i] = 1 + i / 64 % 3;
            vy[i] = -1;
            entities[i] = world.spawn(new Place(new Vec(x[i], y[i])), new Speed(new Vec(vx[i], vy[i])));
        }
        extend(world);
    }

    /** Adds what else the work needs, to the world and as arrays. */
    void extend(World world) {}

    abstract void byHand();

    /** Whether the two have come to the same result. */
    boolean agrees(World world) {
        return IntStream.range(0, count)
                .allMatch(i -> world.get(entities[i], Place.class).at().equals(new Vec(x[i], y[i]))
                        && world.get(entities[i], Speed.class).value().equals(new Vec(vx[i], vy[i])));
    }
}
