package dev.mainspring.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.support.Parts.Frozen;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ComponentTest {

    private final World world = new ArchetypeWorld(new Linker(new SystemCompiler(true), true));

    enum Mood {
        CALM,
        WILD {}
    }

    private record Primitives(boolean z, byte b, char c, short s, int i, long j, float f, double d)
            implements EntityComponent {}

    record Vector(float x, float y) {}

    record Box<T>(T value) {}

    record Chain(int link, @Nullable Chain next) {}

    record Rich(Mood mood, String text, Entity target, Vector at, Box<Vector> box, Chain chain, List<String> tags)
            implements EntityComponent {}

    record Aim(@Nullable Vector at) implements EntityComponent {}

    record Wide(Primitives a, Primitives b, Primitives c, Primitives d, Primitives e) implements EntityComponent {}

    record Percent(int value) implements EntityComponent {
        Percent {
            if (value < 0) {
                throw new IllegalArgumentException("negative");
            }
            value = Math.min(100, value);
        }

        @Override
        public int value() {
            return value + 1;
        }
    }

    record Doubled(float value) implements EntityComponent {
        Doubled {
            value *= 2;
        }
    }

    record Swapped(long a, long b) implements EntityComponent {
        Swapped(long a, long b) {
            this.a = b;
            this.b = a;
        }
    }

    static final class NotARecord implements EntityComponent {}

    record Editing(Mut<Wide> wide) {}

    private static Primitives extremes(int i) {
        return new Primitives(true, Byte.MIN_VALUE, '\uffff', Short.MIN_VALUE, i, Long.MIN_VALUE, -0f, Double.NaN);
    }

    @Test
    void fieldsOfEveryKindComeBackExactly() {
        Rich full = new Rich(
                Mood.WILD,
                "é\n",
                Entity.of(-1),
                new Vector(1, Float.MIN_VALUE),
                new Box<>(new Vector(3, 4)),
                new Chain(1, new Chain(2, null)),
                List.of("a"));
        Rich empty = new Rich(null, null, null, new Vector(0, 0), new Box<>(null), new Chain(0, null), null);
        for (EntityComponent component : List.of(extremes(7), full, empty, new Aim(null), new Aim(new Vector(1, 2)))) {
            Entity entity = world.spawn(component);
            world.insert(entity, new Frozen());
            assertThat(world.get(entity, component.getClass())).isEqualTo(component);
        }
    }

    @Test
    void aComponentOfFortyFieldsIsWrittenWhole() {
        Entity entity = world.spawn(new Wide(extremes(1), extremes(2), extremes(3), extremes(4), extremes(5)));
        Wide next = new Wide(extremes(6), extremes(7), extremes(8), extremes(9), extremes(10));

        world.query(Editing.class).forEach(row -> row.wide().set(next));

        assertThat(world.get(entity, Wide.class)).isEqualTo(next);
    }

    @Test
    void aNullNestedRecordIsRefusedByNameAndNothingChanges() {
        Entity entity = world.spawn(new Health(1));
        Rich broken = new Rich(Mood.CALM, "", entity, null, new Box<>(null), new Chain(0, null), List.of());
        long before = world.checksum();

        assertThatThrownBy(() -> world.spawn(new Health(2), broken)).hasMessageContaining("Rich.at is null");
        assertThatThrownBy(() -> world.insert(entity, broken)).hasMessageContaining("@Nullable");
        assertThatThrownBy(() -> world.insert(entity, new Health(2), broken)).hasMessageContaining("Rich.at");
        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void columnsHoldFieldsWhateverTheAccessorsDo() {
        Entity entity = world.spawn(new Percent(250));

        assertThat(world.get(entity, Percent.class).value()).isEqualTo(101);
    }

    @Test
    void aConstructorThatChangesABuiltValueIsCaughtAtTheFirstWriteThatItChanges() {
        Entity entity = world.spawn(new Doubled(0));

        assertThatThrownBy(() -> world.insert(entity, new Doubled(1)))
                .hasMessageContainingAll("Doubled", "'value' goes from 2.0 to 4.0", "static factory");
        assertThatThrownBy(() -> world.spawn(new Swapped(1, 2))).hasMessageContaining("Swapped");
    }

    @Test
    void whatCannotBeAComponentIsRefusedWithTheCure() {
        assertThatThrownBy(() -> world.spawn(new NotARecord()))
                .hasMessageContaining("record NotARecord(...) implements EntityComponent {}");
        assertThatThrownBy(() -> world.spawn(new Health(1), new Health(2))).hasMessageContaining("Health twice");
        assertThatThrownBy(() -> world.spawn(new Health(1), null)).hasMessage("A component is null");
        assertThat(world.count()).isZero();
    }
}
