package dev.mainspring.scene.file;

import dev.mainspring.codec.NameIndex;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** What a block's array holds, each little-endian. A save names it in lower case. */
public enum Element {
    BOOLEAN(boolean.class, 1),
    BYTE(byte.class, 1),
    SHORT(short.class, 2),
    CHAR(char.class, 2),
    INT(int.class, 4),
    LONG(long.class, 8),
    FLOAT(float.class, 4),
    DOUBLE(double.class, 8);

    final Class<?> type;
    final int bytes;

    Element(Class<?> type, int bytes) {
        this.type = type;
        this.bytes = bytes;
    }

    public static Element named(String name) {
        return Stream.of(values())
                .filter(element -> element.type.getName().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("a column has the unknown type " + NameIndex.quote(name)));
    }

    /** Neither this nor {@link #get} moves the buffer's position. */
    void put(ByteBuffer buffer, Object array, int from, int count) {
        switch (this) {
            case BOOLEAN -> {
                for (int i = 0; i < count; i++) {
                    buffer.put(buffer.position() + i, ((boolean[]) array)[from + i] ? (byte) 1 : 0);
                }
            }
            case BYTE -> buffer.put(buffer.position(), (byte[]) array, from, count);
            case SHORT -> buffer.asShortBuffer().put((short[]) array, from, count);
            case CHAR -> buffer.asCharBuffer().put((char[]) array, from, count);
            case INT -> buffer.asIntBuffer().put((int[]) array, from, count);
            case LONG -> buffer.asLongBuffer().put((long[]) array, from, count);
            case FLOAT -> buffer.asFloatBuffer().put((float[]) array, from, count);
            case DOUBLE -> buffer.asDoubleBuffer().put((double[]) array, from, count);
        }
    }

    void get(ByteBuffer buffer, Object array, int from, int count) {
        switch (this) {
            case BOOLEAN -> {
                for (int i = 0; i < count; i++) {
                    ((boolean[]) array)[from + i] = buffer.get(buffer.position() + i) != 0;
                }
            }
            case BYTE -> buffer.get(buffer.position(), (byte[]) array, from, count);
            case SHORT -> buffer.asShortBuffer().get((short[]) array, from, count);
            case CHAR -> buffer.asCharBuffer().get((char[]) array, from, count);
            case INT -> buffer.asIntBuffer().get((int[]) array, from, count);
            case LONG -> buffer.asLongBuffer().get((long[]) array, from, count);
            case FLOAT -> buffer.asFloatBuffer().get((float[]) array, from, count);
            case DOUBLE -> buffer.asDoubleBuffer().get((double[]) array, from, count);
        }
    }
}
