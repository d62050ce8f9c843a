package dev.mainspring.codec;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Removal;
import dev.mainspring.system.SystemContext;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.With;
import dev.mainspring.world.Without;
import dev.mainspring.world.schema.TextForm;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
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
import org.springframework.beans.factory.annotation.AnnotatedBeanDefinition;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.ResolvableType;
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
            WorldLoaded.class);

    private final Supplier<Set<Class<?>>> modules;
    private final Supplier<Set<Class<?>>> signatures;

    /** The search of packages is late in the list, since it is slow. */
    private final List<Supplier<Set<Class<?>>>> searchScopes;

    /** Types that were written, though no other scope has them. */
    private final Set<Class<?>> unlistedTypes = ConcurrentHashMap.newKeySet();

    /**
     * @param packages searched with their subpackages, and so is the package of each module
     */
    public SearchScopes(SystemContext context, Collection<String> packages, ResourceLoader loader) {
        modules = SingletonSupplier.of(() -> context.systems().stream()
                .map(system -> system.method().module().type())
                .collect(Collectors.<Class<?>>toSet()))::obtain;
        signatures = SingletonSupplier.of(() -> inSignatures(context))::obtain;
        // After the application's types, so that its own Duration keeps that name
        Set<Class<?>> jdkTypes = Stream.<Class<?>>concat(
                        TextForm.ALL.stream().map(TextForm::type), Stream.of(Optional.class, Deque.class))
                .collect(Collectors.toSet());
        searchScopes = List.of(
                signatures,
                SingletonSupplier.of(() -> modules.get().stream()
                        .flatMap(module -> Stream.of(module.getNestHost().getNestMembers()))
                        .filter(SearchScopes::isData)
                        .collect(Collectors.<Class<?>>toSet()))::obtain,
                SingletonSupplier.of(() -> scan(
                        Stream.concat(packages.stream(), modules.get().stream().map(Class::getPackageName)), loader))
                        ::obtain,
                () -> jdkTypes,
                () -> unlistedTypes);
    }

    private static boolean isData(Class<?> type) {
        return type.isRecord() || type.isEnum();
    }

    private static Set<Class<?>> inSignatures(SystemContext context) {
        Set<Class<?>> found = new HashSet<>();
        for (BoundSystem system : context.systems()) {
            Method method = system.method().method();
            filters(method, found);
            for (int i = 0; i < method.getParameterCount(); i++) {
                filters(method.getParameters()[i], found);
                reach(
                        ResolvableType.forMethodParameter(
                                method, i, system.method().module().type()),
                        found);
            }
        }
        found.removeIf(type -> !isData(type));
        found.addAll(BUILT_IN);
        return found;
    }

    private static void filters(AnnotatedElement declaration, Set<Class<?>> found) {
        Stream.<Class<?>[]>concat(
                        Stream.of(declaration.getAnnotationsByType(With.class)).map(With::value),
                        Stream.of(declaration.getAnnotationsByType(Without.class))
                                .map(Without::value))
                .flatMap(Arrays::stream)
                .forEach(type -> reach(ResolvableType.forClass(type), found));
    }

    private static void reach(ResolvableType declared, Set<Class<?>> found) {
        Class<?> type = declared.toClass();
        if (declared.isArray()) {
            reach(declared.getComponentType(), found);
        } else if (declared.getType() instanceof ParameterizedType && type != Enum.class && type != Comparable.class) {
            Stream.of(declared.getGenerics()).forEach(argument -> reach(argument, found));
        }
        if (!found.add(type)) {
            return;
        }
        if (type.isSealed()) {
            Stream.of(type.getPermittedSubclasses()).forEach(kind -> reach(ResolvableType.forClass(kind), found));
        } else if (type.isRecord()) {
            filters(type, found);
            Stream.of(type.getRecordComponents())
                    .forEach(field -> reach(ResolvableType.forType(field.getGenericType()), found));
        }
    }

    private static Set<Class<?>> scan(Stream<String> packages, ResourceLoader loader) {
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
        // The unnamed package would stand for the whole class path
        Set<String> named = packages.filter(StringUtils::hasText).collect(Collectors.toSet());
        return named.stream()
                .filter(name -> named.stream().noneMatch(outer -> name.startsWith(outer + ".")))
                .flatMap(name -> scanner.findCandidateComponents(name).stream())
                .map(definition -> Objects.requireNonNull(definition.getBeanClassName()))
                .filter(name -> ClassUtils.isPresent(name, loader.getClassLoader()))
                .map(name -> ClassUtils.resolveClassName(name, loader.getClassLoader()))
                .collect(Collectors.<Class<?>>toSet());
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
