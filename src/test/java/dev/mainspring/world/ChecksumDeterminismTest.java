package dev.mainspring.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.support.Parts.Frozen;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ChecksumDeterminismTest {

    enum Team {
        RED,
        BLUE
    }

    record Badge(Team team, int rank) {}

    record Roster(Team team, Set<Team> allies, Map<String, Badge> badges, List<Entity> members, double score)
            implements EntityComponent {}

    record Link(Object socket) implements EntityComponent {}

    record Session(int id, @Transient Object socket) implements EntityComponent {}

    record Score(int points) implements EntityComponent {}

    private static long checksumOf(EntityComponent... components) {
        World world = new ArchetypeWorld(new Linker(new SystemCompiler(true), true));
        world.spawn(components);
        return world.checksum();
    }

    @Test
    void itIsTheSameInEveryJvm() {
        Roster roster = new Roster(
                Team.BLUE,
                Set.of(Team.RED, Team.BLUE),
                Map.of("a", new Badge(Team.RED, 1), "b", new Badge(Team.BLUE, 2)),
                List.of(Entity.of(7)),
                Double.NaN);

        assertThat(checksumOf(roster, new Name("x"), new Frozen())).isEqualTo(-4444590379342763688L);
    }

    @Test
    void anyDifferenceInNamesOrContentsChangesIt() {
        assertThat(List.of(
                        checksumOf(),
                        checksumOf(new Frozen()),
                        checksumOf(new Health(1)),
                        checksumOf(new Health(2)),
                        checksumOf(new Score(1)),
                        checksumOf(new Position(1, 2)),
                        checksumOf(new Position(2, 1)),
                        checksumOf(new Name("")),
                        checksumOf(new Name(null))))
                .doesNotHaveDuplicates();
    }

    @Test
    void arraysAndTheValuesOfTheJdkCountByTheirContents() {
        Supplier<List<Object>> values = () -> List.of(
                new int[] {1, 2},
                new int[] {2, 1},
                new int[][] {{1}, {2}},
                new String[] {"a"},
                new UUID(0, 1),
                new UUID(1, 0),
                new BigDecimal("1.0"),
                new BigDecimal("1.00"),
                Instant.ofEpochSecond(1),
                Duration.ofSeconds(1),
                Optional.empty(),
                Optional.of(1));
        List<Long> checksums =
                values.get().stream().map(value -> checksumOf(new Link(value))).toList();

        assertThat(checksums)
                .doesNotHaveDuplicates()
                .isEqualTo(values.get().stream()
                        .map(value -> checksumOf(new Link(value)))
                        .toList());
    }

    @Test
    void aValueThatContainsItselfIsRefusedByName() {
        List<Object> loop = new ArrayList<>();
        loop.add(new Link(loop));
        assertThatThrownBy(() -> checksumOf(new Link(loop)))
                .hasMessageContaining("Link.socket holds a value that contains itself");
    }

    @Test
    void theOrderOfChildrenCounts() {
        World world = new ArchetypeWorld(new Linker(new SystemCompiler(true), true));
        Entity parent = world.spawn();
        Entity first = world.spawn();
        world.setParent(first, parent);
        world.setParent(world.spawn(), parent);
        long before = world.checksum();

        world.removeParent(first);
        world.setParent(first, parent);

        assertThat(world.checksum()).isNotEqualTo(before);
    }

    @Test
    void aReferenceThatIsNotPlainDataIsRefusedByNameUnlessItIsTransient() {
        assertThatThrownBy(() -> checksumOf(new Link(List.of(new StringBuilder()))))
                .hasMessageContainingAll("Link.socket", "StringBuilder", "@Transient");
        assertThat(checksumOf(new Session(1, new Object()))).isEqualTo(checksumOf(new Session(1, null)));
    }
}
