package dev.mainspring.openal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/**
 * Checks an Ogg file's page checksums (RFC 3533). stb_vorbis does not: it trusts the lengths that it reads, so one
 * flipped bit in a header can crash the process.
 */
final class OggPages {

    private static final int CAPTURE_PATTERN = 0x5367674f; // "OggS"
    private static final int FLAGS = 5;
    private static final int CHECKSUM = 22;
    private static final int HEADER = 27;
    private static final int LAST_PAGE = 4;
    private static final int POLYNOMIAL = 0x04c11db7;
    private static final int[] REMAINDERS =
            IntStream.range(0, 256).map(OggPages::remainder).toArray();

    private OggPages() {}

    /** How many bytes the first stream takes, all of them sound. What follows it, such as a tag, is left out. */
    static int soundLength(byte[] file) throws IOException {
        ByteBuffer numbers = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int start = 0;
        while (start < file.length) {
            int table = within(file, start + HEADER);
            int body = within(file, table + Byte.toUnsignedInt(file[table - 1]));
            int end = body;
            for (int segment = table; segment < body; segment++) {
                end += Byte.toUnsignedInt(file[segment]);
            }
            if (numbers.getInt(start) != CAPTURE_PATTERN
                    || numbers.getInt(start + CHECKSUM) != checksum(file, start, within(file, end))) {
                throw new IOException("it is damaged: the page at byte " + start + " does not match its checksum");
            }
            if ((file[start + FLAGS] & LAST_PAGE) != 0) {
                return end;
            }
            start = end;
        }
        return start;
    }

    private static int within(byte[] file, int end) throws IOException {
        if (end > file.length) {
            throw new IOException("it is cut off or damaged: a page runs past its end, at byte " + file.length);
        }
        return end;
    }

    private static int checksum(byte[] file, int start, int end) {
        int sum = 0;
        for (int i = start; i < end; i++) {
            boolean ownField = i >= start + CHECKSUM && i < start + CHECKSUM + Integer.BYTES;
            sum = (sum << 8) ^ REMAINDERS[(sum >>> 24) ^ (ownField ? 0 : Byte.toUnsignedInt(file[i]))];
        }
        return sum;
    }

    private static int remainder(int topByte) {
        int remainder = topByte << 24;
        for (int bit = 0; bit < 8; bit++) {
            remainder = remainder < 0 ? (remainder << 1) ^ POLYNOMIAL : remainder << 1;
        }
        return remainder;
    }
}
