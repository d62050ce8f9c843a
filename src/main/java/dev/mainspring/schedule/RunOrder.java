package dev.mainspring.schedule;

import dev.mainspring.annotation.Phase;
import dev.mainspring.annotation.PhasePosition;
import dev.mainspring.annotation.System;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Mistakes;
import dev.mainspring.system.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Applies {@code before} and {@code after}. The rule: of the systems that wait for no other, the first in the default
 * order runs next.
 */
final class RunOrder {

    /** Each phase has a rank for each {@link PhasePosition}, and one more after those for a time that is not a phase. */
    private static final int RANKS_PER_PHASE = 4;

    private static final int TREES = rank(Phase.STARTUP, PhasePosition.AFTER) + 1;
    private static final int STATE_CHANGE = rank(Phase.POST_STARTUP, PhasePosition.AFTER) + 1;

    /** A system that runs by itself, and when. Whatever it lists runs then too. */
    private record Place(BoundSystem system, int rank) {}

    private final Map<String, List<BoundSystem>> named = new HashMap<>();
    private final Map<BoundSystem, Set<BoundSystem>> predecessors = new HashMap<>();
    private final Set<BoundSystem> inTrees;
    private final Mistakes mistakes;

    RunOrder(List<BoundSystem> systems, Set<BoundSystem> inTrees, Mistakes mistakes) {
        this.inTrees = inTrees;
        this.mistakes = mistakes;
        for (BoundSystem system : systems) {
            for (String name : List.of(system.name(), system.method().module().name())) {
                named.computeIfAbsent(name, key -> new ArrayList<>()).add(system);
            }
        }
        for (BoundSystem system : systems) {
            System settings = system.method().settings();
            Arrays.stream(settings.before()).forEach(name -> constrain(system, name, true));
            Arrays.stream(settings.after()).forEach(name -> constrain(system, name, false));
            Arrays.stream(settings.beforeIfPresent())
                    .filter(named::containsKey)
                    .forEach(name -> constrain(system, name, true));
            Arrays.stream(settings.afterIfPresent())
                    .filter(named::containsKey)
                    .forEach(name -> constrain(system, name, false));
            if (settings.position() != PhasePosition.WITHIN && system.phase() == Phase.NONE) {
                mistakes.add(system.name(), "it has a position but no phase. Give it a phase, or remove the position");
            }
        }
    }

    @SuppressWarnings("EnumOrdinal") // the constants are in run order
    private static int rank(Phase phase, PhasePosition position) {
        return phase == Phase.NONE ? 0 : phase.ordinal() * RANKS_PER_PHASE + position.ordinal();
    }

    @SuppressWarnings("EnumOrdinal")
    private static String describe(int rank) {
        if (rank == TREES || rank == STATE_CHANGE) {
            return rank == TREES ? "a startup tree" : "a state change";
        }
        String phase = Phase.values()[rank / RANKS_PER_PHASE].name();
        PhasePosition position = PhasePosition.values()[rank % RANKS_PER_PHASE];
        return position == PhasePosition.WITHIN ? phase : "the position " + position + " " + phase;
    }

    /** Whether a phase, a tree, a state or a schedule among these runs it. */
    boolean isScheduled(BoundSystem system) {
        return places(system).findAny().isPresent();
    }

    private Stream<Place> places(BoundSystem system) {
        return Stream.concat(ownPlaces(system), system.listedBy().stream().flatMap(this::places));
    }

    private Stream<Place> ownPlaces(BoundSystem system) {
        System settings = system.method().settings();
        return IntStream.of(
                        rank(system.phase(), settings.position()),
                        inTrees.contains(system) ? TREES : 0,
                        settings.onEnter().length + settings.onExit().length > 0 ? STATE_CHANGE : 0)
                .filter(rank -> rank != 0)
                .mapToObj(rank -> new Place(system, rank));
    }

    private void constrain(BoundSystem system, String name, boolean before) {
        String clause = (before ? "before" : "after") + " = \"" + name + "\"";
        List<Place> own = ownPlaces(system).filter(place -> place.rank != TREES).toList();
        if (!named.containsKey(name)) {
            mistakes.add(
                    system.name(), clause + " names no system or module." + Spelling.suggest(name, named.keySet()));
            return;
        }
        if (own.isEmpty()) {
            mistakes.add(
                    system.name(),
                    "it has " + clause
                            + " but no phase, so whatever runs it decides when. Give it a phase, or remove that");
            return;
        }
        List<Place> others = named.get(name).stream()
                .filter(other -> other != system || name.equals(system.name()))
                .flatMap(this::places)
                .toList();
        boolean met = false;
        for (Place mine : own) {
            for (Place other : others) {
                if (other.rank == mine.rank) {
                    predecessors
                            .computeIfAbsent(before ? other.system : system, key -> new LinkedHashSet<>())
                            .add(before ? system : other.system);
                }
                met |= before ? mine.rank <= other.rank : mine.rank >= other.rank;
            }
        }
        if (others.isEmpty()) {
            mistakes.add(system.name(), clause + " names what is never scheduled. Give that a phase, or remove this");
        } else if (!met) {
            mistakes.add(
                    system.name(),
                    "%s cannot hold, since it runs in %s and %s runs in %s. Change a phase, or remove the constraint"
                            .formatted(
                                    clause,
                                    describe(own.get(0).rank),
                                    others.get(0).system,
                                    describe(others.get(0).rank)));
        }
    }

    private Set<BoundSystem> predecessors(BoundSystem system) {
        return predecessors.getOrDefault(system, Set.of());
    }

    /**
     * @param systems in their default order
     */
    Stage stage(List<BoundSystem> systems) {
        Set<BoundSystem> waiting = new LinkedHashSet<>(systems);
        List<BoundSystem> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            BoundSystem next = waiting.stream()
                    .filter(system -> Collections.disjoint(waiting, predecessors(system)))
                    .findFirst()
                    .orElseGet(() -> reportCycle(waiting));
            waiting.remove(next);
            ordered.add(next);
        }
        return inOrder(ordered);
    }

    /** A stage of systems whose order is already decided. */
    Stage inOrder(List<BoundSystem> systems) {
        return new Stage(systems, (earlier, later) -> !predecessors(later).contains(earlier));
    }

    /** Every waiting system waits for another, so walking backwards comes round. Returns one of the cycle. */
    private BoundSystem reportCycle(Set<BoundSystem> waiting) {
        List<BoundSystem> path = new ArrayList<>();
        BoundSystem system = waiting.iterator().next();
        while (!path.contains(system)) {
            path.add(system);
            system = predecessors(system).stream()
                    .filter(waiting::contains)
                    .findFirst()
                    .orElseThrow();
        }
        path.add(system);
        mistakes.add(
                system.name(),
                "before and after form a cycle: %s. Remove one of these constraints"
                        .formatted(path.stream()
                                .skip(path.indexOf(system))
                                .map(BoundSystem::name)
                                .collect(Collectors.joining(" after "))));
        return system;
    }
}
