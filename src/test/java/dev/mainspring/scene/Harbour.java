package dev.mainspring.scene;

import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Transient;
import dev.mainspring.world.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Components of every kind that a file can hold. Stored samples name them, so they keep their names. */
final class Harbour {
    enum Kind {
        FISH,
        TIMBER
    }

    record Cargo(String label, int weight, Kind kind, List<Entity> stops) implements EntityComponent {}

    record Player() implements EntityComponent {}

    record Follows(Entity target) implements EntityComponent {}

    record Primitives(boolean z, byte b, short s, char c, int i, long l, float f, double d)
            implements EntityComponent {}

    record Pair<A, B>(A first, B second) {}

    record Spot(int x, int y) {}

    sealed interface Order {}

    record Sail(Spot to) implements Order {}

    record Escort(Entity ship) implements Order {}

    record Ledger(
            Spot home,
            @Nullable Spot away,
            Pair<String, Entity> mate,
            Map<String, Integer> prices,
            Map<Entity, Set<Kind>> trades,
            List<Order> orders,
            @Nullable Kind wanted,
            @Nullable Long debt,
            Object note)
            implements EntityComponent {}

    record Radio(int channel, @Transient Thread operator) implements EntityComponent {}

    record Hook(List<Object> things) implements EntityComponent {}

    record Depth(int metres) implements EntityComponent {
        Depth {
            if (metres < 0) {
                throw new IllegalArgumentException("a depth is not negative");
            }
        }
    }

    @System
    void idle() {}

    /** Fills a world with awkward values. */
    static void fill(World world) {
        Entity first = world.spawn(new Primitives(
                true, Byte.MIN_VALUE, Short.MAX_VALUE, 'é', Integer.MIN_VALUE, Long.MAX_VALUE, 0.1f, -0d));
        Entity second = world.spawn(
                new Primitives(false, (byte) 1, (short) 2, '\0', 3, 4, Float.NaN, Double.NEGATIVE_INFINITY),
                new Player());
        Entity empty = world.spawn();
        for (String label :
                Arrays.asList("no", "1.10", "", "null", "~", "<<", " a: b # c\n\t\"", "\u0085\u2028\u007f😀", null)) {
            world.spawn(new Cargo(label, 1, Kind.TIMBER, List.of(first, Entity.NONE)));
        }
        world.spawn(
                new Follows(null),
                new Radio(16, null),
                Transform.at(1, 2),
                Sprite.of(Texture.of("classpath:a.png").region(1, 2, 3, 4), 5, 6));
        world.spawn(
                new Ledger(
                        new Spot(1, 2),
                        null,
                        new Pair<>("mate", second),
                        new TreeMap<>(Map.of("no", 1, "1.10", 2, "null", 3, "", 4)),
                        Map.of(first, Set.of(Kind.FISH)),
                        List.of(new Sail(new Spot(3, 4)), new Escort(empty)),
                        null,
                        5L,
                        List.of(1, 2L, "x", Kind.FISH)),
                new Follows(first));
    }

    /** The components of all entities, in the order of their slots. */
    static List<List<EntityComponent>> contents(World world) {
        return world.query(Entity.class).stream()
                .sorted(Comparator.comparingInt(Entity::index))
                .map(world::components)
                .toList();
    }
}
