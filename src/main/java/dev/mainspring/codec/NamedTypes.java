package dev.mainspring.codec;

import dev.mainspring.engine.Stateful;
import dev.mainspring.plugin.PlugIn;
import dev.mainspring.system.ModuleScanner;
import dev.mainspring.world.With;
import dev.mainspring.world.Without;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.core.ResolvableType;
import org.springframework.util.ReflectionUtils;

/** Finds the records and enums that a module names, and those that their fields name in turn. */
final class NamedTypes {

    private final Set<Class<?>> found = new HashSet<>();

    private NamedTypes() {}

    static boolean isData(Class<?> type) {
        return type.isRecord() || type.isEnum();
    }

    /** Those in its systems' signatures, in its {@link Stateful} record, in its {@link PlugIn} and among what it injects. */
    static Stream<Class<?>> of(Class<?> module) {
        NamedTypes types = new NamedTypes();
        for (Method system : ModuleScanner.systemMethods(module).keySet()) {
            types.filters(system);
            for (int i = 0; i < system.getParameterCount(); i++) {
                types.filters(system.getParameters()[i]);
                types.reach(ResolvableType.forMethodParameter(system, i, module));
            }
        }
        types.reach(ResolvableType.forClass(module).as(Stateful.class).getGeneric(0));
        PlugIn plugIn = module.getAnnotation(PlugIn.class);
        if (plugIn != null) {
            types.reachAll(plugIn.wakesOn());
            types.reachAll(plugIn.types());
        }
        // A room's recording holds the values that its modules inject
        Stream.of(module.getDeclaredConstructors())
                .forEach(constructor -> types.reachAll(constructor.getParameterTypes()));
        ReflectionUtils.doWithFields(
                module,
                field -> types.reach(ResolvableType.forField(field, module)),
                field -> field.isAnnotationPresent(Autowired.class));
        return types.found.stream().filter(NamedTypes::isData);
    }

    private void filters(AnnotatedElement declaration) {
        Stream.of(declaration.getAnnotationsByType(With.class)).forEach(with -> reachAll(with.value()));
        Stream.of(declaration.getAnnotationsByType(Without.class)).forEach(without -> reachAll(without.value()));
    }

    private void reachAll(Class<?>[] types) {
        Stream.of(types).forEach(type -> reach(ResolvableType.forClass(type)));
    }

    private void reach(ResolvableType declared) {
        Class<?> type = declared.toClass();
        if (declared.isArray()) {
            reach(declared.getComponentType());
        } else if (declared.getType() instanceof ParameterizedType && type != Enum.class && type != Comparable.class) {
            Stream.of(declared.getGenerics()).forEach(this::reach);
        }
        if (!found.add(type)) {
            return;
        }
        if (type.isSealed()) {
            reachAll(type.getPermittedSubclasses());
        } else if (type.isRecord()) {
            filters(type);
            Stream.of(type.getRecordComponents())
                    .forEach(field -> reach(ResolvableType.forType(field.getGenericType())));
        }
    }
}
