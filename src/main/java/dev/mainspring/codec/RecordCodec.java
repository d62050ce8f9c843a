package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.Conversions;
import dev.mainspring.world.schema.DeepCopy;
import dev.mainspring.world.schema.NotPlainDataException;
import dev.mainspring.world.schema.RecordShape;
import dev.mainspring.world.schema.Term;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.JsonToken;

/** A record, as a mapping of its fields by name. */
public final class RecordCodec implements Codec {
    /**
     * @param codec made late, since a record may hold its own type
     */
    public record Part(RecordShape.Member member, boolean isOptional, Supplier<Codec> codec) {}

    private final Class<?> type;
    private final RecordShape shape;
    private final Discards discards;
    private final Conversions conversions;
    private final List<Part> parts = new ArrayList<>();
    private final NameIndex<Part> names = new NameIndex<>();

    /** The record's own {@code DEFAULT}, which gives the fields that a file leaves out. */
    private final @Nullable Object prototype;

    /** The record's own {@code of(String)}, which lets a scene give it as a text. */
    private final @Nullable Method factory;

    RecordCodec(Codecs codecs, ResolvableType declared) {
        type = declared.toClass();
        shape = RecordShape.of(type);
        discards = codecs.discards();
        conversions = codecs.conversions();
        for (RecordShape.Member member : shape.members()) {
            Field field = member.field();
            RecordComponent component = member.component();
            boolean nullable = Term.isNullable(Term.annotations(component, component.getAnnotatedType()));
            boolean isOptional =
                    !field.getType().isPrimitive() && (member.isTransient() || nullable || field.getType() == type);
            var codec = SingletonSupplier.of(
                    () -> codecs.of(ResolvableType.forField(field, declared), component.getAnnotatedType()));
            parts.add(new Part(member, isOptional, codec::obtain));
            names.add(member.name(), component, parts.get(member.index()));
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

    /** Null for a field that the author has discarded. */
    private @Nullable Part part(String name) {
        Part part = names.find(name);
        if (part == null && !discards.hasField(type, name)) {
            throw new IllegalArgumentException("%s A field that was renamed needs @Alias. %s"
                    .formatted(
                            names.missing(name, type.getSimpleName() + " has no field"),
                            Discards.cure(type.getSimpleName() + "." + name)));
        }
        return part;
    }

    /** The fields that a column's dotted name goes through. None if one of them has been discarded. */
    public List<Part> path(String column) {
        List<Part> path = new ArrayList<>();
        Codec codec = this;
        for (String step : column.split("\\.", -1)) {
            if (!(codec instanceof RecordCodec record)) {
                throw new IllegalArgumentException("the field "
                        + NameIndex.quote(path.get(path.size() - 1).member.name()) + " has changed: it was a record");
            }
            Part part = record.part(step);
            if (part == null) {
                return List.of();
            }
            if (path.size() == Codecs.MAX_DEPTH) {
                throw new IllegalArgumentException("it is past a limit: a column is nested too deep");
            }
            path.add(part);
            codec = part.codec.get();
        }
        return path;
    }

    @Override
    public Object read(TokenReader in) {
        if (!in.at(JsonToken.START_OBJECT) && !in.at(JsonToken.VALUE_NULL)) {
            if (factory != null) {
                return parse(in.text());
            }
            in.expect(
                    parts.size() == 1 && parts.get(0).member.field().getType() != type,
                    "a mapping of the fields of " + type.getSimpleName());
            return shape.build(new @Nullable Object[] {read(in, parts.get(0))});
        }
        // "Health:" is more likely a forgotten number than a wish for zero
        in.expect(parts.size() != 1 || prototype != null || !in.at(JsonToken.VALUE_NULL), "a value, or {}");
        @Nullable Object[] values = new Object[parts.size()];
        TokenReader.Given given = in.new Given(values.length);
        in.entries((key, merged) -> {
            Part part = part(key);
            if (part == null) {
                in.parser().skipChildren();
            } else if (given.take(part.member.index(), key, merged)) {
                values[part.member.index()] = read(in, part);
            }
        });
        for (int i = 0; i < values.length; i++) {
            values[i] = given.has(i) ? values[i] : absent(parts.get(i));
        }
        return shape.build(values);
    }

    private static @Nullable Object read(TokenReader in, Part part) {
        return part.isOptional && in.at(JsonToken.VALUE_NULL) ? null : in.value(part.codec.get());
    }

    @Override
    public Object parse(String text) {
        return factory == null
                ? Codec.super.parse(text)
                : Objects.requireNonNull(ReflectionUtils.invokeMethod(factory, null, text));
    }

    /** Takes each field from the supplier of its index, or as absent if it has none. */
    public Object build(Map<Integer, Supplier<? extends @Nullable Object>> fields) {
        @Nullable Object[] values = new Object[parts.size()];
        for (Part part : parts) {
            var given = fields.get(part.member.index());
            values[part.member.index()] = given == null ? absent(part) : given.get();
        }
        return shape.build(values);
    }

    private @Nullable Object absent(Part part) {
        if (prototype != null) {
            Object value = part.member.of(prototype);
            return part.member.isTransient()
                            || DeepCopy.isImmutable(part.member.field().getType())
                    ? value
                    : new DeepCopy(conversions).of(value);
        }
        return part.isOptional ? null : part.codec.get().absent();
    }

    @Override
    public Object absent() {
        return build(Map.of());
    }

    @Override
    public void write(TokenWriter out, Object value) {
        boolean isScene = out.isScene();
        Optional<String> text = isScene && factory != null ? asText(value) : Optional.empty();
        if (text.isPresent()) {
            out.text(text.get());
            return;
        }
        out.generator().writeStartObject();
        for (Part part : parts) {
            Object field = part.member.of(value);
            if (!part.member.isTransient()
                    && !(isScene && prototype != null && Objects.deepEquals(field, part.member.of(prototype)))) {
                out.generator().writeName(part.member.name());
                out.value(part.member.name(), part.codec.get(), field);
            }
        }
        out.generator().writeEndObject();
    }

    /** Its first field or its {@code toString()}, if the factory makes the same value of that. */
    private Optional<String> asText(Object value) {
        String text =
                !parts.isEmpty() && parts.get(0).member.of(value) instanceof String first ? first : value.toString();
        try {
            return parse(text).equals(value) ? Optional.of(text) : Optional.empty();
        } catch (RuntimeException refused) {
            return Optional.empty();
        }
    }

    @Override
    public void requireWritable(Set<Codec> seen) {
        // A generic record may have a new codec at each level
        if (seen.size() > Codecs.MAX_DEPTH || !seen.add(this)) {
            return;
        }
        for (Part part : parts) {
            try {
                if (!part.member.isTransient()) {
                    part.codec.get().requireWritable(seen);
                }
            } catch (NotPlainDataException refusal) {
                throw refusal.within(part.member.name());
            }
        }
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        @Nullable Object[] values = new Object[parts.size()];
        boolean changed = false;
        for (Part part : parts) {
            Object old = part.member.of(value);
            values[part.member.index()] =
                    part.member.isTransient() ? old : part.codec.get().remapNullable(old, entities);
            changed |= !Objects.equals(old, values[part.member.index()]);
        }
        return changed ? shape.build(values) : value;
    }
}
