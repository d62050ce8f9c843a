package dev.mainspring.openal;

import java.io.IOException;
import java.nio.ShortBuffer;

/** A checked sound file in memory. Each voice that plays it reads 16-bit samples through a reader of its own. */
interface Clip {

    Format format();

    /** The level of its loudest sample, from 0 to 1. A clip that is decoded only as it plays counts as loud. */
    default float peak() {
        return 1;
    }

    Reader open() throws IOException;

    /** A frame is one sample for each channel. */
    record Format(int channels, int rate, long frames) {

        private static final int LONGEST_EFFECT_SECONDS = 10;
        private static final int HIGHEST_RATE = 384_000;

        Format checked() throws IOException {
            if (channels < 1 || channels > 2) {
                throw new IOException("it has " + channels + " channels. Save it as mono or stereo");
            }
            if (rate < 1 || rate > HIGHEST_RATE) {
                throw new IOException("its sample rate is " + rate + " Hz. Save it at " + HIGHEST_RATE + " or less");
            }
            if (frames < 1) {
                throw new IOException("it holds no sound");
            }
            return this;
        }

        /** Whether it is worth decoding once and keeping. */
        boolean isShort() {
            return frames <= (long) rate * LONGEST_EFFECT_SECONDS;
        }
    }

    interface Reader extends AutoCloseable {

        /** Puts whole frames into a direct buffer that has room for some, and returns false if none was left. */
        boolean read(ShortBuffer into);

        void rewind();

        @Override
        default void close() {}
    }
}
