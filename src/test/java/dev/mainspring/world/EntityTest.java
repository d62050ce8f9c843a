package dev.mainspring.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.springframework.beans.BeanUtils;

class EntityTest {

    private final ArchetypeWorld world = new ArchetypeWorld(new Linker(new SystemCompiler(true), true));

    @Test
    void aDeadEntitySaysWhetherItWasDespawnedOrItsSlotReused() {
        Entity old = world.spawn(new Health(1));
        world.despawn(old);
        assertThatThrownBy(() -> world.get(old, Health.class)).hasMessage(old + " was despawned");

        Entity heir = world.spawn(new Health(2));
        assertThat(heir.index()).isEqualTo(old.index());
        assertThatThrownBy(() -> world.despawn(old)).hasMessageContainingAll("slot was reused", heir.toString());
        assertThatThrownBy(() -> world.get(heir, Name.class)).hasMessageContaining("has no Name, only [Health]");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1, 5, Long.MIN_VALUE, Long.MAX_VALUE, 2L << 32, (1L << 52) + (1L << 32)})
    void anIdThatWasNeverGivenOutIsNotAlive(long id) {
        world.spawn(new Health(1));

        assertThat(world.find(Entity.of(id), Health.class)).isEmpty();
        assertThatThrownBy(() -> world.despawn(Entity.of(id))).hasMessageContaining("never spawned");
    }

    @Test
    void aStaleEntityStaysDeadThroughMillionsOfReusesAndMemoryStaysFlat() {
        Entity stale = world.spawn(new Name("first"));
        world.despawn(stale);
        long before = heap();
        int highestIndex = 0;
        boolean revived = false;
        for (int i = 0; i < 2_200_000; i++) {
            Entity entity = world.spawn(new Name("next"), new Health(i));
            revived |= world.isAlive(stale);
            highestIndex = Math.max(highestIndex, entity.index());
            world.despawn(entity);
        }

        assertThat(revived).isFalse();
        assertThat(highestIndex).as("a slot serves a million entities").isEqualTo(2);
        assertThat(heap() - before).isLessThan(2_000_000);
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Test
    void threeHundredTypesAndTenThousandArchetypesMeetNoLimit() throws Exception {
        List<EntityComponent> tags = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            tags.add(newTag(i));
        }
        Query<Health> healthy = world.query(Health.class);
        Set<List<Integer>> pairs = new HashSet<>();
        for (Random random = new Random(1); pairs.size() < 10_000; ) {
            int a = random.nextInt(150);
            int b = 150 + random.nextInt(150);
            if (pairs.add(List.of(a, b))) {
                world.spawn(tags.get(a), tags.get(b));
            }
        }
        world.spawn(tags.get(299), new Health(1));

        assertThat(world.query(Entity.class).count()).isEqualTo(10_001);
        assertThat(healthy).containsExactly(new Health(1));
        assertThat(((TableQuery<?>) healthy).selection.size)
                .as("tables that a loop looks at")
                .isOne();
    }

    private static EntityComponent newTag(int number) throws Exception {
        String name = Tag.class.getName().replace('.', '/');
        ClassWriter copy = new ClassWriter(0);
        new ClassReader(Tag.class.getName())
                .accept(new ClassRemapper(copy, new SimpleRemapper(Opcodes.ASM9, name, name + number)), 0);
        return BeanUtils.instantiateClass(
                MethodHandles.lookup().defineClass(copy.toByteArray()), EntityComponent.class);
    }

    @Test
    void despawningAParentTakesAChainOfAHundredThousandWithIt() {
        Entity keeper = world.spawn();
        Entity root = world.spawn();
        world.setParent(root, keeper);
        Entity leaf = root;
        for (int i = 0; i < 100_000; i++) {
            Entity child = world.spawn();
            world.setParent(child, leaf);
            leaf = child;
        }
        Entity last = leaf;
        long before = world.checksum();

        assertThatThrownBy(() -> world.setParent(root, last)).hasMessageContaining("its own ancestor");
        assertThatThrownBy(() -> world.insert(root, new Parent(last))).hasMessageContaining("setParent");
        assertThat(world.checksum()).isEqualTo(before);
        world.despawn(root);
        assertThat(world.query(Entity.class)).containsExactly(keeper);
        assertThat(world.children(keeper)).isEmpty();
    }

    @Test
    void aSnapshotRestoresIntoAnotherWorldWithItsFreeSlots() {
        Entity gone = world.spawn(new Health(1));
        Entity kept = world.spawn(new Name("kept"));
        world.despawn(gone);
        World other = new ArchetypeWorld(new Linker(new SystemCompiler(true), true));
        IntStream.range(0, 50).forEach(i -> other.spawn(new Position(i, i)));

        other.restore(world.snapshot());

        assertThat(other.get(kept, Name.class)).isEqualTo(new Name("kept"));
        assertThat(other.checksum()).isEqualTo(world.checksum());
        assertThat(List.of(other.spawn(), other.spawn())).containsExactly(world.spawn(), world.spawn());
    }
}
