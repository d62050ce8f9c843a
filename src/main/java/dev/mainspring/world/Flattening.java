package dev.mainspring.world;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A record taken apart into columns.
 *
 * @param getters for each leaf, from the record to that column's value
 * @param maker from the columns' values to the record
 * @param checks each takes the record, and throws if its columns could not give it back as it is
 */
record Flattening(List<Leaf> leaves, List<MethodHandle> getters, MethodHandle maker, List<MethodHandle> checks) {

    /** A method handle takes 255 words at the most, and a long or a double is two. */
    private static final int MAX_LEAVES = 120;

    static Flattening of(Class<?> component) {
        return of(component, component.getSimpleName(), "", Set.of(component));
    }

    private static Flattening of(Class<?> record, String component, String prefix, Set<Class<?>> enclosing) {
        List<Leaf> leaves = new ArrayList<>();
        List<MethodHandle> getters = new ArrayList<>();
        List<MethodHandle> checks = new ArrayList<>();
        MethodHandle constructor = Handles.constructor(record);
        MethodHandle maker = constructor;
        for (RecordComponent field : record.getRecordComponents()) {
            String path = prefix + field.getName();
            Class<?> type = field.getType();
            MethodHandle getter = Handles.getter(field);
            boolean required = type.isRecord() && type != Entity.class && !mayBeNull(field);
            if (required) {
                checks.add(WriteChecks.present(getter, component + "." + path));
            }
            Flattening part = required && flattens(type, enclosing)
                    ? of(type, component, path + ".", with(enclosing, type))
                    : column(Leaf.of(path, field), type);
            if (leaves.size() + part.leaves.size() > MAX_LEAVES) {
                throw new IllegalArgumentException(
                        "%s has more than %d fields, counting those of its nested records. Split it into several components"
                                .formatted(component, MAX_LEAVES));
            }
            maker = MethodHandles.collectArguments(maker, leaves.size(), part.maker);
            leaves.addAll(part.leaves);
            part.getters.forEach(inner -> getters.add(MethodHandles.filterReturnValue(getter, inner)));
            part.checks.forEach(inner -> checks.add(MethodHandles.filterReturnValue(getter, inner)));
        }
        WriteChecks.stable(record, constructor).ifPresent(checks::add);
        return new Flattening(List.copyOf(leaves), getters, maker, checks);
    }

    private static Flattening column(Leaf leaf, Class<?> type) {
        return new Flattening(List.of(leaf), List.of(leaf.encoder(type)), leaf.decoder(type), List.of());
    }

    private static boolean mayBeNull(RecordComponent field) {
        return field.isAnnotationPresent(Transient.class)
                || Term.isNullable(Term.annotations(field, field.getAnnotatedType()));
    }

    /** The others stay whole in a reference column: a generic record's field types are known only from outside. */
    private static boolean flattens(Class<?> record, Set<Class<?>> enclosing) {
        return record.getTypeParameters().length == 0 && !enclosing.contains(record) && Handles.isOpen(record);
    }

    private static Set<Class<?>> with(Set<Class<?>> types, Class<?> another) {
        Set<Class<?>> all = new HashSet<>(types);
        all.add(another);
        return all;
    }
}
