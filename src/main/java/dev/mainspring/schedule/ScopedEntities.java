package dev.mainspring.schedule;

import dev.mainspring.system.Spelling;
import dev.mainspring.world.Entity;
import dev.mainspring.world.World;
import java.lang.reflect.AnnotatedElement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.StringUtils;

/**
 * The entities that have a {@link DespawnOnExit}. Its text is matched as files match any constant: letter case and
 * separators do not count, and aliases do.
 */
final class ScopedEntities {

    private record Scoped(Entity entity, DespawnOnExit scope) {}

    private static final Logger log = LoggerFactory.getLogger(ScopedEntities.class);

    /** By name, since the annotation's package is above this one. */
    private static final String ALIAS = "dev.mainspring.scene.Alias";

    private final World world;
    private final Map<String, Set<Enum<?>>> exact = new HashMap<>();
    private final Map<String, Set<Enum<?>>> loose = new HashMap<>();

    /** The constants that each text has turned out to mean. None, for a text that a restore brought and nothing fits. */
    private final Map<String, Set<Enum<?>>> resolved = new HashMap<>();

    ScopedEntities(World world, List<State<?>> states) {
        this.world = world;
        states.forEach(state -> Stream.of(state.type().getEnumConstants()).forEach(this::add));
    }

    private void add(Enum<?> constant) {
        Class<?> type = constant.getDeclaringClass();
        add(exact, constant.name(), constant);
        add(exact, States.nameOf(constant), constant);
        for (String name :
                names(constant.name(), Objects.requireNonNull(ReflectionUtils.findField(type, constant.name())))) {
            add(loose, Spelling.plain(name), constant);
            for (String typeName : names(type.getSimpleName(), type)) {
                add(loose, Spelling.plain(StringUtils.unqualify(typeName) + "." + name), constant);
            }
        }
    }

    private static void add(Map<String, Set<Enum<?>>> index, String name, Enum<?> constant) {
        index.computeIfAbsent(name, key -> new HashSet<>()).add(constant);
    }

    private static List<String> names(String own, AnnotatedElement declaration) {
        return Stream.concat(
                        Stream.of(own),
                        MergedAnnotations.from(declaration).stream(ALIAS)
                                .flatMap(alias -> Stream.of(alias.getStringArray("value"))))
                .toList();
    }

    /** Several states may share a constant's name. A text that fits two constants of one state fits none. */
    private Set<Enum<?>> find(String text) {
        Set<Enum<?>> fitting = exact.getOrDefault(text, loose.getOrDefault(Spelling.plain(text), Set.of()));
        return fitting.stream().map(Enum::getDeclaringClass).distinct().count() == fitting.size() ? fitting : Set.of();
    }

    /** Throws, with the nearest name, if no constant fits. */
    Set<Enum<?>> resolve(DespawnOnExit scope) {
        return resolved.computeIfAbsent(scope.state(), text -> {
            Set<Enum<?>> fitting = find(text);
            if (fitting.isEmpty() && !exact.isEmpty()) {
                throw new IllegalArgumentException(unknown(text) + Spelling.suggest(text, exact.keySet()));
            }
            return fitting;
        });
    }

    private static String unknown(String text) {
        return "DespawnOnExit names '%s', which is no constant of a State bean, so its entity would never be despawned."
                .formatted(text);
    }

    private Stream<Scoped> rows() {
        return exact.isEmpty() ? Stream.empty() : world.query(Scoped.class).stream();
    }

    /** Throws if any entity names an unknown constant. */
    void check() {
        rows().forEach(row -> resolve(row.scope));
    }

    /** After a restore. A save stays playable although the code has lost one of its constants. */
    void acceptAll() {
        rows().forEach(row -> resolved.computeIfAbsent(row.scope.state(), text -> {
            Set<Enum<?>> fitting = find(text);
            if (fitting.isEmpty()) {
                log.warn("{} If the constant was renamed, give it an @Alias", unknown(text));
            }
            return fitting;
        }));
    }

    void despawn(Enum<?> left) {
        List<Entity> doomed = rows().filter(row -> resolve(row.scope).contains(left))
                .map(Scoped::entity)
                .toList();
        for (Entity entity : doomed) {
            if (world.isAlive(entity)) {
                world.despawn(entity);
            }
        }
    }
}
