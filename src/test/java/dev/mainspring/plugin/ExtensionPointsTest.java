package dev.mainspring.plugin;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.PhasePosition;
import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.FilesAutoConfiguration;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.Stateful;
import dev.mainspring.scene.Alias;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Scenes;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Argument;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.FileSystemResource;

class ExtensionPointsTest {

    static class Bits implements FieldCodec<BitSet, long[]> {
        @Override
        public long[] encode(BitSet value) {
            return value.toLongArray();
        }

        @Override
        public BitSet decode(long[] data) {
            return BitSet.valueOf(data);
        }
    }

    record Explored(BitSet cells, List<Object> more) implements EntityComponent {}

    record Atlas(Saves saves) {
        @System(UPDATE)
        void explore(Explored explored) {
            explored.cells().set(explored.cells().length());
        }
    }

    @Test
    void aFieldCodecPutsItsClassIntoSnapshotsChecksumsSavesAndScenes(@TempDir Path folder) {
        try (TestApp app = TestApp.start(Bits.class, Atlas.class, FilesAutoConfiguration.class)) {
            World world = app.world();
            Entity map = world.spawn(new Explored(new BitSet(), List.of(BitSet.valueOf(new long[] {5}))));
            app.tick(2);
            Explored expected = new Explored(BitSet.valueOf(new long[] {3}), List.of(BitSet.valueOf(new long[] {5})));
            long checksum = world.checksum();
            Snapshot snapshot = world.snapshot();
            app.bean(Saves.class).save(folder.resolve("map.save"));
            app.bean(Scenes.class).export(folder.resolve("map.yaml"));

            app.tick(1);
            assertThat(world.checksum()).isNotEqualTo(checksum);
            world.restore(snapshot);
            assertThat(world.get(map, Explored.class)).isEqualTo(expected);
            app.tick(1);
            app.bean(Saves.class).load(folder.resolve("map.save"));
            assertThat(world.checksum()).isEqualTo(checksum);
            Entity copy = app.bean(Scenes.class)
                    .spawn(new FileSystemResource(folder.resolve("map.yaml")))
                    .get(0);
            assertThat(world.get(copy, Explored.class)).isEqualTo(expected);
        }
    }

    record Places(Log log) implements TickListener {
        @System(
                value = UPDATE,
                position = PhasePosition.AFTER,
                afterIfPresent = {"absent", "places.ordinary"})
        void late() {
            log.add("late");
        }

        @System(value = UPDATE, afterIfPresent = "places.other")
        void ordinary() {
            log.add("ordinary");
        }

        @System(UPDATE)
        void other() {
            log.add("other");
        }

        @System(value = UPDATE, position = PhasePosition.BEFORE)
        void early() {
            log.add("early");
        }

        @Override
        public void beforeTick(long number) {
            log.add("before " + number);
        }

        @Override
        public void afterTick(long number) {
            log.add("after " + number);
        }
    }

    static class Misplaced {
        @System(value = UPDATE, position = PhasePosition.AFTER, before = "misplaced.ordinary")
        void late() {}

        @System(UPDATE)
        void ordinary() {}

        @System(position = PhasePosition.AFTER)
        void never() {}
    }

    @Test
    void positionsAndListenersSurroundAPhasesSystems() {
        try (TestApp app = TestApp.start(Places.class)) {
            assertThat(app.tick(1)).containsExactly("before 1", "early", "other", "ordinary", "late", "after 1");
        }
        assertThat(TestApp.mistakes(Misplaced.class, "mainspring.pause.states=PAUSED"))
                .satisfiesExactly(
                        pause -> assertThat(pause)
                                .startsWith("mainspring.pause.states: no State bean has the constant 'PAUSED'"),
                        late -> assertThat(late).contains("cannot hold", "the position AFTER UPDATE"),
                        never -> assertThat(never).contains("a position but no phase"));
    }

    static class Healer {
        static final Column<int[]> POINTS = Column.of(Health.class, "points", int[].class);

        final Columns living;
        final Changes changes;

        Healer(World world) {
            living = Columns.of(world, Health.class);
            changes = Changes.of(world, "healer", Health.class);
        }

        @System(UPDATE)
        void heal() {
            changes.begin();
            for (int i = 0; i < living.count(); i++) {
                Chunk chunk = living.get(i);
                for (int row = 0; row < chunk.size() && changes.mayHaveChanged(chunk, Health.class); row++) {
                    if (changes.isChanged(chunk, Health.class, row)) {
                        chunk.write(POINTS)[row] += changes.isAdded(chunk, Health.class, row) ? 10 : 1;
                        chunk.markChanged(Health.class, row);
                    }
                }
            }
        }
    }

    @Test
    void changesShowOthersWritesOnceAndNotTheSystemsOwn() {
        try (TestApp app = TestApp.start(Healer.class)) {
            World world = app.world();
            Entity placed = world.spawn(new Health(0), new Position(0, 0));
            Entity hurt = world.spawn(new Health(0));
            Entity other = world.spawn(new Position(0, 0));
            app.tick(3);
            world.insert(hurt, new Health(5));
            app.tick(3);

            assertThat(world.query(Health.class).stream()).containsExactly(new Health(6), new Health(10));
            Columns living = app.bean(Healer.class).living;
            assertThat(living.get(0).id(0)).isEqualTo(hurt.id());
            assertThat(living.chunkOf(placed.id())).isSameAs(living.get(1));
            assertThat(living.chunkOf(other.id())).isNull();
            assertThatThrownBy(() -> Column.of(Health.class, "points", float[].class))
                    .hasMessageContaining("Ask for int[]");
            assertThatThrownBy(() -> Column.of(Health.class, "hp", int[].class)).hasMessageContaining("[points]");
        }
    }

    record Census<R>(Query<R> rows) {}

    static class Censuses implements SystemParameterResolver {
        @Override
        public boolean supports(SystemParameter parameter) {
            return parameter.rawType() == Census.class;
        }

        @Override
        public Argument resolve(SystemParameter parameter) {
            parameter.reads(Position.class);
            return Argument.aroundQuery(parameter, Census::new);
        }
    }

    static class Counting {
        @System(value = UPDATE, parallel = true)
        void count(Census<Health> census, Log log) {
            log.add("" + census.rows().count());
        }
    }

    static class Racing {
        @System(value = UPDATE, parallel = true)
        void move(Mut<Position> position, Census<Health> census) {}
    }

    @Test
    void aResolverBuildsOnAQueryAndUnderItsRules() {
        try (TestApp app = TestApp.start(Censuses.class, Counting.class)) {
            app.world().spawn(new Health(1));
            assertThat(app.tick(1)).containsExactly("1");
        }
        assertThat(TestApp.mistakes(Censuses.class, Racing.class))
                .singleElement()
                .asString()
                .contains("writes Position and also queries it");
    }

    static class Purse implements Stateful<Purse.Saved> {
        @SuppressWarnings("ArrayRecordComponent") // the test is about copying it
        record Saved(int[] coins) {}

        int[] coins = {0};

        @System(STARTUP)
        void fill() {
            coins[0] = 5;
        }

        @System(UPDATE)
        void earn() {
            coins[0]++;
        }

        @Override
        public Saved save() {
            return new Saved(coins);
        }

        @Override
        public void restore(Saved saved) {
            coins = saved.coins();
        }
    }

    @Alias("purse")
    static class Wallet extends Purse {}

    @Test
    void aModulesRecordOutlivesAddingRenamingAndDeletingTheModule(@TempDir Path folder) {
        Path without = folder.resolve("without.save");
        Path with = folder.resolve("with.save");
        try (TestApp app = TestApp.start(FilesAutoConfiguration.class)) {
            app.bean(Saves.class).save(without);
        }
        try (TestApp app = TestApp.start(Purse.class, FilesAutoConfiguration.class)) {
            app.tick(2);
            app.bean(Saves.class).save(with);
            for (int round = 0; round < 2; round++) {
                app.tick(1);
                app.bean(Saves.class).load(without);
                assertThat(app.bean(Purse.class).coins).containsExactly(5);
            }
        }
        try (TestApp app = TestApp.start(Wallet.class, FilesAutoConfiguration.class, "mainspring.saves.load=" + with)) {
            assertThat(app.bean(Wallet.class).coins).containsExactly(7);
        }
        assertThatThrownBy(() -> TestApp.start(FilesAutoConfiguration.class, "mainspring.saves.load=" + with))
                .hasStackTraceContaining("there is no Stateful module 'purse'")
                .hasStackTraceContaining("mainspring.files.discard");
        try (TestApp app = TestApp.start(
                FilesAutoConfiguration.class, "mainspring.saves.load=" + with, "mainspring.files.discard=purse")) {
            assertThat(app.bean(EngineRuntime.class).context().time().number()).isEqualTo(2);
        }
    }
}
