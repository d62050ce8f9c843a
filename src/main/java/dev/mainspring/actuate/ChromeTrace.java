package dev.mainspring.actuate;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.profile.Profile.Slice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.actuate.endpoint.OperationResponseBody;

/** A file in the Trace Event Format, which Perfetto opens. */
@Internal
public record ChromeTrace(List<Event> traceEvents, String displayTimeUnit) implements OperationResponseBody {

    private static final int CLOCK = 1;

    /**
     * @param ph "X" for a stretch of time, in microseconds, and "M" for a name
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Event(
            String name,
            @Nullable String cat,
            String ph,
            double ts,
            double dur,
            int pid,
            int tid,
            @Nullable Map<String, String> args) {}

    static ChromeTrace of(Observed engine) {
        List<Slice> slices = new ArrayList<>(engine.profile().trace());
        // Viewers want a caller before what it ran.
        slices.sort(Comparator.comparingLong(Slice::startNanos).thenComparingLong(slice -> -slice.nanos()));
        List<Event> events = new ArrayList<>();
        events.add(name("process_name", CLOCK, engine.name()));
        events.add(name("thread_name", CLOCK, "clock"));
        // Slices of one track must nest, so each system that overlaps others has a track of its own.
        Map<String, Integer> tracks = new HashMap<>();
        for (Slice slice : slices) {
            if (slice.overlapped() && tracks.putIfAbsent(slice.name(), CLOCK + 1 + tracks.size()) == null) {
                events.add(name("thread_name", CLOCK + tracks.size(), slice.name()));
            }
            events.add(new Event(
                    slice.name(),
                    slice.category().isEmpty() ? "engine" : slice.category(),
                    "X",
                    (slice.startNanos() - slices.get(0).startNanos()) / 1e3,
                    slice.nanos() / 1e3,
                    1,
                    slice.overlapped() ? tracks.getOrDefault(slice.name(), CLOCK) : CLOCK,
                    null));
        }
        return new ChromeTrace(events, "ms");
    }

    private static Event name(String kind, int track, String name) {
        return new Event(kind, null, "M", 0, 0, 1, track, Map.of("name", name));
    }
}
