package dev.mainspring.engine.profile;

import dev.mainspring.annotation.Phase;
import dev.mainspring.engine.profile.SystemFigures.Call;
import dev.mainspring.schedule.Timetable;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.SystemContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The systems in run order, each once. One that nothing but other systems run is under the first of those. */
final class CallTree {

    private final Map<BoundSystem, Map<BoundSystem, Call>> calls = new HashMap<>();
    private final Map<BoundSystem, Integer> depths = new LinkedHashMap<>();
    private final Set<BoundSystem> scheduled = new LinkedHashSet<>();

    private final SystemContext context;

    CallTree(Tally[] tallies, SystemContext context, Timetable timetable) {
        this.context = context;
        Set<BoundSystem> called = new LinkedHashSet<>();
        for (Tally tally : tallies) {
            for (BoundSystem entry : tally.system.entries()) {
                callsOf(tally.system).put(entry, new Call(entry.name(), 0, 0));
                called.add(entry);
            }
        }
        for (Tally tally : tallies) {
            for (Tally.Edge edge : tally.callers) {
                callsOf(tallies[edge.caller].system)
                        .put(tally.system, new Call(tally.system.name(), edge.count, edge.nanos));
                called.add(tally.system);
            }
        }
        for (Phase phase : Phase.values()) {
            if (phase == Phase.POST_STARTUP) {
                timetable.depths().forEach(scheduled::addAll);
            }
            if (phase != Phase.NONE) {
                scheduled.addAll(timetable.systems(phase));
            }
        }
        scheduled.forEach(system -> place(system, 0));
        for (Tally tally : tallies) {
            if (!called.contains(tally.system)) {
                place(tally.system, 0);
            }
        }
        called.forEach(system -> place(system, 0)); // those that only run each other
    }

    private Map<BoundSystem, Call> callsOf(BoundSystem system) {
        return calls.computeIfAbsent(system, key -> new LinkedHashMap<>());
    }

    private void place(BoundSystem system, int depth) {
        if (!context.dormancy(system).isDormant() && depths.putIfAbsent(system, depth) == null) {
            for (BoundSystem callee : calls.getOrDefault(system, Map.of()).keySet()) {
                if (!scheduled.contains(callee)) {
                    place(callee, depth + 1);
                }
            }
        }
    }

    /** In run order. */
    Map<BoundSystem, Integer> depths() {
        return depths;
    }

    List<Call> calls(BoundSystem system) {
        return List.copyOf(calls.getOrDefault(system, Map.of()).values());
    }
}
