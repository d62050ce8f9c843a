package dev.mainspring.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class PacerTest {

    private static final long MILLISECOND = 1_000_000;

    /** Just before the counter wraps, which a monotonic clock may do. */
    private final long start = Long.MAX_VALUE - TimeUnit.MILLISECONDS.toNanos(30);

    private final Pacer pacer = new Pacer(Duration.ofMillis(250));

    private int ticksAt(long now) {
        int ticks = 0;
        while (pacer.take(now)) {
            ticks++;
        }
        return ticks;
    }

    @Test
    void afterAStallOfAnHourItCatchesUpToTheCapDropsTheRestAndGoesOnAtItsPace() {
        pacer.restart(start, 50);
        long later = start + TimeUnit.HOURS.toNanos(1);

        assertThat(ticksAt(later)).isEqualTo(12);
        assertThat(pacer.dropped()).isEqualTo(180_000 - 12);
        assertThat(ticksAt(later + 19 * MILLISECOND)).isZero();
        assertThat(ticksAt(later + 20 * MILLISECOND)).isOne();
    }

    @Test
    void deadlinesDoNotDrift() {
        pacer.restart(start, 60);
        for (int i = 1; i < 216_000; i++) {
            assertThat(pacer.take(pacer.deadline() + 5 * MILLISECOND)).isTrue();
        }

        assertThat(pacer.deadline() - start).isCloseTo(TimeUnit.HOURS.toNanos(1), within(1L));
        assertThat(pacer.latenessNanos()).isEqualTo(5 * MILLISECOND);
        assertThat(pacer.dropped()).isZero();
    }

    @Test
    void aPeriodLongerThanTheCapStillTicks() {
        pacer.restart(start, 1);

        assertThat(ticksAt(start + 3500 * MILLISECOND)).isOne();
        assertThat(pacer.dropped()).isEqualTo(2);
    }
}
