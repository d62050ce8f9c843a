package dev.mainspring.schedule;

import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.SystemRunner;
import dev.mainspring.system.SystemSequence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Systems in their order, with the parallel neighbours that may overlap put into groups. */
final class Stage {

    private interface Step {
        void run(SystemRunner runner);
    }

    private final List<BoundSystem> systems;
    private final Step[] steps;

    /**
     * @param independent whether no {@code before} or {@code after} orders the two
     */
    Stage(List<BoundSystem> systems, BiPredicate<BoundSystem, BoundSystem> independent) {
        this.systems = List.copyOf(systems);
        List<List<BoundSystem>> groups = new ArrayList<>();
        List<BoundSystem> group = List.of();
        for (BoundSystem system : systems) {
            if (group.isEmpty()
                    || !group.stream()
                            .allMatch(other -> mayOverlap(other, system) && independent.test(other, system))) {
                group = new ArrayList<>();
                groups.add(group);
            }
            group.add(system);
        }
        List<Step> merged = new ArrayList<>();
        List<BoundSystem> serial = new ArrayList<>();
        for (List<BoundSystem> next : groups) {
            if (next.size() == 1) {
                serial.addAll(next);
            } else {
                add(merged, serial, false);
                add(merged, next, true);
            }
        }
        add(merged, serial, false);
        steps = merged.toArray(Step[]::new);
    }

    private static boolean mayOverlap(BoundSystem a, BoundSystem b) {
        return a.isParallel() && b.isParallel() && !a.access().conflictsWith(b.access());
    }

    /** Moves the systems, if there are any, into a new step. */
    private static void add(List<Step> steps, List<BoundSystem> systems, boolean together) {
        if (!systems.isEmpty()) {
            steps.add(together ? together(systems.toArray(BoundSystem[]::new)) : inTurn(new SystemSequence(systems)));
            systems.clear();
        }
    }

    private static Step together(BoundSystem[] group) {
        return runner -> runner.runDueTogether(group);
    }

    private static Step inTurn(SystemSequence sequence) {
        return runner -> runner.runDue(sequence);
    }

    List<BoundSystem> systems() {
        return systems;
    }

    void run(SystemRunner runner) {
        for (Step step : steps) {
            step.run(runner);
        }
    }
}
