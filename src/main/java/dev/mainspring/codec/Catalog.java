package dev.mainspring.codec;

import dev.mainspring.world.EntityComponent;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives types their names in files, and finds the type that a name means. A name is only ever compared with those of the
 * {@link SearchScopes}, never given to a class loader. Any thread may call it.
 */
public final class Catalog {
    private static final Logger log = LoggerFactory.getLogger(Catalog.class);

    private record Name(String text, Class<?> base) {}

    private record Use(Class<?> type, Class<?> base) {}

    private final SearchScopes scopes;
    private final Map<Name, Class<?>> types = new ConcurrentHashMap<>();
    private final Map<Use, String> shortNames = new ConcurrentHashMap<>();
    private final Map<Use, String> storedNames = new ConcurrentHashMap<>();

    public Catalog(SearchScopes scopes) {
        this.scopes = scopes;
    }

    public SearchScopes scopes() {
        return scopes;
    }

    /** The shortest name that means this type, for a scene. */
    public String shortName(Class<?> type, Class<?> base) {
        return shortNames.computeIfAbsent(new Use(type, base), key -> shortest(type, base, name -> true));
    }

    /** The name for a binary file, which means this type whatever types a later version adds. */
    public String storedName(Class<?> type, Class<?> base) {
        return storedNames.computeIfAbsent(new Use(type, base), key -> {
            String name = shortest(
                    type,
                    base,
                    spelling -> renamedFrom(new TypeName(null, spelling), base).allMatch(type::equals));
            String qualified = TypeName.qualified(type);
            return new TypeName(qualified.substring(0, qualified.length() - name.length()), name).toString();
        });
    }

    private String shortest(Class<?> type, Class<?> base, Predicate<String> isFree) {
        List<String> spellings = TypeName.spellings(type);
        return spellings.stream()
                .filter(name -> !scopes.isUnlisted(type)
                        && scopes.nearest(base, called(name, UnaryOperator.identity()))
                                .equals(List.of(type))
                        && isFree.test(name))
                .findFirst()
                .orElseGet(() -> {
                    scopes.addUnlisted(type);
                    return spellings.get(spellings.size() - 1);
                });
    }

    /** The qualified names of the other components with this one's simple name. */
    public List<String> namesakes(Class<?> component) {
        return scopes.current(
                        EntityComponent.class,
                        type -> type != component && type.getSimpleName().equals(component.getSimpleName()))
                .map(TypeName::qualified)
                .sorted()
                .toList();
    }

    /** The subtype of {@code base} that has this name. Throws, with the cure, unless there is exactly one. */
    public Class<?> type(String text, Class<?> base) {
        return types.computeIfAbsent(new Name(text, base), key -> {
            TypeName name = TypeName.parse(text);
            return name.qualifier() == null ? written(name, base) : stored(name, base, List.of());
        });
    }

    /** Whether the application has a component of exactly this name, which therefore cannot have been deleted. */
    public boolean hasComponent(String text) {
        TypeName name = TypeName.parse(text);
        return scopes.current(EntityComponent.class, called(name.qualified(), NameIndex::loose))
                .findAny()
                .isPresent();
    }

    /**
     * The component of a save.
     *
     * @param others qualified names, or their ends, of components that the save knows to be different from this one
     * @param fits whether a type has exactly the saved fields
     */
    public Class<?> savedComponent(String text, List<String> others, Predicate<Class<?>> fits) {
        TypeName name = TypeName.parse(text);
        if (name.qualifier() != null) {
            return stored(name, EntityComponent.class, others);
        }
        // Version 1 has no qualified names, so a type that was added since may hide the one that was saved
        Predicate<Class<?>> called = called(text, UnaryOperator.identity());
        List<Class<?>> nearest = scopes.nearest(EntityComponent.class, called);
        if (nearest.isEmpty()) {
            return written(name, EntityComponent.class);
        }
        Stream<Class<?>> rivals = nearest.stream().allMatch(fits)
                ? scopes.nearModules(EntityComponent.class, called)
                : scopes.current(EntityComponent.class, called);
        List<Class<?>> possible = Stream.concat(
                        nearest.stream(),
                        rivals.filter(type -> Collections.disjoint(TypeName.spellings(type), others))
                                .filter(type ->
                                        fits.test(type) || (!nearest.stream().allMatch(fits) && hasAlias(type, name))))
                .distinct()
                .toList();
        return only(name, preferring(possible, type -> hasAlias(type, name)));
    }

    /** A name as a person writes it. */
    private Class<?> written(TypeName name, Class<?> base) {
        List<Class<?>> fitting = scopes.nearest(base, called(name.shortName(), UnaryOperator.identity()));
        if (fitting.isEmpty()) {
            fitting = scopes.nearest(base, called(name.shortName(), NameIndex::loose));
        }
        if (fitting.isEmpty()) {
            throw unknown(name, base);
        }
        // An alias that repeats a type's own name says that files mean this type
        fitting = preferring(fitting, type -> type.getSimpleName().equals(name.shortName()) && hasAlias(type, name));
        if (fitting.size() > 1) {
            throw new IllegalArgumentException(
                    "several types are called %s. Write one of %s, or give the one that the file means @Alias(\"%s\")"
                            .formatted(
                                    NameIndex.quote(name.shortName()),
                                    fitting.stream()
                                            .map(type -> shortName(type, base))
                                            .sorted()
                                            .toList(),
                                    name.shortName()));
        }
        return fitting.get(0);
    }

    private Class<?> stored(TypeName name, Class<?> base, List<String> others) {
        Predicate<Class<?>> isExact = type -> TypeName.qualified(type).equals(name.qualified());
        Optional<Class<?>> exact = scopes.current(base, isExact).findFirst();
        List<Class<?>> renamed = renamedFrom(name, base).toList();
        if (exact.isPresent()) {
            if (name.shortName().equals(name.qualified())) {
                return exact.get();
            }
            // The saved type may have been renamed, and its name given to a new one
            List<Class<?>> possible = Stream.concat(
                            exact.stream(),
                            renamed.stream()
                                    .filter(type -> !type.getSimpleName()
                                            .equals(exact.get().getSimpleName())))
                    .toList();
            return only(
                    name, preferring(possible, type -> NameIndex.aliases(type).anyMatch(name.qualified()::equals)));
        }
        if (!renamed.isEmpty()) {
            return only(
                    name, preferring(renamed, type -> NameIndex.aliases(type).anyMatch(name.qualified()::equals)));
        }
        List<Class<?>> moved = scopes.nearest(
                base,
                called(name.shortName(), NameIndex::loose)
                        .or(isExact)
                        .and(type -> !others.contains(TypeName.qualified(type))));
        if (moved.isEmpty()) {
            throw unknown(name, base);
        }
        Class<?> type = only(name, preferring(preferring(moved, scopes::isCurrent), isExact));
        if (!isExact.test(type)) {
            log.info(
                    "A file's {} loads as {}, since the type seems to have moved",
                    NameIndex.quote(name.qualified()),
                    type.getName());
        }
        return type;
    }

    private Stream<Class<?>> renamedFrom(TypeName name, Class<?> base) {
        return scopes.current(base, type -> hasAlias(type, name));
    }

    private static boolean hasAlias(Class<?> type, TypeName name) {
        return NameIndex.aliases(type).anyMatch(name::hasSpelling);
    }

    private static Predicate<Class<?>> called(String name, UnaryOperator<String> form) {
        String wanted = form.apply(name);
        return type -> Stream.concat(TypeName.spellings(type).stream(), NameIndex.aliases(type))
                .map(form)
                .anyMatch(wanted::equals);
    }

    private static List<Class<?>> preferring(List<Class<?>> types, Predicate<Class<?>> better) {
        return types.stream().anyMatch(better) ? types.stream().filter(better).toList() : types;
    }

    private static Class<?> only(TypeName name, List<Class<?>> possible) {
        if (possible.size() > 1) {
            throw new IllegalArgumentException(
                    "its type %s is ambiguous: it could be any of %s. Give the one that was saved @Alias(\"%s\")"
                            .formatted(
                                    NameIndex.quote(name.qualified()),
                                    possible.stream()
                                            .map(TypeName::qualified)
                                            .sorted()
                                            .toList(),
                                    name.qualified()));
        }
        return possible.get(0);
    }

    private UnknownTypeException unknown(TypeName name, Class<?> base) {
        List<String> known =
                scopes.current(base, type -> true).map(Class::getSimpleName).toList();
        boolean isComponent = base == EntityComponent.class;
        return new UnknownTypeException(("there is no %s %s.%s A type that was renamed needs @Alias, and one outside"
                        + " the application's packages needs mainspring.files.packages%s")
                .formatted(
                        isComponent ? "component" : "type",
                        NameIndex.quote(name.shortName()),
                        NameIndex.suggest(name.shortName(), known),
                        isComponent ? ". " + Discards.cure(name.qualified()) : ""));
    }
}
