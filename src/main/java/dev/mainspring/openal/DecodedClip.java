package dev.mainspring.openal;

import java.io.IOException;
import java.nio.ShortBuffer;
import org.lwjgl.BufferUtils;

/** A clip that is decoded already. */
record DecodedClip(Format format, ShortBuffer samples, float peak) implements Clip {

    DecodedClip(Format format, ShortBuffer samples) {
        this(format, samples, peakOf(samples));
    }

    private static float peakOf(ShortBuffer samples) {
        int peak = 0;
        for (int i = 0; i < samples.limit(); i++) {
            peak = Math.max(peak, Math.abs(samples.get(i)));
        }
        return peak / (float) -Short.MIN_VALUE;
    }

    static DecodedClip decode(Clip clip) throws IOException {
        Format format = clip.format();
        ShortBuffer samples = BufferUtils.createShortBuffer((int) format.frames() * format.channels());
        try (Reader reader = clip.open()) {
            boolean more = true;
            while (more && samples.hasRemaining()) {
                more = reader.read(samples);
            }
        }
        long frames = samples.position() / format.channels();
        return new DecodedClip(new Format(format.channels(), format.rate(), frames).checked(), samples.flip());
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
