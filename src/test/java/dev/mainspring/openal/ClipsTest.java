package dev.mainspring.openal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.engine.asset.AssetFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.DefaultResourceLoader;

@ExtendWith(OutputCaptureExtension.class)
class ClipsTest {

    @TempDir
    Path folder;

    private final Clips clips = new Clips(new DefaultResourceLoader(), Runnable::run);
    private int files;

    @Test
    void aMissingFileIsNamedOnceHoweverOftenItIsPlayed(CapturedOutput output) {
        for (int i = 0; i < 3; i++) {
            assertThat(clips.get("classpath:bom.ogg").join()).isEmpty();
        }
        assertThat(output.getAll()).containsOnlyOnce("Cannot play classpath:bom.ogg: there is no such file");
    }

    static Stream<Arguments> badFiles() throws IOException {
        byte[] flipped = beep();
        flipped[110] ^= 0x40;
        return Stream.of(
                Arguments.of(new byte[0], "neither Ogg Vorbis nor WAV"),
                Arguments.of(Wav.ascii("ID3 and then an MP3"), "neither Ogg Vorbis nor WAV"),
                Arguments.of(Wav.ascii("RIFF....WEBPVP8 and so on"), "damaged"),
                Arguments.of(flipped, "does not match its checksum"),
                Arguments.of(Arrays.copyOf(beep(), 3000), "cut off"),
                Arguments.of(Arrays.copyOf(beep(), 58), "no whole Vorbis stream"),
                Arguments.of(Arrays.copyOf(Wav.tone(440, 1), 2044), "cut off after 1000 of its 44100 frames"),
                Arguments.of(Arrays.copyOf(Wav.tone(440, 1), 30), "cut off in its header"),
                Arguments.of(join(beep(), bytes("sounds/track.ogg")), "streams that differ in sample rate"),
                Arguments.of(Wav.tone(440, 0), "holds no sound"),
                Arguments.of(Wav.tone(440, 0.1, Wav.PCM, 16, 6, 48_000), "6 channels"),
                Arguments.of(Wav.tone(440, 0.1, 0x11, 16, 1, 48_000), "compressed kind of WAV"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFiles")
    void aBadFileGivesOneErrorWithItsNameAndTheCause(byte[] content, String cause, CapturedOutput output)
            throws IOException {
        String location = write(content);
        assertThat(clips.get(location).join()).isEmpty();
        assertThat(clips.get(location).join()).isEmpty();
        assertThat(output.getAll().lines().filter(line -> line.contains(location)))
                .singleElement()
                .asString()
                .contains("ERROR", cause);
    }

    @Test
    void everyOggWithAFlippedBitIsRefusedBeforeNativeCodeReadsIt() throws IOException {
        Random random = new Random(5);
        for (int i = 0; i < 300; i++) {
            byte[] file = beep();
            file[random.nextInt(i % 2 == 0 ? 200 : file.length)] ^= (byte) (1 << random.nextInt(8));
            assertThat(load(file)).isEmpty();
        }
    }

    @Test
    void aWavWithADamagedHeaderIsRefusedOrWithinWhatOpenAlTakes() throws IOException {
        Random random = new Random(5);
        for (int i = 0; i < 300; i++) {
            byte[] file = Wav.tone(440, 0.01);
            file[random.nextInt(44)] = (byte) random.nextInt();
            load(file).ifPresent(clip -> {
                assertThat(clip.format().channels()).isBetween(1, 2);
                assertThat(clip.format().rate()).isPositive();
                assertThat(clip.format().frames()).isBetween(1L, (long) file.length);
            });
        }
    }

    @Test
    void aTagAfterAnOggAndAWavWrittenToAPipeAreWhole() throws IOException {
        assertThat(load(Arrays.copyOf(beep(), beep().length + 128)).map(Clip::format))
                .contains(new Clip.Format(1, 22_050, 11_025));
        byte[] piped = Wav.tone(440, 0.5);
        Arrays.fill(piped, Wav.DATA_LENGTH_AT, Wav.DATA_LENGTH_AT + 4, (byte) -1);
        assertThat(load(piped).map(Clip::format)).contains(new Clip.Format(1, 44_100, 22_050));
    }

    static Stream<Arguments> sameSoundInOtherContainers() {
        byte[] plain = Wav.tone(440, 0.1);
        return Stream.of(
                Arguments.of("RIFX", Wav.bigEndian(plain)),
                Arguments.of("24-bit RIFX", Wav.bigEndian(Wav.tone(440, 0.1, Wav.PCM, 24, 1, 44_100))),
                Arguments.of("RF64 with a tag after it", join(Wav.rf64(plain), Wav.ascii("LIST\4\0\0\0INFO"))),
                Arguments.of("extensible floats", Wav.extensible(Wav.tone(440, 0.1, Wav.FLOAT, 32, 1, 44_100))),
                Arguments.of(
                        "a RIFF size 12 short",
                        edit(plain).putInt(4, plain.length - 20).array()),
                Arguments.of(
                        "floats with a RIFF size 12 short",
                        edit(Wav.tone(440, 0.1, Wav.FLOAT, 32, 1, 44_100))
                                .putInt(4, 4410 * 4 + 24)
                                .array()),
                Arguments.of(
                        "lengths never filled in",
                        edit(plain).putInt(4, 36).putInt(Wav.DATA_LENGTH_AT, 0).array()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sameSoundInOtherContainers")
    void anUnusualWavGivesThePlainOnesSamples(String kind, byte[] content) throws IOException {
        short[] plain = samples(Wav.tone(440, 0.1));
        short[] unusual = samples(content);
        assertThat(unusual).hasSameSizeAs(plain);
        for (int i = 0; i < plain.length; i++) {
            assertThat(unusual[i] - plain[i]).isBetween(-1, 1);
        }
    }

    @Test
    void floatsPastFullScaleAreHeldThereAndTelephoneEncodingsAreExpanded() throws IOException {
        byte[] hot = Wav.tone(440, 0.01, Wav.FLOAT, 32, 1, 8000);
        assertThat(samples(edit(hot).putFloat(44, 1.5f).putFloat(48, -1.5f).array()))
                .startsWith(32767, -32767);
        byte[] muLaw = Wav.tone(440, 0.01, 7, 8, 1, 8000);
        assertThat(samples(edit(muLaw).putShort(44, (short) 0x00ff).array())).startsWith(0, -32124);
        byte[] aLaw = Wav.tone(440, 0.01, 6, 8, 1, 8000);
        assertThat(samples(edit(aLaw).putShort(44, (short) 0x2ad5).array())).startsWith(8, -32256);
    }

    @Test
    void everyStreamOfAChainedOggPlaysAndALoopReturnsToTheFirst() throws IOException {
        short[] one = samples(beep());
        ShortBuffer twice = ShortBuffer.allocate(2 * one.length).put(one).put(one);
        assertThat(samples(join(beep(), beep()))).isEqualTo(twice.array());

        Clip tracks =
                load(join(bytes("sounds/track.ogg"), bytes("sounds/track.ogg"))).orElseThrow();
        try (Clip.Reader reader = tracks.open()) {
            short[] firstLap = drain(tracks, reader);
            assertThat(firstLap.length).isEqualTo(24 * tracks.format().rate() * 2);
            reader.rewind();
            assertThat(Arrays.mismatch(drain(tracks, reader), firstLap)).isNegative();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"take #2.wav", "100%.wav", "a%20b.wav"})
    void aFileLocationMayBeAPlainPathOrAUri(String name) throws IOException {
        Path file = Files.write(folder.resolve(name), Wav.tone(440, 0.01));
        assertThat(clips.get("file:" + file).join()).isPresent();
        assertThat(clips.get(file.toUri().toString()).join()).isPresent();
    }

    @Test
    void aFilePastTheLimitIsRefused(CapturedOutput output) throws IOException {
        Path huge = folder.resolve("huge.wav");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(AssetFiles.MAX_BYTES + 1L);
        }
        assertThat(clips.get(huge.toUri().toString()).join()).isEmpty();
        assertThat(output.getAll()).contains("huge.wav: it is over 128 MB");
    }

    @Test
    void anEffectIsDecodedOnceWhileATrackStaysCompressedAndIsNotKept() {
        assertThat(clips.get(MixerTest.BEEP)).isSameAs(clips.get(MixerTest.BEEP));
        assertThat(clips.get(MixerTest.BEEP).join()).containsInstanceOf(DecodedClip.class);
        assertThat(clips.get(MixerTest.TRACK)).isNotSameAs(clips.get(MixerTest.TRACK));
        assertThat(clips.get(MixerTest.TRACK).join()).containsInstanceOf(Vorbis.class);
    }

    private Optional<Clip> load(byte[] content) throws IOException {
        return clips.get(write(content)).join();
    }

    private String write(byte[] content) throws IOException {
        return Files.write(folder.resolve(files++ + ".ogg"), content).toUri().toString();
    }

    private static byte[] beep() throws IOException {
        return bytes("sounds/beep.ogg");
    }

    private static byte[] bytes(String resource) throws IOException {
        return new ClassPathResource(resource).getContentAsByteArray();
    }

    private static byte[] join(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    private static ByteBuffer edit(byte[] file) {
        return ByteBuffer.wrap(file.clone()).order(ByteOrder.LITTLE_ENDIAN);
    }

    private short[] samples(byte[] content) throws IOException {
        Clip clip = load(content).orElseThrow();
        try (Clip.Reader reader = clip.open()) {
            return drain(clip, reader);
        }
    }

    private static short[] drain(Clip clip, Clip.Reader reader) {
        ShortBuffer buffer =
                BufferUtils.createShortBuffer(2 * (int) clip.format().frames() + 100);
        while (reader.read(buffer)) {
            assertThat(buffer.hasRemaining()).isTrue();
        }
        short[] samples = new short[buffer.position()];
        buffer.get(0, samples);
        return samples;
    }
}
