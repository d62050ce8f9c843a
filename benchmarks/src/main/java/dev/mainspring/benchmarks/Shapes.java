package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Health;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.benchmarks.Components.Velocity;
import dev.mainspring.graphics.Transform;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.With;
import dev.mainspring.world.Without;
import dev.mainspring.world.World;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Per-entity systems of other shapes than {@link Iterate}'s, with no peer. */
@State(Scope.Thread)
public class Shapes {
    enum Mood {
        CALM,
        ANGRY
    }

    record Mind(Mood mood, String name, Entity rival, int age) implements EntityComponent {}

    record Wide(
            float a,
            float b,
            float c,
            float d,
            float e,
            float f,
            float g,
            float h,
            float i,
            float j,
            float k,
            float l,
            float m,
            float n,
            float o,
            float p,
            float q,
            float r,
            float s,
            float t)
            implements EntityComponent {}

    record Mass(float kilograms) implements EntityComponent {}

    record Drag(float share) implements EntityComponent {}

    record Asleep() implements EntityComponent {}

    static class OneField {
        @System(UPDATE)
        void run(Mut<Health> health) {
            health.set(new Health(health.get().points() + 1));
        }
    }

    static class TwentyFields {
        @System(UPDATE)
        void run(Mut<Wide> wide) {
            Wide w = wide.get();
            wide.set(new Wide(
                    w.a + 1, w.b, w.c, w.d, w.e, w.f, w.g, w.h, w.i, w.j, w.k, w.l, w.m, w.n, w.o, w.p, w.q, w.r, w.s,
                    w.t + w.a));
        }
    }

    static class EnumStringEntity {
        @System(UPDATE)
        void run(Mut<Mind> mind, Entity self) {
            Mind m = mind.get();
            mind.set(new Mind(m.mood, m.name, self, m.age + m.name.length()));
        }
    }

    static class Bouncing {
        @System(UPDATE)
        void run(Mut<Transform> transform, Mut<Velocity> velocity) {
            Transform at = transform.get();
            Velocity v = velocity.get();
            float dx = Math.abs(at.x() + v.x()) > 100 ? -v.x() : v.x();
            float dy = Math.abs(at.y() + v.y()) > 100 ? -v.y() : v.y();
            velocity.set(new Velocity(dx, dy));
            transform.set(at.moveBy(dx, dy));
        }
    }

    static class BouncingForEach {
        record Ball(Mut<Transform> transform, Mut<Velocity> velocity) {}

        private final Bouncing rule = new Bouncing();

        @System(UPDATE)
        void run(Query<Ball> balls) {
            balls.forEach(ball -> rule.run(ball.transform, ball.velocity));
        }
    }

    static class Branches {
        @System(UPDATE)
        void run(Mut<Position> position, Mut<Velocity> velocity) {
            Position p = position.get();
            Velocity v = velocity.get();
            if (p.x() < 0 || p.x() > 100) {
                velocity.set(new Velocity(-Math.signum(p.x()), v.y()));
            }
            position.set(new Position(p.x() + velocity.get().x(), p.y() + 1));
        }
    }

    static class SevenParameters {
        @System(UPDATE)
        void run(
                Entity entity,
                Mut<Position> position,
                Velocity velocity,
                Health health,
                Mass mass,
                Drag drag,
                Tick tick) {
            float step = health.points() * drag.share * tick.delta() / mass.kilograms;
            position.set(new Position(position.get().x() + velocity.x() * step, (float) entity.index()));
        }
    }

    static class OptionalComponent {
        @System(UPDATE)
        void run(Mut<Position> position, Velocity velocity, @Nullable Asleep asleep) {
            Position p = position.get();
            position.set(new Position(p.x() + velocity.x() * (asleep == null ? 1 : 0.5f), p.y()));
        }
    }

    static class Filters {
        @System(UPDATE)
        @With(Mass.class)
        @Without(Asleep.class)
        void run(Mut<Health> health) {
            health.set(new Health(health.get().points() + 1));
        }
    }

    static class WrittenAndWatched extends OneField {
        @System(UPDATE)
        void watch(@Changed Health health, Mut<Mass> mass) {
            mass.set(new Mass((float) health.points()));
        }
    }

    static class RandomNumbers {
        @System(UPDATE)
        void run(Mut<Position> position, Rng rng) {
            position.set(new Position(rng.nextFloat(), rng.nextFloat()));
        }
    }

    /** Its method has more than the 325 bytes that the JIT inlines. */
    static class TooLongToInline {
        @System(UPDATE)
        void run(Mut<Position> position, Velocity v, Tick tick) {
            Position p = position.get();
            float x = p.x() + v.x() * tick.delta() + v.y() * v.y() * tick.delta() - v.x() * v.y() * tick.delta();
            float y = p.y() + v.y() * tick.delta() + v.x() * v.x() * tick.delta() - v.y() * v.x() * tick.delta();
            x += (v.x() - v.y()) * tick.delta() * tick.delta() + (v.x() + v.y()) * tick.delta() * tick.delta();
            y += (v.y() - v.x()) * tick.delta() * tick.delta() + (v.y() + v.x()) * tick.delta() * tick.delta();
            x -= (v.x() * v.x() - v.y() * v.y()) * tick.delta() * tick.delta() * tick.delta() * v.x() * v.y();
            y -= (v.y() * v.y() - v.x() * v.x()) * tick.delta() * tick.delta() * tick.delta() * v.x() * v.y();
            x += (v.x() * v.y() - v.y()) * tick.delta() * tick.delta() * v.x();
            position.set(new Position(x, y));
        }
    }

    @Param({"100", "1000000"})
    int per;

    @Param({
        "OneField",
        "TwentyFields",
        "EnumStringEntity",
        "Branches",
        "SevenParameters",
        "OptionalComponent",
        "Filters",
        "WrittenAndWatched",
        "RandomNumbers",
        "Bouncing",
        "BouncingForEach",
        "TooLongToInline"
    })
    String via;

    private App app;
    private long initial;

    /** Systems of other components run first, so that shared code has seen several, as in a real application. */
    @Setup
    public void start() throws ClassNotFoundException {
        try (App others = App.of(IterateTypes.Movers.class)) {
            IterateTypes.TYPES.forEach(
                    type -> IntStream.range(0, 100).forEach(i -> others.world().spawn(IterateTypes.components(type))));
            others.clock().step(Report.isOnce() ? 1 : 1000);
        }
        app = App.of(Class.forName(Shapes.class.getName() + "$" + via));
        populate(app.world());
        App.warmUp(this::mainspring);
        initial = app.world().checksum();
    }

    /** Every other entity is asleep, so there are two archetypes. */
    private void populate(World world) {
        Wide wide = new Wide(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        Mind mind = new Mind(Mood.CALM, "Ada", Entity.NONE, 0);
        Random random = new Random(1);
        for (int i = 0; i < per; i++) {
            Position place = new Position(random.nextFloat(100), 0);
            Entity entity = world.spawn(
                    place,
                    new Velocity(1, 2),
                    new Health(1),
                    new Mass(2),
                    new Drag(1),
                    wide,
                    mind,
                    Transform.at(place.x(), 0));
            if (i % 2 == 1) {
                world.insert(entity, new Asleep());
            }
        }
    }

    @TearDown
    public void stop() {
        App.check(app.world().checksum() != initial, "changing the world");
        app.close();
    }

    @Benchmark
    public void mainspring() {
        app.clock().step(1);
    }
}
