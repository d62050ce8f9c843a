package dev.mainspring.world.schema;

import dev.mainspring.world.Transient;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A record's fields and its constructor. It reads the fields themselves, whatever the accessors do. */
public final class RecordShape {

    /** One field, and its position among the constructor's parameters. */
    public record Member(int index, RecordComponent component, Field field, boolean isTransient) {

        public String name() {
            return field.getName();
        }

        public @Nullable Object of(Object record) {
            try {
                return field.get(record);
            } catch (IllegalAccessException e) {
                throw new LinkageError(field.toString(), e);
            }
        }
    }

    private static final ClassValue<RecordShape> SHAPES = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
            try {
                return new RecordShape(type);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(type.getName(), e);
            }
        }
    };

    private final Class<?> type;
    private final List<Member> members;
    private final MethodHandle constructor;

    private RecordShape(Class<?> type) throws ReflectiveOperationException {
        this.type = type;
        List<Member> found = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            Field field = type.getDeclaredField(component.getName());
            field.setAccessible(true);
            found.add(new Member(found.size(), component, field, component.isAnnotationPresent(Transient.class)));
        }
        members = List.copyOf(found);
        Constructor<?> canonical = type.getDeclaredConstructor(
                members.stream().map(member -> member.field.getType()).toArray(Class<?>[]::new));
        canonical.setAccessible(true);
        constructor = MethodHandles.lookup()
                .unreflectConstructor(canonical)
                .asFixedArity()
                .asSpreader(Object[].class, members.size())
                .asType(MethodType.methodType(Object.class, Object[].class));
    }

    public static RecordShape of(Class<?> record) {
        return SHAPES.get(record);
    }

    /** False for a record in a Java module that does not open its package. */
    static boolean isAccessible(Class<?> record) {
        return record.getModule().isOpen(record.getPackageName(), RecordShape.class.getModule());
    }

    public List<Member> members() {
        return members;
    }

    List<@Nullable Object> storedValues(Object record) {
        List<@Nullable Object> values = new ArrayList<>(members.size());
        for (Member member : members) {
            if (!member.isTransient) {
                values.add(member.of(record));
            }
        }
        return values;
    }

    /** Throws an {@link IllegalArgumentException} if the constructor throws. */
    public Object build(@Nullable Object[] values) {
        try {
            return (Object) constructor.invokeExact(values);
        } catch (AssertionError | Exception e) {
            throw refused(type, e);
        } catch (Throwable e) {
            throw (Error) e;
        }
    }

    public static IllegalArgumentException refused(Class<?> type, Throwable cause) {
        return new IllegalArgumentException(
                "the constructor of %s refuses these values: %s"
                        .formatted(type.getSimpleName(), Objects.requireNonNullElse(cause.getMessage(), cause)),
                cause);
    }
}
