package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramePaceTest {

    private static final long MILLI = 1_000_000;

    private final FramePace pace = new FramePace(0);

    @ParameterizedTest
    @CsvSource({"30, false, 60, 30", "30, true, 60, 30", "0, true, 0, 63", "500, true, 120, 126", "0, false, 60, 1000"})
    void framesOfAMillisecondThatWakeLateKeepToTheCap(int maxFps, boolean vsync, int refreshRate, int expected) {
        pace.limit(maxFps, vsync, refreshRate);
        int frames = 0;
        for (long now = 0; now < 1000 * MILLI; now += MILLI) {
            if (pace.nanosUntilDue(now) <= 0) {
                pace.frameStarted(now);
                frames++;
            }
        }
        assertThat(frames).isEqualTo(expected);
    }

    @Test
    void aStallIsNotMadeUpFor() {
        pace.limit(100, false, 60);
        pace.frameStarted(0);
        pace.frameStarted(5000 * MILLI);
        assertThat(pace.nanosUntilDue(5000 * MILLI)).isEqualTo(10 * MILLI);
    }
}
