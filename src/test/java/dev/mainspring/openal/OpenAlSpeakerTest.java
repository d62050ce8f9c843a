package dev.mainspring.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.mainspring.audio.Audio;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.io.DefaultResourceLoader;

@ExtendWith(OutputCaptureExtension.class)
class OpenAlSpeakerTest {

    private final DefaultResourceLoader resources = new DefaultResourceLoader();

    @Test
    void theFirstSoundOpensTheDeviceOnAThreadThatEndsWithTheSpeaker() throws Exception {
        CompletableFuture<Device> device = new CompletableFuture<>();
        CompletableFuture<Thread> opener = new CompletableFuture<>();
        try (OpenAlSpeaker speaker = new OpenAlSpeaker(resources, () -> {
            opener.complete(Thread.currentThread());
            device.complete(Loopback.open());
            return device.join();
        })) {
            assertThat(device).isNotDone();
            new Audio(speaker).playMusic(MixerTest.TRACK);
            await().until(device::isDone);
            await().until(() -> Loopback.render(device.join(), 1, () -> {}).level(600) > 0.4);
        }
        assertThat(opener.join()).isNotSameAs(Thread.currentThread());
        assertThat(opener.join().isAlive()).isFalse();
    }

    @Test
    void musicStartsWhenADeviceIsPluggedInAfterTheFirstSound() throws Exception {
        AtomicInteger attempts = new AtomicInteger();
        CompletableFuture<Device> device = new CompletableFuture<>();
        Callable<Device> absentAtFirst = () -> {
            device.complete(attempts.incrementAndGet() == 1 ? Device.open(0) : Loopback.open());
            return device.join();
        };
        try (OpenAlSpeaker speaker = new OpenAlSpeaker(resources, absentAtFirst, true)) {
            new Audio(speaker).playMusic(MixerTest.TRACK);
            await().until(device::isDone);
            await().until(() -> Loopback.render(device.join(), 1, () -> {}).level(600) > 0.4);
        }
        assertThat(attempts).hasValue(2);
    }

    @Test
    void withNoDeviceItSaysSoOnceAndStillNamesABadFile(CapturedOutput output) throws Exception {
        try (OpenAlSpeaker speaker = new OpenAlSpeaker(resources, () -> Device.open(0))) {
            Audio audio = new Audio(speaker);
            audio.play(MixerTest.BEEP);
            await().until(() -> output.getAll().contains("runs silent"));
            for (int i = 0; i < 100; i++) {
                audio.play(MixerTest.BEEP);
                audio.playMusic("classpath:thme.ogg");
            }
        }
        assertThat(output.getAll())
                .containsOnlyOnce("There is no sound device")
                .containsOnlyOnce("Cannot play classpath:thme.ogg");
    }
}
