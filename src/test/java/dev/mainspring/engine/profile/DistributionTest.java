package dev.mainspring.engine.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DistributionTest {

    private final Distribution times = new Distribution();

    @Test
    void percentilesAreWithinFourPercentAtEveryScale() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            double scale = Math.pow(10, 1 + random.nextDouble() * 9);
            long[] values = random.doubles(1 + random.nextInt(2000))
                    .mapToLong(x -> 1 + (long) (scale * Math.exp(4 * x)))
                    .toArray();
            Distribution some = new Distribution();
            Arrays.stream(values).forEach(value -> some.record(value, value, 0));
            Arrays.sort(values);

            Timing timing = some.timing(0);
            assertThat(timing.p50Nanos()).isCloseTo(values[(values.length - 1) / 2], withinPercentage(4));
            assertThat(timing.p99Nanos())
                    .isCloseTo(values[(int) Math.ceil(values.length * 99 / 100.0) - 1], withinPercentage(4));
            assertThat(timing.maxNanos()).isEqualTo(values[values.length - 1]);
        }
    }

    @Test
    void aBucketCountsPastSixteenBits() {
        for (int i = 0; i < 1_000_000; i++) {
            times.record(i % 50 == 0 ? 9000 : 20, 0, 0);
        }

        assertThat(times.timing(0).p50Nanos()).isEqualTo(20);
        assertThat(times.timing(0).p99Nanos()).isCloseTo(9000, withinPercentage(4));
    }

    @Test
    void aSpikeLeavesTheWindowButNotTheTotals() {
        times.record(5000, 0, 0);
        times.record(10, 0, 1);
        assertThat(times.timing(1).maxNanos()).isEqualTo(5000);

        times.record(10, 0, 2);
        assertThat(times.timing(2)).isEqualTo(new Timing(3, 5020, 2, 10, 10, 10, 10));
    }

    @Test
    void whatHasNotRunLatelyKeepsItsLastFiguresUntilItRunsAgain() {
        times.record(30, 0, 0);
        assertThat(times.timing(9).p50Nanos()).isEqualTo(30);
        assertThat(times.windowNanos(9)).isZero();

        times.record(10, 0, 9);
        assertThat(times.timing(9).maxNanos()).isEqualTo(10);
    }

    @Test
    void aTimeOfDaysIsCounted() {
        times.record(1L << 50, 0, 0);

        assertThat(times.timing(0).maxNanos()).isEqualTo(1L << 50);
    }
}
