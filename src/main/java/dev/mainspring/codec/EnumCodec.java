package dev.mainspring.codec;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** A constant, by its name. */
final class EnumCodec implements Codec {
    private final NameIndex<Object> constants = new NameIndex<>();
    private final Class<?> type;
    private final String lacks;

    EnumCodec(Class<?> type) {
        this.type = type;
        lacks = type.getSimpleName() + " has no constant";
        for (Object constant : type.getEnumConstants()) {
            String name = ((Enum<?>) constant).name();
            constants.add(name, Objects.requireNonNull(ReflectionUtils.findField(type, name)), constant);
        }
    }

    @Override
    public Object read(TokenReader in) {
        return parse(in.text());
    }

    @Override
    public Object parse(String text) {
        return constants.get(text, lacks);
    }

    @Override
    public void write(TokenWriter out, Object value) {
        out.text(((Enum<?>) value).name());
    }

    @Override
    public @Nullable Object absent() {
        return Stream.of(type.getEnumConstants()).findFirst().orElse(null);
    }
}
