package dev.mainspring.openal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Checks an Ogg file's page checksums (RFC 3533). stb_vorbis does not: it trusts the lengths that it reads, so one
 * flipped bit in a header can crash the process.
 */
final class OggPages {

    private static final int FLAGS = 5;
    private static final int CHECKSUM = 22;
    private static final int HEADER = 27;
    private static final int FIRST_PAGE = 2;
    private static final int LAST_PAGE = 4;
    private static final int POLYNOMIAL = 0x04c11db7;
    private static final int[] REMAINDERS =
            IntStream.range(0, 256).map(OggPages::remainder).toArray();

    private OggPages() {}

    /**
     * Splits a file into the streams that follow one another in it, as they do when files are joined or a broadcast is
     * saved. What follows the last one, such as a tag, is left out.
     */
    static List<ByteBuffer> streams(ByteBuffer file) throws IOException {
        file.order(ByteOrder.LITTLE_ENDIAN);
        List<ByteBuffer> streams = new ArrayList<>();
        int streamStart = 0;
        int at = 0;
        int lastFlags = FIRST_PAGE;
        while (at < file.limit() && ((lastFlags & LAST_PAGE) == 0 || isPage(file, at))) {
            int end = checkPage(file, at);
            int flags = file.get(at + FLAGS);
            if ((flags & FIRST_PAGE) != 0 && (lastFlags & FIRST_PAGE) == 0) {
                streams.add(file.slice(streamStart, at - streamStart));
                streamStart = at;
            }
            lastFlags = flags;
            at = end;
        }
        streams.add(file.slice(streamStart, at - streamStart));
        return streams;
    }

    private static boolean isPage(ByteBuffer file, int at) {
        return Clips.tag(file, at).equals("OggS");
    }

    /** Returns where the page ends. */
    private static int checkPage(ByteBuffer file, int start) throws IOException {
        int table = within(file, start + HEADER);
        int body = within(file, table + Byte.toUnsignedInt(file.get(table - 1)));
        int end = body;
        for (int segment = table; segment < body; segment++) {
            end += Byte.toUnsignedInt(file.get(segment));
        }
        if (!isPage(file, start) || file.getInt(start + CHECKSUM) != checksum(file, start, within(file, end))) {
            throw new IOException("it is damaged: the page at byte " + start + " does not match its checksum");
        }
        return end;
    }

    private static int within(ByteBuffer file, int end) throws IOException {
        if (end > file.limit()) {
            throw new IOException("it is cut off or damaged: a page runs past its end, at byte " + file.limit());
        }
        return end;
    }

    private static int checksum(ByteBuffer file, int start, int end) {
        int sum = 0;
        for (int i = start; i < end; i++) {
            boolean ownField = i >= start + CHECKSUM && i < start + CHECKSUM + Integer.BYTES;
            sum = (sum << 8) ^ REMAINDERS[(sum >>> 24) ^ (ownField ? 0 : Byte.toUnsignedInt(file.get(i)))];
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
