package dev.mainspring.world.schema;

import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.Transient;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a component, or a record nested in one, maps to columns.
 *
 * @param columns in the order of the fields, with those of a nested record in its place
 */
public record Layout(Class<?> type, List<Field> fields, List<ColumnSpec> columns) {
    /** A method handle takes 255 words at the most, and a long or a double is two. */
    private static final int MAX_COLUMNS = 120;

    private static final ClassValue<Layout> OF = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> component) {
            requireComponent(component);
            return of(component, component.getSimpleName(), "", Set.of(component));
        }
    };

    /**
     * One field of a record.
     *
     * @param path the names of the component and of the fields down to this one, joined by dots
     * @param required whether it holds a record and must not be null
     * @param nested the layout of its record; null if the field has a single column
     * @param column the index of its first column among those of its own record
     */
    public record Field(
            RecordComponent declared,
            String path,
            boolean required,
            @Nullable Layout nested,
            int column) {}

    /** Throws, with the cure, if the type cannot be a component. */
    public static Layout of(Class<?> component) {
        return OF.get(component);
    }

    private static Layout of(Class<?> record, String component, String prefix, Set<Class<?>> enclosing) {
        List<Field> fields = new ArrayList<>();
        List<ColumnSpec> columns = new ArrayList<>();
        for (RecordComponent field : record.getRecordComponents()) {
            String path = prefix + field.getName();
            Class<?> type = field.getType();
            boolean required = type.isRecord() && type != Entity.class && !mayBeNull(field);
            Layout nested = required && flattens(type, enclosing)
                    ? of(type, component, path + ".", with(enclosing, type))
                    : null;
            fields.add(new Field(field, component + "." + path, required, nested, columns.size()));
            columns.addAll(nested == null ? List.of(ColumnSpec.of(path, field)) : nested.columns);
            if (columns.size() > MAX_COLUMNS) {
                throw new IllegalArgumentException(
                        "%s has more than %d fields, counting those of its nested records. Split it into several components"
                                .formatted(component, MAX_COLUMNS));
            }
        }
        return new Layout(record, List.copyOf(fields), List.copyOf(columns));
    }

    private static boolean mayBeNull(RecordComponent field) {
        return field.isAnnotationPresent(Transient.class)
                || Term.isNullable(Term.annotations(field, field.getAnnotatedType()));
    }

    /** The others stay whole in a reference column: a generic record's field types are known only from outside. */
    private static boolean flattens(Class<?> record, Set<Class<?>> enclosing) {
        return record.getTypeParameters().length == 0
                && !enclosing.contains(record)
                && record.getModule().isOpen(record.getPackageName(), Layout.class.getModule());
    }

    private static Set<Class<?>> with(Set<Class<?>> types, Class<?> another) {
        Set<Class<?>> all = new HashSet<>(types);
        all.add(another);
        return all;
    }

    /** Throws, with the cure, unless the type can be a component. */
    static void requireComponent(Class<?> type) {
        if (!type.isRecord() || !EntityComponent.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(
                    "%1$s is not a record that implements EntityComponent. Declare it as: record %1$s(...) implements EntityComponent {}"
                            .formatted(type.getSimpleName()));
        }
    }

    /** Throws unless users may write the component. */
    public static void requireWritable(Class<?> type) {
        if (type == Parent.class) {
            throw new IllegalArgumentException("Parent cannot be written directly. Use setParent or removeParent");
        }
    }
}
