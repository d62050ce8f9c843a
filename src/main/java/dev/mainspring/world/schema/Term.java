package dev.mainspring.world.schema;

import dev.mainspring.world.Added;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a linked method gets one argument.
 *
 * @param component the component that a {@code READ} or a {@code WRITE} term is about; else {@code void}
 */
public record Term(Source source, Class<?> component, boolean optional, boolean added, boolean changed) {

    public static final Term VALUE = plain(Source.VALUE);
    public static final Term SUPPLIED = plain(Source.SUPPLIED);
    public static final Term KEYED = plain(Source.KEYED);

    public Term {
        if (optional && (added || changed)) {
            throw new IllegalArgumentException(
                    "a @Nullable component cannot also be @Added or @Changed. Drop one of the two");
        }
    }

    /** The first three come from the array of arguments, the others from the row. */
    public enum Source {
        /** The argument itself. */
        VALUE,
        /** What the argument, a {@code Supplier}, gives. */
        SUPPLIED,
        /** The argument, a {@code LongConsumer} that is told each row's entity id first. */
        KEYED,
        ENTITY,
        READ,
        WRITE
    }

    private static Term plain(Source source) {
        return new Term(source, void.class, false, false, false);
    }

    /** Whether a parameter of this type comes from a row. */
    public static boolean isRowType(Class<?> type) {
        return type == Entity.class || type == Mut.class || EntityComponent.class.isAssignableFrom(type);
    }

    /** Reads a parameter or a row's field. Throws, with the cure, if it cannot come from a row. */
    public static Term of(Type type, List<Annotation> annotations) {
        boolean optional = isNullable(annotations);
        boolean added = annotations.stream().anyMatch(Added.class::isInstance);
        boolean changed = annotations.stream().anyMatch(Changed.class::isInstance);
        if (type == Entity.class && !added && !changed) {
            return plain(Source.ENTITY);
        }
        boolean writes = raw(type) == Mut.class;
        if (writes && !(type instanceof ParameterizedType)) {
            throw new IllegalArgumentException("Mut has no type argument. Name the component, as in Mut<Position>");
        }
        Class<?> component = raw(writes ? ((ParameterizedType) type).getActualTypeArguments()[0] : type);
        Layout.requireComponent(component);
        if (writes) {
            Layout.requireWritable(component);
        }
        return new Term(writes ? Source.WRITE : Source.READ, component, optional, added, changed);
    }

    public static Class<?> raw(Type type) {
        if ((type instanceof ParameterizedType generic ? generic.getRawType() : type) instanceof Class<?> raw) {
            return raw;
        }
        throw new IllegalArgumentException(
                "'" + type.getTypeName() + "' is not one definite type. Name the record itself");
    }

    /** The annotations of a declaration and of its type. */
    public static List<Annotation> annotations(AnnotatedElement declaration, AnnotatedType type) {
        return Stream.of(declaration, type)
                .flatMap(element -> Arrays.stream(element.getAnnotations()))
                .toList();
    }

    /** Any library's {@code @Nullable} counts. */
    public static boolean isNullable(List<Annotation> annotations) {
        return annotations.stream()
                .anyMatch(annotation ->
                        annotation.annotationType().getSimpleName().equals("Nullable"));
    }

    public Term asOptional() {
        return new Term(source, component, true, added, changed);
    }

    public boolean isFromRow() {
        return isComponent() || source == Source.ENTITY;
    }

    public boolean isComponent() {
        return source == Source.READ || source == Source.WRITE;
    }
}
