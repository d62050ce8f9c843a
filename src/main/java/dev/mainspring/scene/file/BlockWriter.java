package dev.mainspring.scene.file;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32C;

/** Writes a file in a {@link BlockFormat}. */
public final class BlockWriter {
    private final ByteBuffer buffer;
    private final CRC32C crc = new CRC32C();
    private final OutputStream out;
    private final BlockFormat format;
    private final Progress progress;
    private long written;

    public BlockWriter(OutputStream out, BlockFormat format, String file) {
        buffer = format.buffer();
        this.out = out;
        this.format = format;
        progress = new Progress("Writing " + file, "MiB");
        buffer.put(format.magic().getBytes(StandardCharsets.US_ASCII)).putInt(format.version());
    }

    public void bytes(byte[] bytes) throws IOException {
        arrays(Element.BYTE, List.of(bytes));
    }

    /** One block of all these arrays, end to end. */
    public void arrays(Element element, List<?> arrays) throws IOException {
        long length = arrays.stream().mapToLong(Array::getLength).sum() * element.bytes;
        if (written + buffer.position() + length + 12 > BlockFormat.MAX_BYTES) {
            throw new IOException("a " + format.noun() + " has " + BlockFormat.LIMIT + " at the most");
        }
        room(8);
        buffer.putInt(buffer.position(), (int) length);
        BlockFormat.advance(buffer, 4, crc);
        buffer.putInt(BlockFormat.take(crc));
        for (Object array : arrays) {
            for (int from = 0, size = Array.getLength(array); from < size; ) {
                room(element.bytes);
                int count = Math.min(size - from, buffer.remaining() / element.bytes);
                element.put(buffer, array, from, count);
                BlockFormat.advance(buffer, count * element.bytes, crc);
                from += count;
            }
        }
        room(4);
        buffer.putInt(BlockFormat.take(crc));
    }

    private void room(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            flush();
            progress.at(written >> 20);
        }
    }

    /** Hands what is buffered to the operating system. */
    public void flush() throws IOException {
        out.write(buffer.array(), buffer.arrayOffset(), buffer.position());
        written += buffer.position();
        buffer.clear();
    }
}
