package dev.mainspring.scene.file;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * A binary file: eight letters, a version, and blocks. A block is its length, the CRC-32C of that, its bytes, and their
 * CRC-32C. So a damaged length is told from a file that was cut off, and is never allocated.
 *
 * @param noun what errors call such a file
 * @param bufferBytes the memory that each reader and writer keeps
 */
public record BlockFormat(String magic, int version, String noun, int bufferBytes) {
    static final long MAX_BYTES = Integer.MAX_VALUE;
    static final String LIMIT = "2 GiB";

    ByteBuffer buffer() {
        return ByteBuffer.allocate(bufferBytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Moves past bytes that belong to a checksum. */
    static void advance(ByteBuffer buffer, int bytes, CRC32C crc) {
        crc.update(buffer.array(), buffer.arrayOffset() + buffer.position(), bytes);
        buffer.position(buffer.position() + bytes);
    }

    static int take(CRC32C crc) {
        int value = (int) crc.getValue();
        crc.reset();
        return value;
    }
}
