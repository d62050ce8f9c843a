package dev.mainspring.openal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.audio.Audio;
import dev.mainspring.support.Child;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.DefaultResourceLoader;

/** OpenAL's file output writes to a named pipe. When the test closes the pipe, OpenAL loses its device. */
@EnabledOnOs(OS.LINUX)
class UnpluggedTest {

    static final class Jukebox {
        public static void main(String[] args) throws InterruptedException {
            new Audio(OpenAlSpeaker.onDefaultDevice(new DefaultResourceLoader())).playMusic(MixerTest.TRACK);
            new CountDownLatch(1).await();
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void musicComesBackWhenThereIsADeviceAgain(@TempDir Path folder) throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Path settings = Files.writeString(
                folder.resolve("alsoft.conf"), "drivers = wave\nsample-type = int16\n[wave]\nfile = " + pipe + "\n");
        try (Child child = new Child(folder, Map.of("ALSOFT_CONF", settings.toString()), Child.main(Jukebox.class))) {
            assertThat(listenForMusic(pipe)).isTrue();
            child.awaitOutput("The sound device has gone");
            assertThat(listenForMusic(pipe)).isTrue();
        }
    }

    /** Counts loud samples, more than a header or what was left in a buffer could hold. */
    private static boolean listenForMusic(Path pipe) throws IOException {
        try (DataInputStream in = new DataInputStream(new FileInputStream(pipe.toFile()))) {
            int loud = 0;
            for (int sample = 0; sample < 2_000_000 && loud < 10_000; sample++) {
                loud += Math.abs(Short.reverseBytes(in.readShort())) > 8000 ? 1 : 0;
            }
            return loud == 10_000;
        }
    }
}
