package dev.mainspring.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.plugin.Columns;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchedMoveTest {
    record Place(int x, double y) implements EntityComponent {}

    record Label(String text) implements EntityComponent {}

    record Marked() implements EntityComponent {}

    record Inner(int value) {}

    record Outer(Inner inner) implements EntityComponent {}

    private final Linker linker = new Linker(new SystemCompiler(true), true);
    private final ArchetypeWorld world = new ArchetypeWorld(linker);

    private static List<Entity> populate(World world, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> world.spawn(new Place(i, -i), new Label("n" + i)))
                .toList();
    }

    private static List<String> rows(World world) {
        return world.query(Entity.class).stream()
                .map(entity -> entity + " " + world.components(entity))
                .toList();
    }

    @Test
    void rowsThatMoveTogetherEndUpAsIfEachHadMovedAlone() {
        List<BiConsumer<World, Entity>> changes = List.of(
                World::despawn,
                (world, entity) -> world.insert(entity, new Marked()),
                (world, entity) -> world.insert(entity, new Outer(new Inner(entity.index()))),
                (world, entity) -> world.remove(entity, Label.class));
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            World together = new ArchetypeWorld(linker);
            World alone = new ArchetypeWorld(linker);
            int size = 1 + random.nextInt(120);
            List<Entity> order = new ArrayList<>(populate(together, size));
            populate(alone, size);
            Collections.shuffle(order.subList(random.nextInt(size), size), random);
            int spared = random.nextBoolean() ? 0 : random.nextInt(size);
            for (Entity entity : order.subList(0, size - spared)) {
                changes.get(round % 4).accept(together, entity);
                changes.get(round % 4).accept(alone, entity);
                assertThat(alone.query(Entity.class).count()).isEqualTo(together.count());
            }
            assertThat(rows(together)).as("round %d", round).isEqualTo(rows(alone));
            assertThat(together.checksum()).isEqualTo(alone.checksum());
        }
    }

    @Test
    void aRefusedValueInTheMiddleChangesNothing() {
        List<Entity> entities = populate(world, 30);
        entities.subList(0, 20).forEach(entity -> world.insert(entity, new Outer(new Inner(1))));

        assertThatThrownBy(() -> world.insert(entities.get(20), new Outer(null)))
                .hasMessageContaining("Outer.inner is null");

        assertThat(world.query(Outer.class).count()).isEqualTo(20);
        assertThat(world.components(entities.get(20))).containsExactly(new Label("n20"), new Place(20, -20));
    }

    @Test
    void aLoopOrAFrameStillRefusesTheNextChange() {
        List<Entity> entities = populate(world, 60);
        entities.subList(0, 20).forEach(world::despawn);
        assertThatThrownBy(() -> world.query(Place.class).forEach(place -> world.despawn(entities.get(59))))
                .hasMessageContaining("inside a row loop");

        entities.subList(20, 40).forEach(world::despawn);
        world.guard().setReadOnly(true);
        assertThatThrownBy(() -> world.despawn(entities.get(59))).hasMessageContaining("RENDER");
    }

    @Test
    void parentsAndChildrenAreNeverTakenForPlainRows() {
        List<Entity> entities = populate(world, 40);
        Entity root = entities.get(39);
        entities.subList(0, 20).forEach(child -> world.setParent(child, root));
        assertThatThrownBy(() -> world.insert(entities.get(20), new Parent(root)))
                .hasMessageContaining("setParent");

        entities.subList(20, 40).forEach(world::despawn);

        assertThat(world.count()).isZero();
    }

    @Test
    void rawColumnsAreUpToDate() {
        Columns view = Columns.of(world, Place.class);
        populate(world, 30).subList(0, 20).forEach(world::despawn);

        assertThat(view.count()).isOne();
        assertThat(view.get(0).size()).isEqualTo(10);
    }
}
