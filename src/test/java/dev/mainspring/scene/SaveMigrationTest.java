package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.schedule.State;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Saves that an earlier version of a game wrote. */
@SuppressWarnings("SameNameButDifferent") // the versions of a type have one name
class SaveMigrationTest {
    @Component("game")
    static class Before {
        enum Mode {
            EASY,
            HARD
        }

        record Spot(int x, int y) {}

        record Hero(int health, String name, Mode mode, Spot home, Entity friend) implements EntityComponent {}

        record Pet(float size, int age) implements EntityComponent {}

        @Bean
        static State<Mode> mode() {
            return State.of(Mode.HARD);
        }

        @System(STARTUP)
        void fill(
                World world,
                MessageWriter<String> news,
                MessageReader<String> unread,
                Query<Hero> heroes,
                Query<Pet> pets) {
            world.spawn(new Hero(300, "Ada", Mode.HARD, new Spot(1, 2), world.spawn(new Pet(1.5f, -3))));
            news.send("hello");
        }
    }

    @Component("game")
    static class After {
        @Alias("Mode")
        enum Level {
            PEACEFUL,
            @Alias("HARD")
            BRUTAL,
            EASY
        }

        record Spot(int y, int z, int x) {}

        @Alias("Hero")
        record Knight(
                Entity friend,
                Level mode,
                @Alias("name") String title,
                float health,
                List<String> gear,
                @Nullable Spot home,
                int mana)
                implements EntityComponent {
            static final Knight DEFAULT = new Knight(null, null, "", 0, List.of("sword"), null, 50);
        }

        record Pet(int age, float size) implements EntityComponent {}

        final List<Object> heard = new ArrayList<>();

        @Bean
        static State<Level> level() {
            return State.of(Level.PEACEFUL);
        }

        @System(UPDATE)
        void fill(
                MessageReader<String> unread, Query<Knight> knights, Query<Pet> pets, MessageReader<Integer> numbers) {
            unread.forEach(heard::add);
            numbers.forEach(heard::add);
        }
    }

    static class Kennel {
        record Dog(float size, int age) implements EntityComponent {}

        @System(STARTUP)
        void fill(World world, Query<Dog> dogs) {
            world.spawn(new Dog(1.5f, -3));
        }
    }

    static class RenamedField {
        record Dog(float sizes, int age) implements EntityComponent {}

        @System
        void use(Dog dog) {}
    }

    static class NarrowerField {
        record Dog(int size, int age) implements EntityComponent {}

        @System
        void use(Dog dog) {}
    }

    static class NewRule {
        record Dog(float size, int age) implements EntityComponent {
            Dog {
                if (age < 0) {
                    throw new IllegalArgumentException("unborn");
                }
            }
        }

        @System
        void use(Dog dog) {}
    }

    @TempDir
    Path folder;

    private Path save(Class<?> module) {
        Path file = folder.resolve("game.save");
        try (TestEngine before = new TestEngine(module)) {
            before.bean(Saves.class).save(file);
        }
        return file;
    }

    @Test
    void gainedReorderedRetypedAndAliasedThingsLoadByName() {
        try (TestEngine after = new TestEngine(After.class)) {
            after.bean(Saves.class).load(save(Before.class));
            after.tick(1);

            After.Knight knight = after.world().query(After.Knight.class).single();
            assertThat(knight)
                    .isEqualTo(new After.Knight(
                            knight.friend(),
                            After.Level.BRUTAL,
                            "Ada",
                            300,
                            List.of("sword"),
                            new After.Spot(2, 0, 1),
                            50));
            assertThat(after.world().get(knight.friend(), After.Pet.class)).isEqualTo(new After.Pet(-3, 1.5f));
            assertThat(after.bean(State.class).toString()).isEqualTo("Level.BRUTAL");
            assertThat(after.bean(After.class).heard).containsExactly("hello");
        }
    }

    @Test
    void whatCannotBeCarriedOverIsRefusedByName() {
        Path file = save(Kennel.class);
        assertRefused(file, RenamedField.class, "in Dog: Dog has no field 'size'. Did you mean 'sizes'?");
        assertRefused(file, NarrowerField.class, "the field 'size' has changed: '1.5' is not a whole number");
        assertRefused(file, NewRule.class, "the constructor of Dog refuses these values: unborn");
        assertRefused(file, Object.class, "there is no component 'Dog'");
        assertRefused(save(Before.class), Kennel.class, "no State bean has the enum 'Mode'");
    }

    private static void assertRefused(Path file, Class<?> module, String why) {
        try (TestEngine engine = new TestEngine(module)) {
            long before = engine.world().checksum();
            assertThatThrownBy(() -> engine.bean(Saves.class).load(file))
                    .isInstanceOf(BadFileException.class)
                    .hasMessageContainingAll(file.toString(), why);
            assertThat(engine.world().checksum()).isEqualTo(before);
        }
    }
}
