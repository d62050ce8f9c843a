package dev.mainspring.world.storage;

import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.With;
import dev.mainspring.world.World;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Memory and work that must not grow faster than the world. */
class GrowthTest {
    record A() implements EntityComponent {}

    record B() implements EntityComponent {}

    record C() implements EntityComponent {}

    record D() implements EntityComponent {}

    record E() implements EntityComponent {}

    private static final int COUNT = 50_000;

    static class Toggler {
        private static final EntityComponent[] TAGS = {new A(), new B(), new C(), new D(), new E()};
        boolean toggles = true;

        @System(UPDATE)
        @With(Position.class)
        void toggle(Entity entity, World world, Commands commands, Tick tick) {
            EntityComponent tag = TAGS[Math.min(4, Long.numberOfTrailingZeros(tick.number()))];
            if (toggles && world.has(entity, tag.getClass())) {
                commands.remove(entity, tag.getClass());
            } else if (toggles) {
                commands.insert(entity, tag);
            }
        }
    }

    @Test
    void tablesThatEntitiesHavePassedThroughGiveTheirMemoryBack() {
        try (TestApp app = TestApp.start(Toggler.class, "mainspring.clock.frequency=2")) {
            Storage storage = app.bean(ArchetypeWorld.class).storage();
            Snapshot empty = app.world().snapshot();
            IntStream.range(0, COUNT).forEach(i -> app.world().spawn(new Position(i, 0)));

            for (int tick = 0; tick < 32; tick++) {
                app.tick(1);
                assertThat(room(storage)).as("while they move").isLessThan(6 * COUNT);
            }
            app.bean(Toggler.class).toggles = false;
            app.tick(120);
            assertThat(room(storage)).as("a minute later").isBetween(COUNT, 2 * COUNT);
            assertThat(app.world().query(Position.class).stream()
                            .mapToDouble(Position::x)
                            .sum())
                    .isEqualTo(COUNT * (COUNT - 1.0) / 2);

            app.world().restore(empty);
            app.tick(120);
            assertThat(room(storage)).isLessThan(2_000);
            assertThat(storage.slots.array()).hasSizeLessThan(100);
        }
    }

    private static int room(Storage storage) {
        return storage.archetypes.tables.stream()
                .mapToInt(table -> table.entities.length)
                .sum();
    }

    /** With a climb from the parent to its root for each link, this takes minutes. */
    @Test
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aLongChainOfLinksThatHaveChildrenIsBuiltFromEitherEnd() {
        World world = new ArchetypeWorld(new Linker(new SystemCompiler(true), true));
        Entity head = world.spawn();
        Entity tail = head;
        for (int i = 0; i < 200_000; i++) {
            Entity link = world.spawn();
            world.setParent(world.spawn(), link);
            world.setParent(link, tail);
            tail = link;
            Entity above = world.spawn();
            world.setParent(head, above);
            head = above;
        }
        Entity root = head;
        Entity leaf = tail;
        assertThatThrownBy(() -> world.setParent(root, leaf)).hasMessageContaining("its own ancestor");
        world.despawn(root);
        assertThat(world.count()).isZero();
    }
}
