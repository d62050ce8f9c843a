package dev.mainspring.clock;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlarmTest {

    @ParameterizedTest
    @CsvSource({"50000, 45000, 55000", "1000000, 900000, 1100000", "15600000, 1500000, 1500000"})
    void itSpinsForTheUsualOversleepButNeverForMostOfATick(long oversleep, long least, long most) {
        Alarm alarm = new Alarm();
        for (int i = 0; i < 500; i++) {
            alarm.learn(oversleep);
        }
        assertThat(-alarm.wakeAt(0, 0)).isBetween(least, most);
    }

    @Test
    void onlyOnWindowsOneThreadHoldsTheFinerTimer() {
        new Alarm().approach(System.nanoTime(), 0);
        new Alarm().approach(System.nanoTime(), 0);
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().equals("timer-resolution") && thread.isDaemon())
                .hasSize(OS.WINDOWS.isCurrentOs() ? 1 : 0);
    }
}
