package dev.mainspring.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.support.Parts.Frozen;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class QueryTest {

    record Row(Entity entity, Mut<Health> health) {}

    record Maybe(Health health, @Nullable Mut<Name> name) {}

    @Without(Health.class)
    record Ghost(Entity entity) {}

    record Watching(@Changed Health health) {}

    private final World world = new ArchetypeWorld(new Linker(new SystemCompiler(true), true));
    private final Entity one = world.spawn(new Health(1), new Name("one"));
    private final Entity two = world.spawn(new Health(2));
    private final Entity three = world.spawn(new Health(3));
    private final Entity bare = world.spawn();
    private final Query<Row> rows = world.query(Row.class);

    @Test
    void aQueryOfOnlyEntitiesOrExclusionsHasEveryLiveEntityThatQualifies() {
        world.despawn(world.spawn());

        assertThat(world.query(Entity.class)).containsExactlyInAnyOrder(one, two, three, bare);
        assertThat(world.query(Ghost.class)).containsExactly(new Ghost(bare));
    }

    @Test
    void getFindAndSingleSayWhyThereIsNoRow() {
        rows.get(two).health().set(new Health(20));

        assertThat(world.get(two, Health.class)).isEqualTo(new Health(20));
        assertThat(rows.find(bare)).isEmpty();
        assertThat(world.query(Name.class).single()).isEqualTo(new Name("one"));
        assertThatThrownBy(() -> rows.get(bare)).hasMessage(bare + " is not in Query<Row>: it has no Health");
        assertThatThrownBy(() -> world.query(Ghost.class).get(one)).hasMessageContaining("the excluded Health");
        assertThatThrownBy(rows::single).hasMessageContaining("has 3 rows");
        assertThatThrownBy(() -> world.query(Watching.class)).hasMessageContaining("Give a system a Query<Watching>");
    }

    @Test
    void anOptionalComponentIsNullWhereItIsAbsent() {
        Query<Maybe> query = world.query(Maybe.class);
        List<String> seen = new ArrayList<>();
        Consumer<Maybe> note = row -> seen.add(row.health().points()
                + (row.name() == null ? "" : row.name().get().text()));

        query.forEach(note);
        query.iterator().forEachRemaining(note);
        Stream.of(two, three, one).map(query::get).forEach(note);

        assertThat(seen).containsExactly("2", "3", "1one", "2", "3", "1one", "2", "3", "1one");
    }

    @Test
    void theOrderOfRowsDoesNotDependOnWhichArchetypeCameFirst() {
        World other = new ArchetypeWorld(new Linker(new SystemCompiler(true), true));
        other.spawn(new Health(2));
        other.spawn(new Health(3));
        other.spawn(new Name("one"), new Health(1));

        assertThat(other.query(Health.class)).containsExactlyElementsOf(world.query(Health.class));
    }

    @Test
    void sortedAndStreamedRowsCanBeWritten() {
        List<Row> sorted =
                rows.sorted(Comparator.comparingInt(row -> -row.health().get().points()));
        sorted.get(0).health().set(new Health(30));

        assertThat(sorted).extracting(Row::entity).containsExactly(three, two, one);
        assertThat(rows.stream().mapToInt(row -> row.health().get().points()).sum())
                .isEqualTo(33);
    }

    @Test
    void nestedLoopsVisitEveryPair() {
        rows.forEach(outer -> {
            for (Row inner : rows) {
                rows.forEach(innermost ->
                        outer.health().set(new Health(outer.health().get().points() + 10)));
            }
        });

        assertThat(world.query(Health.class)).extracting(Health::points).containsExactlyInAnyOrder(91, 92, 93);
    }

    @Test
    void aStructuralChangeInsideALoopThrowsAndNamesCommands() {
        List<Runnable> changes = List.of(
                world::spawn,
                () -> world.despawn(two),
                () -> world.insert(two, new Frozen()),
                () -> world.remove(two, Health.class),
                () -> world.setParent(two, one),
                () -> world.restore(world.snapshot()));
        long before = world.checksum();

        for (Runnable change : changes) {
            assertThatThrownBy(() -> rows.forEach(row -> change.run())).hasMessageContaining("Commands");
        }
        assertThat(world.checksum()).isEqualTo(before);
        rows.forEach(row -> world.insert(row.entity(), new Health(0)));
        assertThat(world.query(Health.class)).containsOnly(new Health(0));
    }

    record Armour() implements EntityComponent {}

    @Test
    void aRefusedInsertChangesNothingAndTheLoopGoesOn() {
        long before = world.checksum();
        List<Entity> visited = new ArrayList<>();
        rows.forEach(row -> {
            visited.add(row.entity());
            assertThatThrownBy(() -> world.insert(row.entity(), new Health(9), new Armour(), new Frozen()))
                    .hasMessageContaining("Commands");
        });
        assertThat(visited).containsExactly(two, three, one);
        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void nothingStaysLockedAfterABreakOrAThrow() {
        Iterator<Row> abandoned = rows.iterator();
        Row first = abandoned.next();
        assertThatThrownBy(() -> rows.forEach(row -> List.of().get(0))).isInstanceOf(IndexOutOfBoundsException.class);

        world.despawn(first.entity());

        assertThatThrownBy(abandoned::next).isInstanceOf(ConcurrentModificationException.class);
        assertThatThrownBy(first.health()::get).hasMessageContaining("kept past its loop");
    }

    @Test
    void aMutMeansItsOwnEntityInItsLoopAndThrowsAfterIt() {
        List<Row> kept = new ArrayList<>();
        Consumer<Row> keep = row -> {
            kept.add(row);
            assertThat(kept)
                    .allMatch(earlier -> earlier.health().get().equals(world.get(earlier.entity(), Health.class)));
        };
        for (Runnable loop : List.<Runnable>of(
                () -> rows.forEach(keep), () -> rows.iterator().forEachRemaining(keep))) {
            kept.clear();
            loop.run();
            assertThat(kept)
                    .hasSize(3)
                    .allSatisfy(row -> assertThatThrownBy(() -> row.health().set(new Health(0)))
                            .hasMessageContaining("kept past its loop"));
        }
    }
}
