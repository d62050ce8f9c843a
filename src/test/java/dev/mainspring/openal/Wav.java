package dev.mainspring.openal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Writes WAV files of a sine at half of full scale. */
final class Wav {

    static final int PCM = 1;
    static final int FLOAT = 3;
    static final int DATA_LENGTH_AT = 40;

    private Wav() {}

    static byte[] tone(int hertz, double seconds) {
        return tone(hertz, seconds, PCM, 16, 1, 44_100);
    }

    static byte[] tone(int hertz, double seconds, int encoding, int bits, int channels, int rate) {
        int frames = (int) (seconds * rate);
        int frameSize = channels * bits / 8;
        ByteBuffer file = ByteBuffer.allocate(44 + frames * frameSize).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF"))
                .putInt(file.capacity() - 8)
                .put(ascii("WAVEfmt "))
                .putInt(16);
        file.putShort((short) encoding).putShort((short) channels).putInt(rate).putInt(rate * frameSize);
        file.putShort((short) frameSize).putShort((short) bits).put(ascii("data"));
        file.putInt(frames * frameSize);
        for (int sample = 0; sample < frames * channels; sample++) {
            int frame = sample / channels;
            double level = Math.sin(2 * Math.PI * hertz * frame / rate) / 2;
            int value = encoding == FLOAT ? Float.floatToIntBits((float) level) : (int) (level * (1L << (bits - 1)));
            for (int shift = 0; shift < bits; shift += 8) {
                file.put((byte) (bits == 8 ? value + 128 : value >> shift));
            }
        }
        return file.array();
    }

    /** A tone as RIFX, in which every number and sample has its bytes reversed. */
    static byte[] bigEndian(byte[] tone) {
        byte[] file = tone.clone();
        file[3] = 'X';
        int[][] fields = {{4, 4}, {16, 4}, {20, 2}, {22, 2}, {24, 4}, {28, 4}, {32, 2}, {34, 2}, {40, 4}};
        for (int[] field : fields) {
            reverse(tone, file, field[0], field[1]);
        }
        int sampleSize = tone[34] / 8;
        for (int at = 44; at < file.length; at += sampleSize) {
            reverse(tone, file, at, sampleSize);
        }
        return file;
    }

    private static void reverse(byte[] from, byte[] to, int at, int length) {
        for (int i = 0; i < length; i++) {
            to[at + i] = from[at + length - 1 - i];
        }
    }

    /** A tone as RF64, whose true lengths are in a chunk of their own. */
    static byte[] rf64(byte[] tone) {
        ByteBuffer file = ByteBuffer.allocate(tone.length + 36).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RF64")).putInt(-1).put(ascii("WAVEds64")).putInt(28);
        file.putLong(file.capacity() - 8).putLong(tone.length - 44).putLong(0).putInt(0);
        return file.put(tone, 12, tone.length - 12)
                .putInt(36 + DATA_LENGTH_AT, -1)
                .array();
    }

    /** A tone with the longer header, in which the encoding starts a GUID. */
    static byte[] extensible(byte[] tone) {
        ByteBuffer file = ByteBuffer.allocate(tone.length + 24).order(ByteOrder.LITTLE_ENDIAN);
        file.put(tone, 0, 36).putShort((short) 22).putShort(tone[34]).putInt(4);
        file.putInt(tone[20]).putInt(0x00100000).putLong(0x719b3800aa000080L);
        file.put(tone, 36, tone.length - 36);
        return file.putInt(4, file.capacity() - 8)
                .putInt(16, 40)
                .putShort(20, (short) 0xfffe)
                .array();
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
