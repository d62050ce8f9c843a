package dev.mainspring.openal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.lwjgl.BufferUtils;

/** A clip that is decoded already. */
record Samples(Format format, ShortBuffer samples) implements Clip {

    /** A program that writes to a pipe cannot know the length, and puts a number near 2^31 or 2^32 in its place. */
    private static final long UNKNOWN_LENGTH = 0x7fff0000L;

    static Samples ofWav(byte[] file) throws IOException {
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            AudioFormat stored = wav.getFormat();
            Format promised = new Format(stored.getChannels(), (int) stored.getSampleRate(), wav.getFrameLength());
            int channels = promised.checked().channels();
            AudioFormat wanted = new AudioFormat(stored.getSampleRate(), Short.SIZE, channels, true, false);
            byte[] bytes = AudioSystem.getAudioInputStream(wanted, wav).readAllBytes();
            long frames = bytes.length / wanted.getFrameSize();
            if (frames < promised.frames() && promised.frames() * stored.getFrameSize() < UNKNOWN_LENGTH) {
                throw new IOException("it is cut off after " + frames + " of its " + promised.frames() + " frames");
            }
            return new Samples(
                    new Format(channels, promised.rate(), frames).checked(),
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer());
        } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
            throw new IOException("it is damaged, or a compressed kind of WAV. Save it as PCM WAV or Ogg Vorbis", e);
        }
    }

    static Samples decode(Clip clip) throws IOException {
        Format format = clip.format();
        ShortBuffer samples = BufferUtils.createShortBuffer((int) format.frames() * format.channels());
        try (Reader reader = clip.open()) {
            boolean more = true;
            while (more && samples.hasRemaining()) {
                more = reader.read(samples);
            }
        }
        long frames = samples.position() / format.channels();
        return new Samples(new Format(format.channels(), format.rate(), frames).checked(), samples.flip());
    }

    @Override
    public Reader open() {
        return new Reader() {
            private int next;

            @Override
            public boolean read(ShortBuffer into) {
                int count = Math.min(into.remaining(), samples.limit() - next);
                into.put(into.position(), samples, next, count).position(into.position() + count);
                next += count;
                return count > 0;
            }

            @Override
            public void rewind() {
                next = 0;
            }
        };
    }
}
