package dev.mainspring.scene;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Removal;
import dev.mainspring.system.Spelling;
import dev.mainspring.system.SystemContext;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.With;
import dev.mainspring.world.Without;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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
 * The records and enums that a file may name. A name is only ever looked up here, never given to a class loader. Any
 * thread may call it.
 */
@Internal
public final class Catalog {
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

    private record Name(String text, Class<?> base) {}

    private record Use(Class<?> type, Class<?> base) {}

    /** A name means a type of the first of these that has one. The search of packages is last, since it is slow. */
    private final List<Supplier<Set<Class<?>>>> circles;

    /** Types that were written, though no circle has them. */
    private final Set<Class<?>> strangers = ConcurrentHashMap.newKeySet();

    private final Map<Name, Class<?>> types = new ConcurrentHashMap<>();
    private final Map<Use, String> names = new ConcurrentHashMap<>();

    /**
     * @param packages searched with their subpackages, and so is the package of each module
     */
    public Catalog(SystemContext context, Collection<String> packages, ResourceLoader loader) {
        Supplier<Stream<Class<?>>> modules = () -> context.systems().stream()
                .<Class<?>>map(system -> system.method().module().type())
                .distinct();
        circles = List.of(
                SingletonSupplier.of(() -> inSignatures(context))::obtain,
                SingletonSupplier.of(() -> modules.get()
                        .flatMap(module -> Stream.of(module.getNestHost().getNestMembers()))
                        .filter(Catalog::isData)
                        .collect(Collectors.<Class<?>>toSet()))::obtain,
                SingletonSupplier.of(() ->
                        scan(Stream.concat(packages.stream(), modules.get().map(Class::getPackageName)), loader))
                        ::obtain,
                () -> strangers);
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
        if (declared.getType() instanceof ParameterizedType && type != Enum.class && type != Comparable.class) {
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
    void search() {
        List<Set<Class<?>>> unused = circles.stream().map(Supplier::get).toList();
    }

    /** The subtype of {@code base} that has this name. Throws, with the nearest name, unless there is exactly one. */
    Class<?> type(String name, Class<?> base) {
        return types.computeIfAbsent(new Name(name, base), key -> {
            List<Class<?>> fitting = named(name, base, UnaryOperator.identity());
            fitting = fitting.isEmpty() ? named(name, base, Names::loose) : fitting;
            if (fitting.size() > 1) {
                throw new IllegalArgumentException("several types are called %s. Write one of %s"
                        .formatted(
                                Names.quote(name),
                                fitting.stream()
                                        .map(type -> name(type, base))
                                        .sorted()
                                        .toList()));
            }
            return fitting.stream().findFirst().orElseThrow(() -> unknown(name, base));
        });
    }

    private IllegalArgumentException unknown(String name, Class<?> base) {
        List<String> known = circles.stream()
                .flatMap(circle -> circle.get().stream())
                .filter(base::isAssignableFrom)
                .map(Class::getSimpleName)
                .toList();
        return new IllegalArgumentException(
                ("there is no %s %s.%s A type that was renamed needs @Alias, and one outside"
                                + " the application's packages needs mainspring.files.packages")
                        .formatted(
                                base == EntityComponent.class ? "component" : "type",
                                Names.quote(name),
                                Spelling.suggest(name, known)));
    }

    private List<Class<?>> named(String name, Class<?> base, UnaryOperator<String> form) {
        String wanted = form.apply(name);
        for (Supplier<Set<Class<?>>> circle : circles) {
            List<Class<?>> fitting = circle.get().stream()
                    .filter(base::isAssignableFrom)
                    .filter(type -> Stream.concat(spellings(type).stream(), Names.aliases(type))
                            .map(form)
                            .anyMatch(wanted::equals))
                    .toList();
            if (!fitting.isEmpty()) {
                return fitting;
            }
        }
        return List.of();
    }

    /** The shortest name that means this type. */
    String name(Class<?> type, Class<?> base) {
        return names.computeIfAbsent(new Use(type, base), key -> {
            List<String> spellings = spellings(type);
            return spellings.stream()
                    .filter(name -> !strangers.contains(type)
                            && named(name, base, UnaryOperator.identity()).equals(List.of(type)))
                    .findFirst()
                    .orElseGet(() -> {
                        strangers.add(type);
                        return spellings.get(spellings.size() - 1);
                    });
        });
    }

    /** From the simple name to the full one: Position, Physics.Position, game.Physics.Position. */
    private static List<String> spellings(Class<?> type) {
        String full = type.getName().replace('$', '.');
        List<String> all = new ArrayList<>(List.of(type.getSimpleName()));
        for (int dot = full.lastIndexOf('.'); dot > 0; dot = full.lastIndexOf('.', dot - 1)) {
            all.add(full.substring(dot + 1));
        }
        all.add(full);
        return all;
    }
}
