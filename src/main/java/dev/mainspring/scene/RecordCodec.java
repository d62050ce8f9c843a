package dev.mainspring.scene;

import dev.mainspring.world.Entity;
import dev.mainspring.world.Transient;
import dev.mainspring.world.schema.Term;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.JsonToken;

/** A record, as a mapping of its fields by name. It reads the fields themselves, whatever the accessors do. */
final class RecordCodec implements Codec {
    /**
     * @param codec made late, since a record may hold its own type
     */
    record Part(int index, Field field, boolean isTransient, boolean isOptional, Supplier<Codec> codec) {
        @Nullable
        Object of(Object record) {
            return ReflectionUtils.getField(field, record);
        }
    }

    private final Class<?> type;
    private final List<Part> parts = new ArrayList<>();
    private final Names<Part> names = new Names<>();
    private final String lacks;
    private final MethodHandle constructor;

    /** The record's own {@code DEFAULT}, which gives the fields that a file leaves out. */
    private final @Nullable Object prototype;

    /** The record's own {@code of(String)}, which lets a scene give it as a text. */
    private final @Nullable Method factory;

    RecordCodec(Serialiser serialiser, ResolvableType declared) {
        type = declared.toClass();
        lacks = type.getSimpleName() + " has no field";
        for (RecordComponent component : type.getRecordComponents()) {
            Field field = Objects.requireNonNull(ReflectionUtils.findField(type, component.getName()));
            if (!field.trySetAccessible()) {
                throw new Sink.Refusal("a " + type.getName() + " (its package is not open)");
            }
            boolean isTransient = component.isAnnotationPresent(Transient.class);
            boolean nullable = Term.isNullable(Term.annotations(component, component.getAnnotatedType()));
            boolean isOptional = !field.getType().isPrimitive() && (isTransient || nullable || field.getType() == type);
            var codec = SingletonSupplier.of(() -> serialiser.codec(ResolvableType.forField(field, declared)));
            parts.add(new Part(parts.size(), field, isTransient, isOptional, codec::obtain));
            names.add(field.getName(), component, parts.get(parts.size() - 1));
        }
        try {
            Class<?>[] types = parts.stream().map(part -> part.field.getType()).toArray(Class<?>[]::new);
            constructor = MethodHandles.lookup()
                    .unreflectConstructor(ReflectionUtils.accessibleConstructor(type, types))
                    .asFixedArity()
                    .asSpreader(Object[].class, types.length)
                    .asType(MethodType.methodType(Object.class, Object[].class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type.getName(), e);
        }
        Field constant = ReflectionUtils.findField(type, "DEFAULT", type);
        prototype = constant != null && Modifier.isStatic(constant.getModifiers()) && constant.trySetAccessible()
                ? ReflectionUtils.getField(constant, null)
                : null;
        Method of = ReflectionUtils.findMethod(type, "of", String.class);
        factory = of != null
                        && Modifier.isStatic(of.getModifiers())
                        && of.getReturnType() == type
                        && of.trySetAccessible()
                ? of
                : null;
    }

    private Part part(String name) {
        return names.get(name, lacks);
    }

    /** The fields that a column's dotted name goes through. */
    List<Part> path(String column) {
        String[] steps = column.split("\\.", 2);
        List<Part> path = new ArrayList<>(List.of(part(steps[0])));
        if (steps.length > 1) {
            if (!(path.get(0).codec.get() instanceof RecordCodec inner)) {
                throw new IllegalArgumentException(
                        "the field " + Names.quote(steps[0]) + " has changed: it was a record");
            }
            path.addAll(inner.path(steps[1]));
        }
        return path;
    }

    @Override
    public Object read(Source in) {
        if (!in.at(JsonToken.START_OBJECT) && !in.at(JsonToken.VALUE_NULL)) {
            if (factory != null) {
                return parse(in.text());
            }
            in.expect(
                    parts.size() == 1 && parts.get(0).field.getType() != type,
                    "a mapping of the fields of " + type.getSimpleName());
            return build(new @Nullable Object[] {in.value(parts.get(0).codec.get())});
        }
        // "Health:" is more likely a forgotten number than a wish for zero
        in.expect(parts.size() != 1 || prototype != null || !in.at(JsonToken.VALUE_NULL), "a value, or {}");
        @Nullable Object[] values = new Object[parts.size()];
        Source.Given given = in.new Given(values.length);
        in.entries((key, merged) -> {
            Part part = part(key);
            if (given.take(part.index, key, merged)) {
                values[part.index] = in.value(part.codec.get());
            }
        });
        for (int i = 0; i < values.length; i++) {
            values[i] = given.has(i) ? values[i] : absent(parts.get(i));
        }
        return build(values);
    }

    @Override
    public Object parse(String text) {
        return factory == null
                ? Codec.super.parse(text)
                : Objects.requireNonNull(ReflectionUtils.invokeMethod(factory, null, text));
    }

    /** Takes each field from the supplier of its index, or as absent if it has none. */
    Object build(Map<Integer, Supplier<? extends @Nullable Object>> fields) {
        @Nullable Object[] values = new Object[parts.size()];
        for (Part part : parts) {
            var given = fields.get(part.index);
            values[part.index] = given == null ? absent(part) : given.get();
        }
        return build(values);
    }

    private Object build(@Nullable Object[] values) {
        try {
            return (Object) constructor.invokeExact(values);
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            throw refused(type, e);
        }
    }

    static IllegalArgumentException refused(Class<?> type, Throwable cause) {
        return new IllegalArgumentException(
                "the constructor of %s refuses these values: %s"
                        .formatted(type.getSimpleName(), Objects.requireNonNullElse(cause.getMessage(), cause)),
                cause);
    }

    private @Nullable Object absent(Part part) {
        if (prototype != null) {
            return part.of(prototype);
        }
        return part.isOptional ? null : part.codec.get().absent();
    }

    @Override
    public Object absent() {
        return build(Map.of());
    }

    @Override
    public void write(Sink out, Object value) {
        boolean isScene = out.names() != null;
        Optional<String> text = isScene && factory != null ? asText(value) : Optional.empty();
        if (text.isPresent()) {
            out.text(text.get());
            return;
        }
        out.generator().writeStartObject();
        for (Part part : parts) {
            Object field = part.of(value);
            if (!part.isTransient && !(isScene && prototype != null && Objects.equals(field, part.of(prototype)))) {
                out.generator().writeName(part.field.getName());
                out.value(part.field.getName(), part.codec.get(), field);
            }
        }
        out.generator().writeEndObject();
    }

    /** Its first field or its {@code toString()}, if the factory makes the same value of that. */
    private Optional<String> asText(Object value) {
        String text = !parts.isEmpty() && parts.get(0).of(value) instanceof String first ? first : value.toString();
        try {
            return parse(text).equals(value) ? Optional.of(text) : Optional.empty();
        } catch (RuntimeException refused) {
            return Optional.empty();
        }
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        @Nullable Object[] values = new Object[parts.size()];
        boolean changed = false;
        for (Part part : parts) {
            Object old = part.of(value);
            values[part.index] = part.isTransient ? old : part.codec.get().remapNullable(old, entities);
            changed |= !Objects.equals(old, values[part.index]);
        }
        return changed ? build(values) : value;
    }
}
