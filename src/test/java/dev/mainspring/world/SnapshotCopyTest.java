package dev.mainspring.world;

import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.support.Log;
import dev.mainspring.support.TestApp;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A snapshot does not change when the values that it was taken from do. */
@SuppressWarnings({"ArrayRecordComponent", "ReferenceEquality"}) // they are what it tests
class SnapshotCopyTest {
    record Holder(Object value) implements EntityComponent {}

    record Shelf(List<String> items) {}

    record Bag(Shelf shelf, int[] counts, @Transient List<String> cache) implements EntityComponent {}

    record Node(List<Node> neighbours) {}

    record Chain(List<Object> payload, @Nullable Chain next) {}

    static class Reader {
        @System(value = UPDATE, every = 2)
        void read(MessageReader<Shelf> shelves, RemovedComponents<Holder> removed, Log log) {
            shelves.forEach(shelf -> {
                log.add(shelf.items());
                shelf.items().clear();
            });
            removed.forEach((entity, holder) -> log.add(holder.value()));
        }
    }

    private final TestApp app = TestApp.start(Reader.class);
    private final World world = app.world();

    @AfterEach
    void close() {
        app.close();
    }

    private static List<String> list(String... items) {
        return new ArrayList<>(List.of(items));
    }

    private static <T> Arguments mutable(T value, Consumer<T> change) {
        return Arguments.of(value, change);
    }

    static Stream<Arguments> mutableValues() {
        TreeSet<String> reversed = new TreeSet<>(Comparator.reverseOrder());
        reversed.addAll(List.of("a", "b"));
        Set<Integer> roomy = new HashSet<>(1024);
        roomy.addAll(List.of(1, 16, 512));
        return Stream.of(
                mutable(list("a"), list -> list.add("b")),
                mutable(Arrays.asList("a", null), list -> list.set(1, "b")),
                mutable(new CopyOnWriteArrayList<>(List.of(1)), list -> list.add(2)),
                mutable(new ArrayDeque<>(List.of(1, 2)), ArrayDeque::pop),
                mutable(reversed, set -> assertThat(set.pollFirst()).isEqualTo("b")),
                mutable(
                        roomy,
                        set -> assertThat(set.remove(set.iterator().next()) && !set.contains(1))
                                .isTrue()),
                mutable(EnumSet.of(Thread.State.NEW), set -> set.add(Thread.State.BLOCKED)),
                mutable(new EnumMap<>(Map.of(Thread.State.NEW, 1)), EnumMap::clear),
                mutable(
                        new HashMap<>(Map.of("a", list("b"))),
                        map -> map.get("a").clear()),
                mutable(new int[] {1}, array -> array[0]++),
                mutable(new long[][] {{1}}, array -> array[0][0]++),
                mutable(
                        new Shelf[] {new Shelf(list("a"))},
                        array -> array[0].items().clear()),
                mutable(
                        List.of(Map.of("a", Optional.of(list("b")))),
                        list -> list.get(0).get("a").orElseThrow().clear()));
    }

    @ParameterizedTest
    @MethodSource("mutableValues")
    void everyRestoreGivesTheValueAsItWas(Object value, Consumer<Object> change) {
        Entity entity = world.spawn(new Holder(value));
        long checksum = world.checksum();
        Snapshot snapshot = world.snapshot();
        for (int restores = 0; restores < 3; restores++) {
            change.accept(world.get(entity, Holder.class).value());
            assertThat(world.checksum()).isNotEqualTo(checksum);
            world.restore(snapshot);
            assertThat(world.checksum()).isEqualTo(checksum);
        }
    }

    @Test
    void nestedRecordsAndViewsAreCopiedAndWhatIsImmutableTransientOrNotDataIsShared() {
        List<String> items = list("a");
        Bag bag = new Bag(new Shelf(Collections.unmodifiableList(items)), new int[] {1}, list());
        Entity entity = world.spawn(bag, new Holder(List.of(new Shelf(List.of("b")), new Object())));
        Object shared = world.get(entity, Holder.class).value();
        Snapshot snapshot = world.snapshot();
        items.add("later");
        bag.counts()[0] = 2;

        world.restore(snapshot);

        Bag restored = world.get(entity, Bag.class);
        assertThat(restored.shelf().items()).containsExactly("a").isUnmodifiable();
        assertThat(restored.counts()).containsExactly(1);
        assertThat(restored.cache()).isSameAs(bag.cache());
        assertThat(world.get(entity, Holder.class).value()).isSameAs(shared);
    }

    @Test
    void whatEntitiesSharedTheyStillShareEvenInALoop() {
        Node node = new Node(new ArrayList<>());
        node.neighbours().addAll(List.of(node, node));
        Entity first = world.spawn(new Holder(node));
        Entity second = world.spawn(new Holder(node));

        world.restore(world.snapshot());

        Node copy = (Node) world.get(first, Holder.class).value();
        assertThat(copy != node
                        && copy == world.get(second, Holder.class).value()
                        && copy == copy.neighbours().get(1))
                .isTrue();
    }

    @Test
    void noValueIsTooDeep() {
        List<Object> innermost = new ArrayList<>();
        Chain chain = new Chain(innermost, null);
        for (int i = 0; i < 50_000; i++) {
            chain = new Chain(List.of(), chain);
        }
        world.spawn(new Holder(chain));
        long checksum = world.checksum();
        Snapshot snapshot = world.snapshot();
        innermost.add(1);

        world.restore(snapshot);

        assertThat(world.checksum()).isEqualTo(checksum);
    }

    @Test
    void unreadMessagesAndRemovalNoticesAreCopiedToo() {
        List<String> removed = list("removed");
        world.despawn(world.spawn(new Holder(removed)));
        app.engine().send(new Shelf(list("sent")));
        assertThat(app.tick(1)).isEmpty();
        Snapshot snapshot = world.snapshot();
        removed.clear();
        app.tick(1);

        for (int restores = 0; restores < 2; restores++) {
            world.restore(snapshot);
            assertThat(app.tick(1)).containsExactly("[sent]", "[removed]");
        }
    }
}
