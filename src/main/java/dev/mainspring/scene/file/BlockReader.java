package dev.mainspring.scene.file;

import dev.mainspring.scene.BadFileException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

/** Reads a file in a {@link BlockFormat}. It gives out a block only when that has passed its checksum. */
public final class BlockReader {
    private final ByteBuffer buffer;
    private final CRC32C crc = new CRC32C();
    private final InputStream in;
    private final String file;
    private final long size;
    private final int version;
    private final Progress progress;
    private long read;

    /** Where the current block begins, and its length once that is known. */
    private long start;

    private int length = -1;

    public BlockReader(InputStream in, long size, BlockFormat format, String file) {
        buffer = format.buffer().limit(0);
        this.in = in;
        this.size = size;
        this.file = file;
        progress = new Progress("Reading " + file, "MiB");
        if (size > BlockFormat.MAX_BYTES) {
            throw new BadFileException(
                    file, "it is past a limit: a " + format.noun() + " has " + BlockFormat.LIMIT + " at the most");
        }
        for (char letter : format.magic().toCharArray()) {
            if (need(1).get() != letter) {
                throw new BadFileException(file, "it is not a Mainspring " + format.noun());
            }
        }
        version = need(4).getInt();
        BadFileException.requireVersion(file, Integer.toUnsignedLong(version), format.version());
    }

    public int version() {
        return version;
    }

    /** The file and the current block. */
    public String place() {
        return file + ", byte " + start;
    }

    private long left() {
        return size - read + buffer.remaining();
    }

    public boolean isAtEnd() {
        return left() == 0;
    }

    /** Whether a whole block follows. After a power cut a file may end in zeros, which are none. */
    public boolean hasBlock() {
        if (length < 0) {
            start = size - left();
            if (left() < 8) {
                return false;
            }
            boolean blank = need(8).getLong(buffer.position()) == 0;
            int claimed = buffer.getInt(buffer.position());
            BlockFormat.advance(buffer, 4, crc);
            if (BlockFormat.take(crc) != buffer.getInt() || claimed < 0) {
                while (blank && left() > 0) {
                    blank = need(1).get() == 0;
                }
                if (blank) {
                    return false;
                }
                throw damaged();
            }
            length = claimed;
        }
        return left() >= length + 4L;
    }

    private int length() {
        if (!hasBlock()) {
            throw cutOff();
        }
        return length;
    }

    public byte[] bytes() {
        return (byte[]) arrays(Element.BYTE, length()).get(0);
    }

    /** One block, as arrays of these lengths. */
    public List<Object> arrays(Element element, int... lengths) {
        if (Arrays.stream(lengths).anyMatch(count -> count < 0)
                || Arrays.stream(lengths).asLongStream().sum() * element.bytes != length()) {
            throw new BadFileException(
                    place(), "it is damaged: this block does not have the length that the header gives");
        }
        List<Object> arrays = new ArrayList<>();
        for (int total : lengths) {
            Object array = Array.newInstance(element.type, total);
            for (int from = 0; from < total; ) {
                int count = Math.min(total - from, need(element.bytes).remaining() / element.bytes);
                element.get(buffer, array, from, count);
                BlockFormat.advance(buffer, count * element.bytes, crc);
                from += count;
            }
            arrays.add(array);
        }
        if (BlockFormat.take(crc) != need(4).getInt()) {
            throw damaged();
        }
        length = -1;
        return arrays;
    }

    private ByteBuffer need(int bytes) {
        try {
            while (buffer.remaining() < bytes) {
                buffer.compact();
                int count = in.read(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
                buffer.position(buffer.position() + Math.max(0, count)).flip();
                if (count < 0) {
                    throw cutOff();
                }
                read += count;
                progress.at(read >> 20);
            }
            return buffer;
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        }
    }

    private BadFileException cutOff() {
        return new BadFileException(place(), "it is truncated: the file ends after " + size + " bytes");
    }

    private BadFileException damaged() {
        return new BadFileException(place(), "it is damaged: this block does not match its checksum");
    }
}
