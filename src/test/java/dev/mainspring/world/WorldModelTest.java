package dev.mainspring.world;

import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Parts.Frozen;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.storage.BatchedMove;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the world against a map of maps, through random operations, commands, filters and snapshots. */
class WorldModelTest {

    private static final int OPERATIONS = Boolean.getBoolean("endurance") ? 10_000_000 : 100_000;
    private static final List<Class<? extends EntityComponent>> TYPES =
            List.of(Position.class, Health.class, Name.class, Frozen.class);

    @Without(Frozen.class)
    record Thawed(
            Entity entity, Mut<Health> health, @Nullable Name name) {}

    record Touched(Entity entity, @Changed Health health) {}

    record Fresh(Entity entity, @Added Health health) {}

    /** What the watcher saw in its last run. */
    static class Watcher {
        final Set<Entity> changed = new HashSet<>();
        final Set<Entity> added = new HashSet<>();
        final List<String> removed = new ArrayList<>();

        @System(UPDATE)
        void watch(Query<Touched> touched, Query<Fresh> fresh, RemovedComponents<Health> lost) {
            touched.forEach(row -> assertThat(changed.add(row.entity())).isTrue());
            for (Fresh row : fresh) {
                assertThat(added.add(row.entity())).isTrue();
            }
            lost.forEach((entity, old) -> removed.add(entity + " " + old));
        }
    }

    static class Issuing {
        Consumer<Commands> script;

        @System
        void issue(Commands commands) {
            script.accept(commands);
        }
    }

    /** The same rules, written as plainly as possible. */
    static final class Model {
        final Map<Entity, Map<Class<?>, EntityComponent>> entities = new HashMap<>();
        final Map<Entity, List<Entity>> children = new HashMap<>();
        final Set<Entity> changed = new HashSet<>();
        final Set<Entity> added = new HashSet<>();
        final List<String> removed = new ArrayList<>();

        Model copy() {
            Model copy = new Model();
            entities.forEach((entity, components) -> copy.entities.put(entity, new HashMap<>(components)));
            children.forEach((entity, list) -> copy.children.put(entity, new ArrayList<>(list)));
            copy.changed.addAll(changed);
            copy.added.addAll(added);
            copy.removed.addAll(removed);
            return copy;
        }

        boolean alive(Entity entity) {
            return entities.containsKey(entity);
        }

        void spawn(Entity entity, EntityComponent[] components) {
            assertThat(entities.put(entity, new HashMap<>())).isNull();
            children.put(entity, new ArrayList<>());
            insert(entity, components);
        }

        void insert(Entity entity, EntityComponent... components) {
            for (EntityComponent component : components) {
                boolean isNew = entities.get(entity).put(component.getClass(), component) == null;
                if (component instanceof Health) {
                    changed.add(entity);
                    if (isNew) {
                        added.add(entity);
                    }
                }
            }
        }

        void remove(Entity entity, Class<?> type) {
            if (entities.get(entity).remove(type) instanceof Health old) {
                changed.remove(entity);
                added.remove(entity);
                removed.add(entity + " " + old);
            }
        }

        void despawn(Entity entity) {
            List.copyOf(children.get(entity)).forEach(this::despawn);
            removeParent(entity);
            remove(entity, Health.class);
            entities.remove(entity);
            children.remove(entity);
        }

        Entity parent(Entity entity) {
            return entities.get(entity).get(Parent.class) instanceof Parent parent ? parent.entity() : null;
        }

        boolean isWithin(Entity entity, Entity root) {
            return entity != null && (entity.equals(root) || isWithin(parent(entity), root));
        }

        void removeParent(Entity child) {
            if (parent(child) != null) {
                children.get(parent(child)).remove(child);
                entities.get(child).remove(Parent.class);
            }
        }

        void setParent(Entity child, Entity parent) {
            if (!parent.equals(parent(child))) {
                removeParent(child);
                children.get(parent).add(child);
                insert(child, new Parent(parent));
            }
        }
    }

    private record Kept(Snapshot snapshot, Model model, long checksum) {}

    private final List<Entity> known = new ArrayList<>(List.of(Entity.NONE));
    private Model model = new Model();
    private Random random;
    private TestApp app;
    private World world;
    private Kept kept;
    private long skipped;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void anySequenceOfOperationsGivesWhatTheModelGives(long seed) {
        random = new Random(seed);
        try (TestApp started = TestApp.start(Watcher.class, Issuing.class)) {
            app = started;
            world = app.world();
            for (int i = 0; i < OPERATIONS / 4; i++) {
                operate();
            }
            compareEverything();
            assertThat(app.bound("issuing.issue").skippedCommands())
                    .isEqualTo(skipped)
                    .isPositive();
        }
    }

    private void operate() {
        int choice = random.nextInt(200);
        Entity entity = anyEntity();
        if (choice < 45 && model.entities.size() < 150) {
            EntityComponent[] components = anyComponents();
            model.spawn(remember(world.spawn(components)), components);
        } else if (choice < 180 && !model.alive(entity)) {
            assertThat(world.isAlive(entity) || world.has(entity, Health.class)).isFalse();
        } else if (choice < 180) {
            change(entity, choice);
        } else if (choice < 181) {
            changeACrowd();
        } else if (choice < 192) {
            issueCommands();
        } else if (choice < 194) {
            healThroughQuery();
        } else if (choice < 197) {
            tickAndCompareChanges();
        } else if (choice < 198) {
            compareEverything();
        } else if (choice < 199 || kept == null) {
            kept = new Kept(world.snapshot(), model.copy(), world.checksum());
        } else {
            world.restore(kept.snapshot);
            model = kept.model.copy();
            assertThat(world.checksum()).isEqualTo(kept.checksum);
        }
    }

    private void change(Entity entity, int choice) {
        if (choice < 70) {
            world.despawn(entity);
            model.despawn(entity);
        } else if (choice < 115) {
            EntityComponent[] components = anyComponents();
            world.insert(entity, components);
            model.insert(entity, components);
        } else if (choice < 150) {
            Class<? extends EntityComponent> type = TYPES.get(random.nextInt(TYPES.size()));
            world.remove(entity, type);
            model.remove(entity, type);
        } else if (choice < 155) {
            world.removeParent(entity);
            model.removeParent(entity);
        } else {
            Entity parent = anyEntity();
            if (model.alive(parent) && !model.isWithin(parent, entity)) {
                world.setParent(entity, parent);
                model.setParent(entity, parent);
            } else {
                assertThat(catchThrowable(() -> world.setParent(entity, parent)))
                        .isNotNull();
            }
        }
    }

    /** The same change to many entities of one archetype, with nothing between, so that their rows move together. */
    private void changeACrowd() {
        List<Entity> crowd = new ArrayList<>();
        EntityComponent[] kind = anyComponents();
        for (int i = 0; i < 3 * BatchedMove.STREAK; i++) {
            EntityComponent[] components = Stream.of(kind).map(this::another).toArray(EntityComponent[]::new);
            crowd.add(world.spawn(components));
            model.spawn(crowd.get(i), components);
        }
        if (random.nextBoolean()) {
            tickAndCompareChanges();
            Collections.shuffle(crowd, random);
        }
        List<EntityComponent> all = allComponents();
        for (Entity entity : crowd) {
            EntityComponent component = another(all.get(0));
            world.insert(entity, component);
            model.insert(entity, component);
        }
        for (Entity entity : crowd.subList(random.nextInt(5), crowd.size())) {
            world.remove(entity, all.get(1).getClass());
            model.remove(entity, all.get(1).getClass());
        }
        tickAndCompareChanges();
        compareEverything();
        for (Entity entity : crowd) {
            world.despawn(entity);
            model.despawn(entity);
        }
    }

    private EntityComponent another(EntityComponent like) {
        return allComponents().stream()
                .filter(like.getClass()::isInstance)
                .findFirst()
                .orElseThrow();
    }

    private void issueCommands() {
        List<Runnable> later = new ArrayList<>();
        app.bean(Issuing.class).script = commands -> {
            for (int i = random.nextInt(8); i > 0; i--) {
                later.add(issueOne(commands));
            }
            assertThat(world.count()).isEqualTo(model.entities.size());
        };
        app.engine().run(system(Issuing::issue)).join();
        later.forEach(Runnable::run);
    }

    private Runnable issueOne(Commands commands) {
        Entity entity = anyEntity();
        EntityComponent[] components = anyComponents();
        Runnable effect;
        switch (random.nextInt(4)) {
            case 0 -> {
                Entity spawned = remember(commands.spawn(components));
                return () -> model.spawn(spawned, components);
            }
            case 1 -> {
                commands.despawn(entity);
                effect = () -> model.despawn(entity);
            }
            case 2 -> {
                commands.insert(entity, components);
                effect = () -> model.insert(entity, components);
            }
            default -> {
                Class<? extends EntityComponent> type = TYPES.get(random.nextInt(2));
                commands.remove(entity, type);
                effect = () -> model.remove(entity, type);
            }
        }
        return () -> {
            if (model.alive(entity)) {
                effect.run();
            } else {
                skipped++;
            }
        };
    }

    private void healThroughQuery() {
        Map<Entity, EntityComponent> expected = new HashMap<>();
        model.entities.forEach((entity, components) -> {
            if (components.containsKey(Health.class) && !components.containsKey(Frozen.class)) {
                expected.put(entity, components.get(Name.class));
            }
        });
        Map<Entity, EntityComponent> visited = new HashMap<>();
        Consumer<Thawed> heal = row -> {
            visited.put(row.entity(), row.name());
            Health healed = new Health(Math.max(5, row.health().get().points()));
            if (row.health().setIfChanged(healed)) {
                model.insert(row.entity(), healed);
            }
        };
        Query<Thawed> query = world.query(Thawed.class);
        if (random.nextBoolean()) {
            query.forEach(heal);
        } else {
            query.iterator().forEachRemaining(heal);
        }
        assertThat(visited).isEqualTo(expected).hasSize(query.count());
    }

    private void tickAndCompareChanges() {
        Watcher watcher = app.bean(Watcher.class);
        app.tick(1);
        assertThat(watcher.changed).isEqualTo(model.changed);
        assertThat(watcher.added).isEqualTo(model.added);
        assertThat(watcher.removed).isEqualTo(model.removed);
        Stream.of(watcher.changed, watcher.added, watcher.removed, model.changed, model.added, model.removed)
                .forEach(Collection::clear);
    }

    private void compareEverything() {
        Map<Entity, Map<Class<?>, EntityComponent>> entities = new HashMap<>();
        Map<Entity, List<Entity>> children = new HashMap<>();
        for (Entity entity : world.query(Entity.class)) {
            entities.put(entity, world.components(entity).stream().collect(Collectors.toMap(Object::getClass, c -> c)));
            children.put(entity, world.children(entity));
        }
        assertThat(entities).isEqualTo(model.entities).hasSize(world.count());
        assertThat(children).isEqualTo(model.children);
    }

    private Entity remember(Entity entity) {
        if (known.size() < 200) {
            known.add(entity);
        } else {
            int at = random.nextInt(known.size());
            for (int tries = 0; tries < 20 && model.alive(known.get(at)); tries++) {
                at = random.nextInt(known.size());
            }
            known.set(at, entity);
        }
        return entity;
    }

    /** Often a dead one. Now and then any live one, so that those that {@code known} has lost die too. */
    private Entity anyEntity() {
        return random.nextInt(10) == 0 && !model.entities.isEmpty()
                ? model.entities.keySet().iterator().next()
                : known.get(random.nextInt(known.size()));
    }

    private EntityComponent[] anyComponents() {
        return allComponents().subList(0, random.nextInt(5)).toArray(EntityComponent[]::new);
    }

    private List<EntityComponent> allComponents() {
        List<EntityComponent> all = new ArrayList<>(List.of(
                new Position(random.nextFloat(), 2),
                new Health(random.nextInt(10)),
                new Name("n" + random.nextInt(5)),
                new Frozen()));
        Collections.shuffle(all, random);
        return all;
    }
}
