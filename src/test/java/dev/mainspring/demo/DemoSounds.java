package dev.mainspring.demo;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * Synthesises the demo's sounds. It needs {@code oggenc} (Debian's vorbis-tools). Run it from the repository's root:
 * {@code java src/test/java/dev/mainspring/demo/DemoSounds.java}
 */
final class DemoSounds {

    private static final int RATE = 32_000;
    private static final double BEAT = 0.625;

    private DemoSounds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        wav("catch", add(silence(0.2), 0, 0.2, t -> bell(72, t) * Math.exp(-t * 24)));
        wav("dive", wind(0.55));
        wav("caw", add(silence(0.3), 0, 0.3, DemoSounds::caw));
        wav("hurt", add(silence(0.45), 0, 0.45, t -> Math.tanh(4 * sine(170 * t - 130 * t * t)) * Math.exp(-t * 8)));
        ogg("gold", tune(0.06, 81, 84, 88, 93));
        ogg("start", tune(0.09, 57, 64, 69, 76));
        ogg("end", tune(0.24, 76, 72, 69, 64, 57));
        ogg("dusk", music());
    }

    /** Sixteen bars in A minor: pads, a bass and an arpeggio, with a tune over the second half. */
    private static double[] music() {
        int[][] chords = {{57, 60, 64}, {53, 57, 60}, {55, 60, 64}, {55, 59, 62}};
        int[] arpeggio = {0, 1, 2, 1, 0, 2, 1, 2};
        int[][] melody = {{76, 0, 74, 72}, {69, 0, 0, 72}, {76, 0, 79, 76}, {74, 0, 0, 71}};
        double[] song = silence(16 * 4 * BEAT);
        for (int bar = 0; bar < 16; bar++) {
            int[] chord = chords[bar % 4];
            double start = bar * 4 * BEAT;
            for (int note : chord) {
                add(song, start, 5 * BEAT, t -> 0.1 * pad(note, t) * sine(t / (10 * BEAT)));
            }
            add(song, start, 4 * BEAT, t -> 0.3 * bell(chord[0] - 12, t) * Math.exp(-t * 1.2));
            for (int step = 0; step < 8; step++) {
                int note = chord[arpeggio[step]] + 12;
                add(song, start + step * BEAT / 2, 1, t -> 0.11 * bell(note, t) * Math.exp(-t * 6));
            }
            for (int beat = 0; bar >= 8 && beat < 4; beat++) {
                int note = melody[bar % 4][beat];
                for (int echo = 0; note > 0 && echo < 3; echo++) {
                    double level = 0.2 * Math.pow(0.35, echo);
                    double at = start + (beat + echo * 0.75) * BEAT;
                    add(song, at, 2, t -> level * bell(note + 12, t) * Math.exp(-t * 2.5));
                }
            }
        }
        return song;
    }

    private static double[] tune(double step, int... notes) {
        double[] sound = silence(notes.length * step + 1);
        for (int i = 0; i < notes.length; i++) {
            int note = notes[i];
            add(sound, i * step, 1, t -> bell(note, t) * Math.exp(-t * 5));
        }
        return sound;
    }

    /** Noise through a resonant filter that opens and closes. */
    private static double[] wind(double seconds) {
        Random random = new Random(1);
        double[] filter = new double[2];
        return add(silence(seconds), 0, seconds, t -> {
            double swell = sine(Math.sqrt(t / seconds) / 2);
            double cutoff = 0.04 + 0.2 * swell;
            filter[0] += cutoff * filter[1];
            filter[1] += cutoff * (random.nextGaussian() - filter[0] - 0.6 * filter[1]);
            return filter[1] * swell;
        });
    }

    private static double caw(double t) {
        double phase = 520 * t - 260 * t * t;
        return (phase % 1 - 0.5) * (0.6 + 0.4 * sine(70 * t)) * sine(t / 0.6);
    }

    private static double bell(int note, double t) {
        double phase = hertz(note) * t;
        return sine(phase) + 0.35 * sine(2 * phase) * Math.exp(-t * 5) + 0.15 * sine(3 * phase) * Math.exp(-t * 9);
    }

    private static double pad(int note, double t) {
        double phase = hertz(note) * t;
        return sine(phase * 0.998) + sine(phase * 1.002) + 0.25 * sine(2 * phase);
    }

    private static double hertz(int midiNote) {
        return 440 * Math.pow(2, (midiNote - 69) / 12.0);
    }

    private static double sine(double turns) {
        return Math.sin(2 * Math.PI * turns);
    }

    private static double[] silence(double seconds) {
        return new double[(int) Math.round(seconds * RATE)];
    }

    /** Fades both ends against clicks. What passes the end comes in at the start, so that music loops seamlessly. */
    private static double[] add(double[] sound, double start, double seconds, DoubleUnaryOperator wave) {
        for (int i = 0; i < seconds * RATE; i++) {
            double t = (double) i / RATE;
            double fade = Math.min(1, Math.min(t / 0.004, (seconds - t) / 0.04));
            sound[((int) (start * RATE) + i) % sound.length] += fade * wave.applyAsDouble(t);
        }
        return sound;
    }

    private static Path wav(String name, double[] sound) throws IOException {
        double peak = Arrays.stream(sound).map(Math::abs).max().orElseThrow();
        ByteBuffer bytes = ByteBuffer.allocate(sound.length * 2).order(ByteOrder.LITTLE_ENDIAN);
        for (double sample : sound) {
            bytes.putShort((short) (sample / peak * 0.85 * Short.MAX_VALUE));
        }
        Path file = Path.of("src/main/resources/demo", name + ".wav");
        AudioFormat format = new AudioFormat(RATE, 16, 1, true, false);
        AudioInputStream stream = new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, sound.length);
        AudioSystem.write(stream, AudioFileFormat.Type.WAVE, file.toFile());
        return file;
    }

    private static void ogg(String name, double[] sound) throws IOException, InterruptedException {
        Path wav = wav(name, sound);
        ProcessBuilder oggenc = new ProcessBuilder("oggenc", "--quiet", "--quality=3", "--serial=1", wav.toString());
        if (oggenc.inheritIO().start().waitFor() != 0) {
            throw new IOException("oggenc could not encode " + wav);
        }
        Files.delete(wav);
    }
}
