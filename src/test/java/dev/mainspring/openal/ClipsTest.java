package dev.mainspring.openal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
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

    @Test
    void aFilePastTheLimitIsRefused(CapturedOutput output) throws IOException {
        Path huge = folder.resolve("huge.wav");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(Clips.LARGEST_FILE + 1L);
        }
        assertThat(clips.get(huge.toUri().toString()).join()).isEmpty();
        assertThat(output.getAll()).contains("huge.wav: it is over 128 MB");
    }

    @Test
    void anEffectIsDecodedOnceWhileATrackStaysCompressedAndIsNotKept() {
        assertThat(clips.get(MixerTest.BEEP)).isSameAs(clips.get(MixerTest.BEEP));
        assertThat(clips.get(MixerTest.BEEP).join()).containsInstanceOf(Samples.class);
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
        return new ClassPathResource("sounds/beep.ogg").getContentAsByteArray();
    }
}
