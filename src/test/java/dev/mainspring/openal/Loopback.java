package dev.mainspring.openal;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;

import java.io.IOException;
import java.util.stream.IntStream;

/** OpenAL's real mixer, which renders into memory when it is asked to. So time is an input here too. */
final class Loopback {

    static final int RATE = 44_100;
    static final int LEFT = 0;
    static final int RIGHT = 1;
    private static final int STEP = RATE / 100;

    private Loopback() {}

    static Device open() throws IOException {
        return Device.open(
                alcLoopbackOpenDeviceSOFT((CharSequence) null),
                ALC_FREQUENCY,
                RATE,
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_FLOAT_SOFT,
                0);
    }

    static Mix render(Device device, double seconds, Runnable everyTenMillis) {
        float[] step = new float[STEP * 2];
        float[] all = new float[(int) Math.round(seconds * 100) * step.length];
        for (int at = 0; at < all.length; at += step.length) {
            everyTenMillis.run();
            alcRenderSamplesSOFT(device.handle(), step, STEP);
            System.arraycopy(step, 0, all, at, step.length);
        }
        return new Mix(all);
    }

    static final class Mix {

        private final float[] samples;

        Mix(float[] samples) {
            this.samples = samples;
        }

        double level(int hertz) {
            return level(hertz, LEFT);
        }

        /** The amplitude of one frequency. */
        double level(int hertz, int channel) {
            int frames = samples.length / 2;
            double real = 0;
            double imaginary = 0;
            for (int frame = 0; frame < frames; frame++) {
                double angle = 2 * Math.PI * hertz * frame / RATE;
                real += samples[frame * 2 + channel] * Math.cos(angle);
                imaginary += samples[frame * 2 + channel] * Math.sin(angle);
            }
            return 2 * Math.hypot(real, imaginary) / frames;
        }

        double peak() {
            return IntStream.range(0, samples.length)
                    .mapToDouble(i -> Math.abs(samples[i]))
                    .max()
                    .orElseThrow();
        }

        boolean isSilent() {
            return peak() < 0.002;
        }
    }
}
