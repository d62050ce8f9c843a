package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.NotPlainDataException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.CollectionFactory;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonToken;

/** A map: a list of [key, value] pairs or, in a scene and if the keys are single values, a mapping. */
record MapCodec(Class<?> type, Class<?> keyType, Codec keys, Codec values) implements Codec {
    @Override
    public Object read(TokenReader in) {
        Map<@Nullable Object, @Nullable Object> map = create();
        Function<String, Entity> names = in.names();
        if (in.at(JsonToken.START_ARRAY)) {
            in.elements(() -> pair(in, map));
        } else {
            Set<Object> own = new HashSet<>();
            in.entries((text, merged) -> {
                Object key = keyType == Entity.class && names != null ? names.apply(text) : keys.parse(text);
                if (!merged && !own.add(key)) {
                    throw TokenReader.twice(text);
                }
                Object value = in.value(values);
                if (!merged || !map.containsKey(key)) {
                    map.put(key, value);
                }
            });
        }
        return map;
    }

    private void pair(TokenReader in, Map<@Nullable Object, @Nullable Object> map) {
        in.expect(in.at(JsonToken.START_ARRAY), "a [key, value] pair");
        in.parser().nextToken();
        Object key = in.value(keys);
        in.parser().nextToken();
        if (map.containsKey(key)) {
            throw TokenReader.twice(String.valueOf(key));
        }
        map.put(key, in.value(values));
        in.expect(in.parser().nextToken() == JsonToken.END_ARRAY, "the end of a [key, value] pair");
    }

    private Map<@Nullable Object, @Nullable Object> create() {
        return CollectionFactory.createMap(type, keyType, 8);
    }

    @Override
    public void write(TokenWriter out, Object value) {
        if (value instanceof SortedMap<?, ?> sorted && sorted.comparator() != null && type != Map.class) {
            throw new NotPlainDataException("a map with a Comparator");
        }
        Map<?, ?> map = (Map<?, ?>) value;
        JsonGenerator generator = out.generator();
        if (out.isScene()
                && (keyType == String.class || keyType.isEnum())
                && map.keySet().stream().allMatch(key -> key != null && !key.equals("<<"))) {
            generator.writeStartObject();
            map.forEach((key, each) -> {
                generator.writeName(key instanceof Enum<?> constant ? constant.name() : (String) key);
                out.value(values, each);
            });
            generator.writeEndObject();
        } else {
            generator.writeStartArray();
            map.forEach((key, each) -> {
                generator.writeStartArray();
                out.value(keys, key);
                out.value(values, each);
                generator.writeEndArray();
            });
            generator.writeEndArray();
        }
    }

    @Override
    public Object absent() {
        return create();
    }

    @Override
    public Object blank() {
        return absent();
    }

    @Override
    public void requireWritable(Set<Codec> seen) {
        keys.requireWritable(seen);
        values.requireWritable(seen);
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        Map<@Nullable Object, @Nullable Object> map = create();
        ((Map<?, ?>) value)
                .forEach((key, each) ->
                        map.put(keys.remapNullable(key, entities), values.remapNullable(each, entities)));
        return map;
    }
}
