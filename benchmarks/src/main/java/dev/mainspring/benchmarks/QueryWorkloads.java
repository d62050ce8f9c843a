package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.benchmarks.Components.DELTA;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Workload.Place;
import dev.mainspring.benchmarks.Workload.Speed;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.util.stream.IntStream;

/** The shapes of {@link Ordinary} that go through a query. */
final class QueryWorkloads {
    private QueryWorkloads() {}

    record Body(Mut<Place> place, Speed speed) {}

    record Target(Entity entity) implements EntityComponent {}

    record Beacon(Workload.Vec at) implements EntityComponent {}

    abstract static class Chasing extends Workload {
        private int[] targets;

        @Override
        void extend(World world) {
            targets = Components.shuffled(count);
            for (int i = 0; i < count; i++) {
                world.insert(entities[i], new Target(entities[targets[i]]));
            }
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                vx[i] = x[targets[i]] - x[i];
                vy[i] = y[targets[i]] - y[i];
            }
        }
    }

    static class Get extends Chasing {
        @System(UPDATE)
        void chase(Target target, Place place, Mut<Speed> speed, Query<Place> places) {
            speed.set(new Speed(places.get(target.entity()).at().minus(place.at())));
        }
    }

    static class Find extends Chasing {
        @System(UPDATE)
        void chase(Target target, Place place, Mut<Speed> speed, Query<Place> places) {
            places.find(target.entity())
                    .ifPresent(other -> speed.set(new Speed(other.at().minus(place.at()))));
        }
    }

    abstract static class Moving extends Workload {
        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                x[i] += vx[i] * DELTA;
                y[i] += vy[i] * DELTA;
            }
        }
    }

    static class For extends Moving {
        @System(UPDATE)
        void move(Query<Body> bodies, Tick tick) {
            for (Body body : bodies) {
                body.place()
                        .set(new Place(body.place()
                                .get()
                                .at()
                                .plus(body.speed().value().times(tick.delta()))));
            }
        }
    }

    static class ForEach extends Moving {
        @System(UPDATE)
        void move(Query<Body> bodies, Tick tick) {
            bodies.forEach(body -> advance(body, tick.delta()));
        }

        private static void advance(Body body, float delta) {
            body.place()
                    .set(new Place(
                            body.place().get().at().plus(body.speed().value().times(delta))));
        }
    }

    /** Each entity heads for the nearest of eight beacons. */
    static class Nested extends Workload {
        private float[] beaconX = {0, 30, 60, 90, 0, 30, 60, 90};
        private float[] beaconY = {20, 20, 20, 20, 70, 70, 70, 70};

        @Override
        void extend(World world) {
            IntStream.range(0, beaconX.length).forEach(i -> world.spawn(new Beacon(new Vec(beaconX[i], beaconY[i]))));
        }

        @System(UPDATE)
        void seek(Place place, Mut<Speed> speed, Query<Beacon> beacons) {
            Vec best = Vec.ZERO;
            float least = Float.MAX_VALUE;
            for (Beacon beacon : beacons) {
                Vec way = beacon.at().minus(place.at());
                if (way.lengthSquared() < least) {
                    least = way.lengthSquared();
                    best = way;
                }
            }
            speed.set(new Speed(best));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                float bestX = 0;
                float bestY = 0;
                float least = Float.MAX_VALUE;
                for (int j = 0; j < beaconX.length; j++) {
                    float dx = beaconX[j] - x[i];
                    float dy = beaconY[j] - y[i];
                    if (dx * dx + dy * dy < least) {
                        least = dx * dx + dy * dy;
                        bestX = dx;
                        bestY = dy;
                    }
                }
                vx[i] = bestX;
                vy[i] = bestY;
            }
        }
    }

    /** Each entity heads for the only beacon, which it asks for again in each row. */
    static class Single extends Workload {
        private float beaconX = 40;
        private float beaconY = 60;

        @Override
        void extend(World world) {
            world.spawn(new Beacon(new Vec(beaconX, beaconY)));
        }

        @System(UPDATE)
        void seek(Place place, Mut<Speed> speed, Query<Beacon> beacon) {
            speed.set(new Speed(beacon.single().at().minus(place.at())));
        }

        @Override
        void byHand() {
            for (int i = 0; i < count; i++) {
                vx[i] = beaconX - x[i];
                vy[i] = beaconY - y[i];
            }
        }
    }
}
