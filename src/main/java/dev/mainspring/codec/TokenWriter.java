package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.NotPlainDataException;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.StreamConstraintsException;

/**
 * Tokens being written.
 *
 * @param names gives the name of an entity in a scene; null in a binary file, which has ids
 */
public record TokenWriter(JsonGenerator generator, @Nullable Function<Entity, String> names) {

    boolean isScene() {
        return names != null;
    }

    void value(Codec codec, @Nullable Object value) {
        if (value == null) {
            generator.writeNull();
        } else {
            codec.write(this, value);
        }
    }

    /** Says which field or type it was, if the value is refused. */
    public void value(String owner, Codec codec, @Nullable Object value) {
        try {
            value(codec, value);
        } catch (StreamConstraintsException e) {
            throw new NotPlainDataException("a value that is nested more than " + Codecs.MAX_DEPTH
                            + " deep (keep a long chain in a list)")
                    .within(owner);
        } catch (NotPlainDataException refusal) {
            throw refusal.within(owner);
        }
    }

    /** UTF-8 has no half of a surrogate pair, so a binary file holds such text as UTF-16. */
    void text(String text) {
        if (names == null && hasHalfAPair(text)) {
            ByteBuffer bytes = ByteBuffer.allocate(text.length() * 2);
            bytes.asCharBuffer().put(text);
            generator.writeBinary(bytes.array());
        } else {
            generator.writeString(text);
        }
    }

    private static boolean hasHalfAPair(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i)) && !Character.isSupplementaryCodePoint(text.codePointAt(i++))) {
                return true;
            }
        }
        return false;
    }
}
