package dev.mainspring.codec;

import dev.mainspring.world.schema.TextForm;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.Period;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value such as a UUID or an Instant, as its text. */
record TextFormCodec(TextForm form) implements Codec {
    /** The time to parse a number grows with the square of its length. */
    private static final int MAX_LENGTH = 10_000;

    @Override
    public Object read(TokenReader in) {
        return parse(in.text());
    }

    @Override
    public Object parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "it is past a limit: a %s has %d characters at the most".formatted(name(), MAX_LENGTH));
        }
        try {
            return form.parser().apply(text.strip());
        } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
            throw new IllegalArgumentException(
                    "%s is not a valid %s. Write one like %s".formatted(NameIndex.quote(text), name(), form.example()),
                    e);
        }
    }

    private String name() {
        return form.type().getSimpleName();
    }

    @Override
    public void write(TokenWriter out, Object value) {
        out.text(value.toString());
    }

    /** Zero, where the type has one. */
    @Override
    public @Nullable Object absent() {
        return Stream.of(BigDecimal.ZERO, BigInteger.ZERO, Duration.ZERO, Period.ZERO, Instant.EPOCH, new UUID(0, 0))
                .map(Object.class::cast)
                .filter(form.type()::isInstance)
                .findFirst()
                .orElse(null);
    }
}
