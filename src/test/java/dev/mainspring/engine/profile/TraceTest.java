package dev.mainspring.engine.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class TraceTest {

    @Test
    void aReaderBesideTheWriterGetsOnlyWholeEventsInOrder() {
        Trace trace = new Trace(64);
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            for (int i = 0; i < 20_000_000; i++) {
                trace.add(i % 7 - 3, i % 2 == 0, i, i);
            }
        });
        List<Long> starts = new ArrayList<>();
        for (boolean last = false; !last; ) {
            last = writer.isDone();
            starts.clear();
            trace.read((subject, overlapped, start, nanos) -> {
                assertThat(nanos == start && subject == start % 7 - 3 && overlapped == (start % 2 == 0))
                        .isTrue();
                starts.add(start);
            });
            assertThat(starts).isSorted();
        }

        assertThat(starts).hasSize(63).endsWith(19_999_999L);
    }
}
