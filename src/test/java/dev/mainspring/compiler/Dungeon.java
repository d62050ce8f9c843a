package dev.mainspring.compiler;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Transform;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Allocations;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.With;
import dev.mainspring.world.World;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game of a dozen systems, written with no thought for the JIT. */
class Dungeon {
    record Vec(float x, float y) {
        static final Vec ZERO = new Vec(0, 0);

        Vec plus(Vec other) {
            return new Vec(x + other.x, y + other.y);
        }

        Vec minus(Vec other) {
            return plus(other.times(-1));
        }

        Vec times(float factor) {
            return new Vec(x * factor, y * factor);
        }

        float length() {
            return (float) Math.sqrt(x * x + y * y);
        }

        Vec limit(float most) {
            return length() > most ? times(most / length()) : this;
        }
    }

    enum Mood {
        IDLE,
        CHASE,
        FLEE
    }

    record Place(Vec at) implements EntityComponent {}

    record Speed(Vec value) implements EntityComponent {}

    record Health(int points, int most) implements EntityComponent {
        Health {
            points = Math.max(0, Math.min(points, most));
        }

        Health plus(int more) {
            return new Health(points + more, most);
        }
    }

    record Brain(Mood mood, String name, @Nullable Entity target, float patience) implements EntityComponent {}

    record Torch(float heat) implements EntityComponent {
        Torch {
            if (heat < 0) {
                throw new IllegalArgumentException("The heat is " + heat);
            }
        }
    }

    record Poison(int ticks) implements EntityComponent {}

    record Spark(int life, Color color) implements EntityComponent {}

    record Hero() implements EntityComponent {}

    @With(Hero.class)
    record Player(Entity entity, Place place, Mut<Health> health) {}

    record Light(Entity entity, Place place, Mut<Torch> torch) {}

    record Patient(
            Entity entity, Mut<Health> health, @Nullable Poison poison) {}

    private static final int MONSTERS = 4000;

    private Vec centre = Vec.ZERO;
    private int wounded;

    @System(STARTUP)
    void populate(World world, Rng rng) {
        world.spawn(new Hero(), new Place(Vec.ZERO), new Health(100, 100));
        for (int i = 0; i < 5; i++) {
            world.spawn(new Torch(i), new Place(new Vec(i * 40, 10)));
        }
        for (int i = 0; i < MONSTERS; i++) {
            world.spawn(
                    new Place(new Vec(rng.nextFloat(200), rng.nextFloat(200))),
                    new Speed(new Vec(1, 2)),
                    new Health(10, 10),
                    new Brain(Mood.IDLE, "rat", null, 0),
                    Transform.DEFAULT,
                    Sprite.of(Color.WHITE, 1, 1));
        }
    }

    @System(UPDATE)
    void move(Mut<Place> place, Speed speed, Tick tick) {
        place.set(new Place(place.get().at().plus(speed.value().times(tick.delta()))));
    }

    @System(UPDATE)
    void bounce(Place place, Mut<Speed> speed) {
        Vec value = speed.get().value();
        if (place.at().x() < 0 || place.at().x() > 200) {
            value = new Vec(-value.x(), value.y());
        } else if (place.at().y() < 0) {
            value = Vec.ZERO;
        }
        speed.setIfChanged(new Speed(value));
    }

    @System(UPDATE)
    void think(Mut<Brain> brain, Place place, Health health, Query<Player> players, Tick tick) {
        Player player = players.single();
        Brain now = brain.get();
        float distance = player.place().at().minus(place.at()).length();
        Brain next = switch (now.mood()) {
            case IDLE -> distance < 150 ? new Brain(Mood.CHASE, now.name(), player.entity(), 1) : now;
            case CHASE ->
                health.points() < 3 || now.patience() < 0
                        ? new Brain(Mood.FLEE, "scared rat", null, 0)
                        : new Brain(Mood.CHASE, now.name(), now.target(), now.patience() - tick.delta());
            case FLEE -> now.name().equals("boss") ? now : new Brain(Mood.IDLE, "rat", null, 0);
        };
        brain.set(next);
    }

    @System(UPDATE)
    void chase(Brain brain, Place place, Mut<Speed> speed, Query<Place> places) {
        if (brain.target() != null && places.contains(brain.target())) {
            Vec way = places.get(brain.target()).at().minus(place.at());
            speed.set(new Speed(steer(speed.get().value(), way)));
        }
    }

    private static Vec steer(Vec speed, Vec way) {
        return speed.plus(way.limit(1)).limit(20);
    }

    @System(UPDATE)
    void bite(Brain brain, Query<Mut<Health>> healths, Rng rng) {
        if (brain.mood() == Mood.CHASE) {
            healths.find(brain.target())
                    .ifPresent(health -> health.set(health.get().plus(rng.nextInt(-1, 2))));
        }
    }

    @System(UPDATE)
    void shunLight(Place place, Mut<Speed> speed, Query<Light> lights) {
        Vec push = Vec.ZERO;
        for (Light light : lights) {
            Vec away = place.at().minus(light.place().at());
            if (away.length() < 30) {
                push = push.plus(away.times(light.torch().get().heat() / 100));
            }
        }
        speed.set(new Speed(speed.get().value().plus(push)));
    }

    @System(UPDATE)
    @With(Brain.class)
    void stoke(Place place, Query<Light> lights) {
        Light near = firstWithin(lights, place.at(), 120);
        if (near != null) {
            near.torch().set(new Torch(near.torch().get().heat() * 0.999f + 0.001f));
        }
    }

    private @Nullable Light firstWithin(Query<Light> lights, Vec from, float reach) {
        for (Light light : lights) {
            if (light.place().at().minus(from).length() < reach) {
                return light;
            }
        }
        return null;
    }

    @System(UPDATE)
    void sicken(Query<Patient> patients, Commands commands) {
        patients.forEach(patient -> {
            if (patient.poison() == null) {
                commands.insert(patient.entity(), new Poison(2));
            } else if (patient.poison().ticks() == 0) {
                commands.remove(patient.entity(), Poison.class);
                patient.health().set(patient.health().get().plus(3));
            } else {
                commands.insert(patient.entity(), new Poison(patient.poison().ticks() - 1));
                patient.health().set(patient.health().get().plus(-1));
            }
        });
    }

    @System(UPDATE)
    @With(Brain.class)
    void sparkle(Place place, Commands commands) {
        commands.spawn(place, new Spark(1, Color.WHITE.withAlpha(0.5f)));
    }

    @System(UPDATE)
    void fade(Entity entity, Mut<Spark> spark, Commands commands) {
        spark.set(new Spark(spark.get().life() - 1, spark.get().color()));
        if (spark.get().life() < 0 && !commands.isDespawning(entity)) {
            commands.despawn(entity);
        }
    }

    @System(POST_UPDATE)
    void show(@Changed Place place, Health health, Mut<Transform> transform, Mut<Sprite> sprite) {
        transform.set(transform.get().moveTo(place.at().x(), place.at().y()));
        sprite.set(sprite.get().withAlpha((float) health.points() / health.most()));
    }

    @System(POST_UPDATE)
    void survey(World world, Query<Brain> brains) {
        Vec sum = Vec.ZERO;
        for (Place place : world.query(Place.class)) {
            sum = sum.plus(place.at());
        }
        centre = sum.times(1f / MONSTERS).plus(centre).times(0.5f);
        for (Brain brain : brains) {
            if (brain.target() != null
                    && world.find(brain.target(), Health.class)
                                    .map(Health::points)
                                    .orElse(0)
                            < 1000) {
                wounded++;
                world.insert(
                        brain.target(),
                        new Health(world.get(brain.target(), Health.class).points() + 1, 100));
            }
        }
    }

    /** Prints the bytes that a tick allocates, and the world's checksum. */
    public static void main(String[] properties) {
        try (TestApp app = TestApp.start(
                Stream.concat(Stream.of(Dungeon.class), Stream.of(properties)).toArray())) {
            app.clock().step(120);
            long before = Allocations.ofThisThread();
            app.clock().step(50);
            java.lang.System.out.printf(
                    "bytes=%d checksum=%d%n",
                    (Allocations.ofThisThread() - before) / 50,
                    app.world().checksum() + app.bean(Dungeon.class).wounded);
        }
    }
}
