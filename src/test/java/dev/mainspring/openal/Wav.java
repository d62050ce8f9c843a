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

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
