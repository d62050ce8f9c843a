package dev.mainspring.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.openal.AL10.AL_NO_ERROR;
import static org.lwjgl.openal.AL10.alGetError;

import dev.mainspring.audio.Audio;
import dev.mainspring.audio.Sound;
import dev.mainspring.audio.Voice;
import dev.mainspring.openal.Loopback.Mix;
import dev.mainspring.support.JarEntryFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.io.DefaultResourceLoader;

/** Listens to what OpenAL really mixes. */
class MixerTest {

    /** Mono: 440 Hz for half a second. */
    static final String BEEP = "classpath:sounds/beep.ogg";

    /** Stereo: 300 Hz for six seconds, then 600 Hz for six. */
    static final String TRACK = "classpath:sounds/track.ogg";

    /** Half of full scale, shared between two speakers. */
    private static final double CENTRED = 0.3;

    private static final double NOTHING = 0.01;

    @TempDir
    Path folder;

    private final List<Runnable> loads = new ArrayList<>();
    private final Mixer mixer = new Mixer(new Clips(new DefaultResourceLoader(), loads::add));
    private final Audio audio = new Audio(mixer);
    private Device device;

    @BeforeEach
    void open() throws IOException {
        device = Loopback.open();
    }

    @AfterEach
    void close() {
        mixer.close();
        int error = alGetError();
        device.close();
        assertThat(error).isEqualTo(AL_NO_ERROR);
    }

    @Test
    void anOggEffectPlaysOnceAndFreesItsSource() {
        audio.play(BEEP);
        assertThat(listen(0.5).level(440)).isCloseTo(CENTRED, withinPercentage(15));
        listen(0.1);
        assertThat(listen(0.2).isSilent()).isTrue();
        assertThat(mixer.update()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1,8,1,8000", "1,16,1,44100", "1,24,1,96000", "1,32,1,48000", "3,32,1,22050", "1,16,2,48000"})
    void everyCommonKindOfWavPlaysAtItsOwnPitchAndLevel(int encoding, int bits, int channels, int rate)
            throws IOException {
        audio.play(file("A tone.WAV", Wav.tone(500, 1, encoding, bits, channels, rate)));
        assertThat(listen(1).level(500)).isCloseTo(channels == 1 ? CENTRED : 0.5, withinPercentage(15));
    }

    @Test
    void aSoundPlaysFromInsideAJar() throws IOException {
        try (var entry = JarEntryFile.write(folder.resolve("game.jar"), "boom.wav", Wav.tone(700, 0.3))) {
            audio.play(entry.location());
            assertThat(listen(0.3).level(700)).isCloseTo(CENTRED, withinPercentage(15));
        }
    }

    @Test
    void effectsAndMusicAreMixedEachAtItsOwnVolumeTimesItsGroupsTimesTheMaster() {
        audio.setVolume(0.5f);
        audio.setMusicVolume(0.4f);
        audio.setEffectsVolume(0.8f);
        audio.playMusic(TRACK);
        audio.play(BEEP, 0.5f, 1);
        Mix mix = listen(0.5);
        assertThat(mix.level(300)).isCloseTo(0.5 * 0.5 * 0.4, withinPercentage(15));
        assertThat(mix.level(440)).isCloseTo(CENTRED * 0.5 * 0.8 * 0.5, withinPercentage(15));
    }

    @Test
    void twiceThePitchIsAnOctaveHigherAndHalfAsLong() {
        audio.play(BEEP, 1, 2);
        Mix mix = listen(0.25);
        assertThat(mix.level(880)).isCloseTo(CENTRED, withinPercentage(15));
        assertThat(mix.level(440)).isLessThan(NOTHING);
        listen(0.05);
        assertThat(listen(0.1).isSilent()).isTrue();
    }

    @Test
    void aVoiceIsSteeredWhileItPlays() throws IOException {
        Voice hum = audio.play(
                Sound.of(file("hum.wav", Wav.tone(200, 0.1))).looped().withPan(-1));
        Mix before = listen(1);
        assertThat(before.level(200, Loopback.LEFT)).isGreaterThan(10 * before.level(200, Loopback.RIGHT));
        hum.setPan(1);
        hum.setPitch(1.5f);
        hum.setVolume(0.5f);
        listen(0.05);
        assertThat(listen(1).level(300, Loopback.RIGHT)).isCloseTo(before.level(200) / 2, withinPercentage(10));
        hum.stop();
        listen(0.05);
        assertThat(listen(0.1).isSilent()).isTrue();
    }

    @Test
    void musicStreamsToItsEndAndLoopsWithNoGap() {
        audio.playMusic(TRACK);
        for (int lap = 0; lap < 2; lap++) {
            // A gap would shift the phase, and the halves would cancel
            assertThat(listen(6).level(300)).isCloseTo(0.5, withinPercentage(10));
            assertThat(listen(5.99).level(600)).isCloseTo(0.5, withinPercentage(10));
            assertThat(listen(0.01).level(600)).isCloseTo(0.5, withinPercentage(25));
        }
    }

    @Test
    void pausedMusicGoesOnFromWhereItWas() {
        Voice music = audio.playMusic(TRACK);
        listen(5);
        music.pause();
        listen(0.05);
        assertThat(listen(3).isSilent()).isTrue();
        music.resume();
        assertThat(listen(0.9).level(300)).isCloseTo(0.5, withinPercentage(10));
        listen(0.2);
        assertThat(listen(0.5).level(600)).isCloseTo(0.5, withinPercentage(10));
    }

    @Test
    void theSameTrackCarriesOnAndAnotherTakesItsPlace() {
        audio.playMusic(TRACK);
        listen(6.5);
        audio.playMusic(TRACK);
        assertThat(listen(0.5).level(600)).isCloseTo(0.5, withinPercentage(10));
        audio.playMusic(BEEP);
        listen(1);
        Mix replaced = listen(0.5);
        assertThat(replaced.level(600)).isLessThan(NOTHING);
        assertThat(replaced.level(440)).isCloseTo(CENTRED, withinPercentage(15));
        audio.stopMusic();
        listen(0.05);
        assertThat(listen(0.1).isSilent()).isTrue();
    }

    @Test
    void musicThatRanDryGoesOn() {
        audio.playMusic(TRACK);
        listen(0.1);
        Loopback.render(device, 5, () -> {});
        assertThat(listen(0.5).level(300)).isCloseTo(0.5, withinPercentage(10));
    }

    @Test
    void theCallerDecodesNothingAndMusicGoesOnWhileAFileIsRead() {
        audio.playMusic(TRACK);
        listen(0.1);
        audio.play(BEEP);
        assertThat(loads).hasSize(1);
        Mix waiting = Loopback.render(device, 0.5, mixer::update);
        assertThat(waiting.level(300)).isCloseTo(0.5, withinPercentage(10));
        assertThat(waiting.level(440)).isLessThan(NOTHING);
        assertThat(listen(0.5).level(440)).isCloseTo(CENTRED, withinPercentage(15));
    }

    @Test
    void aFloodOfEffectsDropsTheQuietestAndKeepsTheMusic() throws IOException {
        audio.playMusic(TRACK);
        String hum = file("hum.wav", Wav.tone(1000, 0.5));
        for (int i = 0; i < 10_000; i++) {
            audio.play(new Sound(hum, 0.005f, 1, 0, i % 1000 == 0));
            if (i % 500 == 0) {
                listen(0.01);
            }
        }
        audio.play(BEEP);
        Mix mix = listen(0.4);
        assertThat(mix.level(300)).isCloseTo(0.5, withinPercentage(15));
        assertThat(mix.level(440)).isCloseTo(CENTRED, withinPercentage(15));
        assertThat(mix.level(1000)).isBetween(Mixer.VOICES / 2 * 0.005 * CENTRED, Mixer.VOICES * 0.005 * CENTRED);
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void silentEffectsGiveWayToASpokenLine(boolean silentFile, boolean sameTick) throws IOException {
        audio.play(file("line.wav", Wav.tone(200, 2)), 0.5f, 1);
        if (!sameTick) {
            listen(0.1);
        }
        byte[] effect = Wav.tone(1000, 2);
        Arrays.fill(effect, 44, silentFile ? effect.length : 44, (byte) 0);
        String location = file("effect.wav", effect);
        for (int i = 0; i < 2 * Mixer.VOICES; i++) {
            audio.play(location, silentFile ? 1 : 0, 1);
        }
        mixer.update();
        assertThat(listen(1).level(200)).isCloseTo(CENTRED / 2, withinPercentage(15));
    }

    @Test
    void aLoopThatGaveWayComesBackWhenThereIsRoom() throws IOException {
        audio.play(Sound.of(file("hum.wav", Wav.tone(200, 0.1))).looped().withVolume(0.1f));
        listen(0.1);
        for (int i = 0; i < Mixer.VOICES; i++) {
            audio.play(BEEP, 0.2f, 1);
        }
        listen(0.1);
        assertThat(listen(0.3).level(200)).isLessThan(0.001);
        listen(4);
        assertThat(listen(0.5).level(200)).isCloseTo(CENTRED / 10, withinPercentage(15));
    }

    @Test
    void thirtyCopiesOfAnEffectAreTurnedDownAndNotClipped() {
        for (int i = 0; i < 30; i++) {
            audio.play(BEEP);
        }
        Mix mix = listen(0.5);
        assertThat(mix.peak()).isBetween(0.5, 1.00001);
        assertThat(mix.level(3 * 440)).as("the overtone that clipping adds").isLessThan(NOTHING);
    }

    @Test
    void effectsFromATimeWithNoDeviceAreDroppedButMusicIsNot() {
        audio.playMusic(TRACK);
        audio.play(BEEP);
        mixer.dropEffects();
        Mix mix = listen(0.5);
        assertThat(mix.level(300)).isCloseTo(0.5, withinPercentage(10));
        assertThat(mix.level(440)).isLessThan(NOTHING);
    }

    private Mix listen(double seconds) {
        loads.forEach(Runnable::run);
        loads.clear();
        return Loopback.render(device, seconds, mixer::update);
    }

    private String file(String name, byte[] content) throws IOException {
        return Files.write(folder.resolve(name), content).toUri().toString();
    }
}
