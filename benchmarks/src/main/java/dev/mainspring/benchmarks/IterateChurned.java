package dev.mainspring.benchmarks;

import dev.mainspring.world.Entity;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** As {@link Iterate}, after a random half of the entities was despawned and spawned again. */
public class IterateChurned {

    @State(Scope.Thread)
    public static class Size {
        @Param("1000000")
        int per;

        int[] half() {
            return Arrays.copyOf(Components.shuffled(per), per / 2);
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        App app;

        @Setup
        public void start(Size size) {
            app = App.of(Iterate.PerEntity.class);
            Entity[] entities = Components.populate(app.world(), size.per);
            Arrays.stream(size.half()).forEach(i -> app.world().despawn(entities[i]));
            Components.populate(app.world(), size.per / 2);
        }

        @TearDown
        public void stop() {
            Iterate.checkAllMoved(app);
        }
    }

    @State(Scope.Thread)
    public static class Artemis {
        ArtemisPeer peer;

        @Setup
        public void start(Size size) {
            peer = new ArtemisPeer(size.per);
            Arrays.stream(size.half()).forEach(i -> peer.world.delete(peer.entities[i]));
            peer.world.process();
            Arrays.stream(size.half()).forEach(i -> peer.entities[i] = peer.spawn());
        }

        @TearDown
        public void stop() {
            peer.checkAllMoved();
        }
    }

    @Benchmark
    public void mainspring(Ours ours) {
        ours.app.clock().step(1);
    }

    @Benchmark
    public void artemis(Artemis artemis) {
        artemis.peer.world.process();
    }
}
