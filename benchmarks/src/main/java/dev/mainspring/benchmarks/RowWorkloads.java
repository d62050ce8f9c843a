package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.benchmarks.Components.DELTA;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Workload.Place;
import dev.mainspring.benchmarks.Workload.Speed;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.World;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The shapes of {@link Ordinary} that touch only their own row. */
final class RowWorkloads {
    private RowWorkloads() {}

    static class Vector extends Workload {
        @System(UPDATE)
        void move(Mut<Place> place, Speed speed, Tick tick) {
            place.set(new Place(place.get().at().plus(speed.value().times(tick.delta()))));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                x[i] += vx[i] * DELTA;
                y[i] += vy[i] * DELTA;
            }
        }
    }

    static class Branches extends Workload {
        @System(UPDATE)
        void bounce(Mut<Place> place, Mut<Speed> speed, Tick tick) {
            Vec at = place.get().at();
            Vec value = speed.get().value();
            if (at.x() > 100) {
                value = new Vec(-Math.abs(value.x()), value.y());
            } else if (at.x() < 0) {
                value = new Vec(Math.abs(value.x()), value.y());
            }
            speed.set(new Speed(value));
            place.set(new Place(at.plus(value.times(tick.delta()))));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                float dx = vx[i];
                if (x[i] > 100) {
                    dx = -Math.abs(dx);
                } else if (x[i] < 0) {
                    dx = Math.abs(dx);
                }
                vx[i] = dx;
                x[i] += dx * DELTA;
                y[i] += vy[i] * DELTA;
            }
        }
    }

    static class Sum extends Workload {
        private int steps = 4;

        @System(UPDATE)
        void integrate(Place place, Mut<Speed> speed) {
            Vec sum = Vec.ZERO;
            for (int step = 1; step <= steps; step++) {
                sum = sum.plus(place.at().times(step));
            }
            speed.set(new Speed(sum));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                float sumX = 0;
                float sumY = 0;
                for (int step = 1; step <= steps; step++) {
                    sumX += x[i] * step;
                    sumY += y[i] * step;
                }
                vx[i] = sumX;
                vy[i] = sumY;
            }
        }
    }

    static class Machine extends Workload {
        enum Mood {
            IDLE,
            PATROL,
            CHASE,
            FLEE
        }

        record Brain(Mood mood, String name, Entity target, int timer, float anger) implements EntityComponent {}

        private int[] moods;
        private String[] names;
        private long[] targets;
        private int[] timers;
        private float[] angers;

        @Override
        void extend(World world) {
            moods = IntStream.range(0, count).map(i -> i / 32 % 4).toArray();
            timers = IntStream.range(0, count).map(i -> i / 16 % 40).toArray();
            names = new String[count];
            Arrays.fill(names, "rat");
            targets = new long[count];
            angers = new float[count];
            for (int i = 0; i < count; i++) {
                world.insert(entities[i], new Brain(Mood.values()[moods[i]], "rat", Entity.NONE, timers[i], 0));
            }
        }

        @System(UPDATE)
        void think(Entity self, Mut<Brain> brain, Mut<Speed> speed, Place place) {
            Brain now = brain.get();
            Mood mood = now.mood();
            String name = now.name();
            Entity target = now.target();
            int timer = now.timer() - 1;
            float anger = now.anger();
            Vec value = speed.get().value();
            switch (mood) {
                case IDLE -> {
                    value = value.times(0.5f);
                    if (timer < 0) {
                        mood = Mood.PATROL;
                        timer = 30;
                    }
                }
                case PATROL -> {
                    value = new Vec(place.at().x() < 50 ? 1 : -1, 0);
                    anger += 0.25f;
                    if (timer < 0) {
                        mood = Mood.CHASE;
                        name = "angry rat";
                        target = self;
                        timer = 20;
                    }
                }
                case CHASE -> {
                    value = value.plus(place.at().times(-0.01f));
                    if (timer < 0 || anger > 50) {
                        mood = Mood.FLEE;
                        target = Entity.NONE;
                        timer = 10;
                    }
                }
                case FLEE -> {
                    value = value.times(-1);
                    if (timer < 0) {
                        mood = Mood.IDLE;
                        name = "rat";
                        anger = 0;
                        timer = 15;
                    }
                }
            }
            speed.set(new Speed(value));
            brain.set(new Brain(mood, name, target, timer, anger));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                int timer = timers[i] - 1;
                switch (moods[i]) {
                    case 0 -> {
                        vx[i] *= 0.5f;
                        vy[i] *= 0.5f;
                        if (timer < 0) {
                            moods[i] = 1;
                            timer = 30;
                        }
                    }
                    case 1 -> {
                        vx[i] = x[i] < 50 ? 1 : -1;
                        vy[i] = 0;
                        angers[i] += 0.25f;
                        if (timer < 0) {
                            moods[i] = 2;
                            names[i] = "angry rat";
                            targets[i] = 1L << 32 | i;
                            timer = 20;
                        }
                    }
                    case 2 -> {
                        vx[i] += x[i] * -0.01f;
                        vy[i] += y[i] * -0.01f;
                        if (timer < 0 || angers[i] > 50) {
                            moods[i] = 3;
                            targets[i] = 0;
                            timer = 10;
                        }
                    }
                    default -> {
                        vx[i] *= -1;
                        vy[i] *= -1;
                        if (timer < 0) {
                            moods[i] = 0;
                            names[i] = "rat";
                            angers[i] = 0;
                            timer = 15;
                        }
                    }
                }
                timers[i] = timer;
            }
        }

        @Override
        boolean agrees(World world) {
            return super.agrees(world)
                    && IntStream.range(0, count)
                            .allMatch(i -> world.get(entities[i], Brain.class)
                                    .equals(new Brain(
                                            Mood.values()[moods[i]],
                                            names[i],
                                            Entity.of(targets[i]),
                                            timers[i],
                                            angers[i])));
        }
    }

    static class Wide extends Workload {
        record Stats(
                float health,
                float mana,
                float a,
                float b,
                float c,
                float d,
                float e,
                float f,
                int g,
                int h,
                int i,
                int j,
                long k,
                double l,
                boolean m,
                String name)
                implements EntityComponent {
            Stats withMana(float more) {
                return new Stats(health, more, a, b, c, d, e, f, g, h, i, j, k, l, m, name);
            }
        }

        private float[] mana;

        @Override
        void extend(World world) {
            mana = new float[count];
            Arrays.stream(entities)
                    .forEach(entity ->
                            world.insert(entity, new Stats(1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, true, "rat")));
        }

        @System(UPDATE)
        void regain(Mut<Stats> stats, Tick tick) {
            stats.set(stats.get().withMana(stats.get().mana() + tick.delta()));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                mana[i] += DELTA;
            }
        }

        @Override
        boolean agrees(World world) {
            return mana[0] > 0 && world.get(entities[count - 1], Stats.class).mana() == mana[count - 1];
        }
    }

    static class Pulse extends Workload {
        private float[] width;

        @Override
        void extend(World world) {
            width = new float[count];
            Arrays.fill(width, 1);
            Arrays.stream(entities).forEach(entity -> world.insert(entity, Sprite.of(Color.WHITE, 1, 1)));
        }

        @System(UPDATE)
        void pulse(Mut<Sprite> sprite) {
            sprite.set(sprite.get()
                    .withSize(1.25f - sprite.get().width(), sprite.get().height()));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                width[i] = 1.25f - width[i];
            }
        }

        @Override
        boolean agrees(World world) {
            return width[0] < 1 && world.get(entities[count - 1], Sprite.class).width() == width[count - 1];
        }
    }

    static class IfChanged extends Workload {
        @System(UPDATE)
        void face(Place place, Mut<Speed> speed) {
            speed.setIfChanged(new Speed(place.at().x() < 50 ? new Vec(1, 0) : new Vec(-1, 0)));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                float wanted = x[i] < 50 ? 1 : -1;
                if (vx[i] != wanted || vy[i] != 0) {
                    vx[i] = wanted;
                    vy[i] = 0;
                }
            }
        }
    }
}
