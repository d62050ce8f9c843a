package dev.mainspring.schedule;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Mistakes;
import dev.mainspring.system.StartupTree;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.SystemId;
import dev.mainspring.system.SystemRunner;
import dev.mainspring.world.command.CommandQueue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** When each of an engine's systems runs. */
@Internal
public final class Timetable {

    private static final Logger log = LoggerFactory.getLogger(Timetable.class);

    private final SystemContext context;
    private final SystemRunner runner;
    private final RunOrder order;
    private final States states;
    private final List<Stage> depths;
    private final Map<Phase, Stage> phases = new EnumMap<>(Phase.class);
    private final Stage[] update;
    private volatile Stage render;

    /**
     * @param trees by their beans' names
     */
    public Timetable(SystemContext context, Map<String, StartupTree> trees, List<State<?>> states, Mistakes mistakes) {
        this.context = context;
        runner = context.runner();
        List<List<BoundSystem>> nodes = merge(trees, mistakes);
        order = new RunOrder(
                context.systems(), nodes.stream().flatMap(List::stream).collect(Collectors.toSet()), mistakes);
        depths = nodes.stream()
                .map(depth -> order.inOrder(gatherParallel(depth)))
                .toList();
        this.states = new States(context, states, order, mistakes);
        for (Phase phase : Phase.values()) {
            if (phase != Phase.NONE) {
                phases.put(phase, order.stage(inDefaultOrder(phase)));
            }
        }
        update = Stream.of(Phase.values())
                .filter(Phase::isUpdate)
                .map(this::stage)
                .toArray(Stage[]::new);
        render = stage(Phase.RENDER);
    }

    private Stage stage(Phase phase) {
        return Objects.requireNonNull(phases.get(phase));
    }

    private List<BoundSystem> inDefaultOrder(Phase phase) {
        Stream<BoundSystem> systems = context.systems().stream().filter(system -> system.phase() == phase);
        // A module's systems have consecutive indexes
        Map<String, Integer> modules = new HashMap<>();
        context.systems()
                .forEach(system -> modules.putIfAbsent(system.method().module().name(), system.index()));
        Comparator<BoundSystem> byModule = Comparator.comparing(
                system -> modules.get(system.method().module().name()));
        return (phase == Phase.SHUTDOWN ? systems.sorted(byModule.reversed()) : systems)
                .sorted(Comparator.comparing(
                        system -> system.method().settings().position()))
                .toList();
    }

    /** Trees merge in the order of their systems' names, which does not depend on how they were registered. */
    private List<List<BoundSystem>> merge(Map<String, StartupTree> trees, Mistakes mistakes) {
        List<List<BoundSystem>> merged = new ArrayList<>();
        Comparator<Map.Entry<String, StartupTree>> byContent =
                Comparator.comparing(tree -> tree.getValue().toString());
        for (Map.Entry<String, StartupTree> tree :
                trees.entrySet().stream().sorted(byContent).toList()) {
            List<List<SystemId>> levels = tree.getValue().depths();
            for (int depth = 0; depth < levels.size(); depth++) {
                if (depth == merged.size()) {
                    merged.add(new ArrayList<>());
                }
                for (SystemId id : levels.get(depth)) {
                    context.find(id, "startup tree '" + tree.getKey() + "'", mistakes)
                            .ifPresent(merged.get(depth)::add);
                }
            }
        }
        merged.stream()
                .flatMap(List::stream)
                .filter(node -> node.phase() != Phase.NONE)
                .forEach(node -> mistakes.add(
                        node.name(),
                        "it is in a startup tree and also has the phase %s, so it would run for both. Remove the phase"
                                .formatted(node.phase())));
        return merged;
    }

    /** Brings a depth's parallel nodes together, at the first one's place, so that they are neighbours. */
    private static List<BoundSystem> gatherParallel(List<BoundSystem> depth) {
        List<BoundSystem> gathered = new ArrayList<>(depth);
        int first = (int) depth.stream().takeWhile(node -> !node.isParallel()).count();
        gathered.subList(first, gathered.size()).sort(Comparator.comparing(node -> !node.isParallel()));
        return gathered;
    }

    public States states() {
        return states;
    }

    /** A phase's systems, in run order. Any thread may ask. */
    public List<BoundSystem> systems(Phase phase) {
        return (phase == Phase.RENDER ? render : stage(phase)).systems();
    }

    /** The systems at each depth of the merged startup trees, in run order. */
    public List<List<BoundSystem>> depths() {
        return depths.stream().map(Stage::systems).toList();
    }

    /** The systems that run only if someone runs them. */
    public List<BoundSystem> unscheduled() {
        return context.systems().stream()
                .filter(system -> !order.isScheduled(system))
                .toList();
    }

    public void startUp() {
        stage(Phase.PRE_STARTUP).run(runner);
        stage(Phase.STARTUP).run(runner);
        CommandQueue commands = context.world().commands();
        for (int depth = 0; depth < depths.size(); depth++) {
            commands.hold(true);
            try {
                depths.get(depth).run(runner);
            } finally {
                commands.hold(false);
            }
            commands.settle();
            log.info("Startup tree depth {} ran {}", depth, depths.get(depth).systems());
        }
        stage(Phase.POST_STARTUP).run(runner);
        states.enterFirst();
    }

    public void update() {
        states.change();
        for (Stage stage : update) {
            stage.run(runner);
        }
    }

    public void render() {
        render.run(runner);
    }

    /** Appends a system to {@code RENDER}, from the next frame on, unless it is there already. Any thread may call it. */
    public synchronized void appendToRender(SystemId id) {
        BoundSystem system = context.find(id);
        system.whyNotInRender().ifPresent(why -> {
            throw new IllegalArgumentException(why);
        });
        if (!render.systems().contains(system)) {
            render = order.inOrder(
                    Stream.concat(render.systems().stream(), Stream.of(system)).toList());
        }
    }
}
