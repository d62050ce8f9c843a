package dev.mainspring.benchmarks;

import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The components that most benchmarks use, for Mainspring and for artemis-odb. */
public final class Components {

    static final float DELTA = 1f / 60;

    record Position(float x, float y) implements EntityComponent {}

    record Velocity(float x, float y) implements EntityComponent {}

    record Health(int points) implements EntityComponent {}

    public static class PooledPosition extends com.artemis.PooledComponent {
        public float x;
        public float y;

        @Override
        protected void reset() {
            x = 0;
            y = 0;
        }
    }

    public static class PooledVelocity extends PooledPosition {}

    private Components() {}

    static Entity[] populate(World world, int count) {
        Entity[] entities = new Entity[count];
        Arrays.setAll(entities, i -> world.spawn(new Position(0, 0), new Velocity(1, 2)));
        return entities;
    }

    /** The numbers below {@code size}, in an order that is random and the same for every peer. */
    static int[] shuffled(int size) {
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(numbers, new Random(1));
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }
}
