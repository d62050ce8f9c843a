package dev.mainspring.openal;

import dev.mainspring.openal.Clip.Format;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.lwjgl.BufferUtils;

/**
 * Decodes WAV in its three containers: RIFF, big-endian RIFX, and RF64 with its 64-bit lengths. The JDK's reader knows
 * only the first, and trusts the length of the whole file, which many programs get wrong.
 */
final class WavFile {

    /** A program that writes to a pipe cannot know the length, and puts a number near 2^31 or 2^32 in its place. */
    private static final long UNKNOWN_LENGTH = 0x7fff0000L;

    private static final int FIRST_CHUNK = 12;
    private static final int CHUNK_HEADER = 8;

    // Encodings
    private static final int INTEGERS = 1;
    private static final int FLOATS = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int EXTENSIBLE = 0xfffe;

    private final ByteBuffer file;

    private WavFile(ByteBuffer file) {
        this.file = file.order(Clips.tag(file, 0).equals("RIFX") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    static DecodedClip decode(ByteBuffer file) throws IOException {
        if (!Clips.tag(file, 8).equals("WAVE")) {
            throw new IOException("it is damaged, or another kind of RIFF file than WAV. Save it as WAV or Ogg Vorbis");
        }
        try {
            return new WavFile(file).decode();
        } catch (IndexOutOfBoundsException e) {
            throw new IOException("it is cut off in its header. Export it again", e);
        }
    }

    private DecodedClip decode() throws IOException {
        int header = find("fmt ");
        int encoding = file.getChar(header) == EXTENSIBLE ? file.getInt(header + 24) : file.getChar(header);
        int sampleSize = (file.getChar(header + 14) + 7) / 8;
        requireKnown(encoding, sampleSize);
        int channels = file.getChar(header + 2);
        int frameSize = Math.max(1, channels) * sampleSize;
        int data = find("data");
        int frames = (file.limit() - data) / frameSize;
        long promised = promisedLength(data);
        if (promised < UNKNOWN_LENGTH && promised / frameSize > frames) {
            throw new IOException("it is cut off after " + frames + " of its " + promised / frameSize + " frames");
        }
        Format format = new Format(channels, file.getInt(header + 4), Math.min(frames, promised / frameSize)).checked();
        ByteBuffer stored = file.slice(data, (int) format.frames() * frameSize).order(file.order());
        return new DecodedClip(format, toShorts(stored, encoding, sampleSize));
    }

    private static void requireKnown(int encoding, int sampleSize) throws IOException {
        boolean known = switch (encoding) {
            case INTEGERS -> sampleSize >= 1 && sampleSize <= Long.BYTES;
            case FLOATS -> sampleSize == Float.BYTES || sampleSize == Double.BYTES;
            case A_LAW, MU_LAW -> sampleSize == 1;
            default -> false;
        };
        if (!known) {
            throw new IOException("it is a compressed kind of WAV (encoding 0x%x). Save it as PCM WAV or Ogg Vorbis"
                    .formatted(encoding));
        }
    }

    /** Returns where the content of a chunk starts. */
    private int find(String name) throws IOException {
        long at = FIRST_CHUNK;
        while (at + CHUNK_HEADER <= file.limit()) {
            if (Clips.tag(file, (int) at).equals(name)) {
                return (int) at + CHUNK_HEADER;
            }
            long length = Integer.toUnsignedLong(file.getInt((int) at + 4));
            at += CHUNK_HEADER + length + length % 2;
        }
        throw new IOException("it is damaged or cut off: it has no '" + name.strip() + "' chunk. Export it again");
    }

    private long promisedLength(int data) {
        long length = Integer.toUnsignedLong(file.getInt(data - 4));
        if (length >= UNKNOWN_LENGTH && Clips.tag(file, FIRST_CHUNK).equals("ds64")) {
            long wide = file.getLong(FIRST_CHUNK + CHUNK_HEADER + Long.BYTES);
            return wide > 0 ? wide : UNKNOWN_LENGTH;
        }
        // A recorder that was stopped before it could fill in the lengths leaves those of an empty file
        boolean unfinished = length == 0 && Integer.toUnsignedLong(file.getInt(4)) <= data;
        return unfinished ? UNKNOWN_LENGTH : length;
    }

    private static ShortBuffer toShorts(ByteBuffer stored, int encoding, int size) throws IOException {
        if (encoding == INTEGERS && size == Short.BYTES) {
            return stored.asShortBuffer();
        }
        if (encoding == A_LAW || encoding == MU_LAW) {
            return expand(stored, encoding == A_LAW ? Encoding.ALAW : Encoding.ULAW);
        }
        ShortBuffer samples = BufferUtils.createShortBuffer(stored.limit() / size);
        int topBytes = stored.order() == ByteOrder.BIG_ENDIAN ? 0 : size - Short.BYTES;
        for (int at = 0; at < stored.limit(); at += size) {
            if (encoding == FLOATS) {
                // Floats may pass full scale
                double level = size == Float.BYTES ? stored.getFloat(at) : stored.getDouble(at);
                samples.put((short) Math.round(Math.max(-1, Math.min(1, level)) * Short.MAX_VALUE));
            } else if (size == 1) {
                samples.put((short) ((Byte.toUnsignedInt(stored.get(at)) - 128) << 8));
            } else {
                samples.put(stored.getShort(at + topBytes));
            }
        }
        return samples.flip();
    }

    /** These telephone encodings have one byte a sample, whatever the rate and the channels. */
    private static ShortBuffer expand(ByteBuffer stored, Encoding law) throws IOException {
        byte[] bytes = new byte[stored.limit()];
        stored.get(bytes);
        var from = new AudioFormat(law, 8000, Byte.SIZE, 1, 1, 8000, false);
        var to = new AudioFormat(8000, Short.SIZE, 1, true, true);
        try (var in = new AudioInputStream(new ByteArrayInputStream(bytes), from, bytes.length)) {
            return ByteBuffer.wrap(AudioSystem.getAudioInputStream(to, in).readAllBytes())
                    .asShortBuffer();
        }
    }
}
