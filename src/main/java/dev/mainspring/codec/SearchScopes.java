package dev.mainspring.codec;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.TaskFailed;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.plugin.PlugIn;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.system.Removal;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.schema.Conversions;
import dev.mainspring.world.schema.TextForm;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.AnnotatedBeanDefinition;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.io.ResourceLoader;
import org.springframework.util.ClassUtils;
import org.springframework.util.StringUtils;
import org.springframework.util.function.SingletonSupplier;

/**
 * The records and enums that a file may name, from the nearest to the application's systems to the furthest. Any thread
 * may call it.
 */
public final class SearchScopes {
    private static final List<Class<?>> BUILT_IN = List.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            List.class,
            Set.class,
            Map.class,
            Entity.class,
            Parent.class,
            DespawnOnExit.class,
            Removal.class,
            WorldLoaded.class,
            TaskFailed.class);

    private final @Nullable SearchScopes application;
    private final ResourceLoader loader;
    private final Conversions conversions;

    /** The classes of the modules and of the {@link Stateful} beans, without the plug-ins. */
    private final Supplier<Set<Class<?>>> modules;

    private final Supplier<Set<Class<?>>> signatures;
    private final Supplier<Set<Class<?>>> plugInTypes;
    private final Supplier<Set<String>> packages;

    /** The search of packages is late in the list, since it is slow. */
    private final List<Supplier<Set<Class<?>>>> searchScopes;

    /** Types that were written, though no other scope has them. */
    private final Set<Class<?>> unlistedTypes;

    /**
     * @param classes gives the modules and the {@link Stateful} beans, and is asked once they exist
     * @param listed packages that are searched with their subpackages, as is the package of each module
     */
    public SearchScopes(
            Supplier<Set<Class<?>>> classes,
            Collection<String> listed,
            ResourceLoader loader,
            Conversions conversions) {
        this(null, classes, listed, List.of(), loader, conversions);
    }

    private SearchScopes(
            @Nullable SearchScopes application,
            Supplier<Set<Class<?>>> classes,
            Collection<String> listed,
            List<Class<?>> further,
            ResourceLoader loader,
            Conversions conversions) {
        this.application = application;
        unlistedTypes = application == null ? ConcurrentHashMap.newKeySet() : application.unlistedTypes;
        this.loader = loader;
        this.conversions = conversions;
        modules = once(() -> classes.get().stream().filter(type -> !type.isAnnotationPresent(PlugIn.class)));
        signatures = once(
                () -> Stream.concat(BUILT_IN.stream(), modules.get().stream().flatMap(NamedTypes::of)));
        plugInTypes = once(() -> Stream.concat(
                further.stream(),
                classes.get().stream()
                        .filter(type -> type.isAnnotationPresent(PlugIn.class))
                        .flatMap(NamedTypes::of)));
        // The unnamed package would stand for the whole class path
        packages =
                once(() -> Stream.concat(listed.stream(), modules.get().stream().map(Class::getPackageName))
                        .filter(StringUtils::hasText));
        searchScopes = List.of(
                signatures,
                once(() -> modules.get().stream()
                        .flatMap(module -> Stream.of(module.getNestHost().getNestMembers()))
                        .filter(NamedTypes::isData)),
                once(() -> Stream.concat(ofApplication(), scan())
                        .filter(type -> !plugInTypes.get().contains(type))),
                // After the application's types, so that its own Collider or Duration keeps that name
                plugInTypes,
                once(() -> Stream.of(
                                TextForm.ALL.stream().<Class<?>>map(TextForm::type),
                                conversions.all().stream().<Class<?>>map(Conversions.Conversion::type),
                                Stream.<Class<?>>of(Optional.class, Deque.class))
                        .flatMap(types -> types)),
                () -> this.unlistedTypes);
    }

    /** The room's own types come first, and then those of the application. */
    SearchScopes forRoom(Set<Class<?>> classes, List<Class<?>> further) {
        return new SearchScopes(this, () -> classes, List.of(), further, loader, conversions);
    }

    private static <T> Supplier<Set<T>> once(Supplier<Stream<T>> elements) {
        return SingletonSupplier.of(() -> elements.get().collect(Collectors.toSet()))::obtain;
    }

    private Stream<Class<?>> ofApplication() {
        return application == null
                ? Stream.empty()
                : application.searchScopes.stream().limit(3).flatMap(scope -> scope.get().stream());
    }

    private Stream<Class<?>> scan() {
        var scanner = new ClassPathScanningCandidateComponentProvider(false) {
            @Override
            protected boolean isCandidateComponent(AnnotatedBeanDefinition definition) {
                return true;
            }
        };
        Set<String> bases = Set.of(Record.class.getName(), Enum.class.getName());
        scanner.setResourceLoader(loader);
        scanner.addIncludeFilter((file, files) ->
                bases.contains(String.valueOf(file.getClassMetadata().getSuperClassName())));
        Set<String> named = packages.get();
        Set<String> searched = application == null ? Set.of() : application.packages.get();
        return named.stream()
                .filter(name -> named.stream().noneMatch(outer -> name.startsWith(outer + ".")))
                .filter(name -> searched.stream().noneMatch(outer -> (name + ".").startsWith(outer + ".")))
                .flatMap(name -> scanner.findCandidateComponents(name).stream())
                .map(definition -> Objects.requireNonNull(definition.getBeanClassName()))
                .filter(name -> ClassUtils.isPresent(name, loader.getClassLoader()))
                .map(name -> ClassUtils.resolveClassName(name, loader.getClassLoader()));
    }

    /** Searches the packages now, which would otherwise stall whoever first needs a name from them. */
    public void prepare() {
        List<Set<Class<?>>> unused = searchScopes.stream().map(Supplier::get).toList();
    }

    /** The components that the systems' signatures name, and those that are declared inside a module. */
    public Stream<Class<?>> componentsOfModules() {
        return nearModules(
                EntityComponent.class,
                type -> signatures.get().contains(type) || modules.get().contains(type.getDeclaringClass()));
    }

    /** The fitting types of the first scope that has any. */
    List<Class<?>> nearest(Class<?> base, Predicate<Class<?>> fits) {
        for (Supplier<Set<Class<?>>> scope : searchScopes) {
            List<Class<?>> fitting = scope.get().stream()
                    .filter(base::isAssignableFrom)
                    .filter(fits)
                    .toList();
            if (!fitting.isEmpty()) {
                return fitting;
            }
        }
        return List.of();
    }

    /** The fitting types of all scopes that are {@link #isCurrent current}. */
    Stream<Class<?>> current(Class<?> base, Predicate<Class<?>> fits) {
        return current(searchScopes, base, fits);
    }

    /** The same without the search of packages. */
    Stream<Class<?>> nearModules(Class<?> base, Predicate<Class<?>> fits) {
        return current(searchScopes.subList(0, 2), base, fits);
    }

    private Stream<Class<?>> current(List<Supplier<Set<Class<?>>>> scopes, Class<?> base, Predicate<Class<?>> fits) {
        return scopes.stream()
                .<Class<?>>flatMap(scope -> scope.get().stream())
                .filter(type -> base.isAssignableFrom(type) && fits.test(type) && isCurrent(type))
                .distinct();
    }

    /**
     * False for a type that no system names and that is declared inside a module which this engine does not run, such as
     * the earlier version of a module that a test keeps.
     */
    boolean isCurrent(Class<?> type) {
        Class<?> outer = type.getDeclaringClass();
        return outer == null
                || signatures.get().contains(type)
                || plugInTypes.get().contains(type)
                || (application != null && application.isCurrent(type))
                || modules.get().stream().anyMatch(outer::isAssignableFrom)
                || Stream.of(outer.getDeclaredMethods()).noneMatch(method -> method.isAnnotationPresent(System.class));
    }

    boolean isUnlisted(Class<?> type) {
        return unlistedTypes.contains(type);
    }

    void addUnlisted(Class<?> type) {
        unlistedTypes.add(type);
    }
}
