package dev.mainspring.schedule;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.annotation.System;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Dormancy;
import dev.mainspring.system.Mistakes;
import dev.mainspring.system.Spelling;
import dev.mainspring.system.SystemContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One engine's states, the systems that hang on them, and their changes. */
@Internal
public final class States {

    /** A state as a snapshot keeps it. */
    public record Saved(String current, @Nullable String next) {}

    private record Constant(State<?> state, Enum<?> value) {}

    private final SystemContext context;
    private final List<State<?>> states;
    private final Map<String, List<Constant>> constants = new HashMap<>();
    private final Map<Enum<?>, Stage> onEnter = new HashMap<>();
    private final Map<Enum<?>, Stage> onExit = new HashMap<>();
    private final List<BoundSystem> systems;
    private final ScopedEntities scoped;

    States(SystemContext context, List<State<?>> declared, RunOrder order, Mistakes mistakes) {
        this.context = context;
        states = declared.stream()
                .sorted(Comparator.comparing(state -> state.type().getName()))
                .toList();
        scoped = new ScopedEntities(context.world(), states);
        Set<String> types = new HashSet<>();
        for (State<?> state : states) {
            if (!types.add(state.type().getSimpleName())) {
                mistakes.add(
                        state.type().getSimpleName(), "two State beans have an enum of this name. Give each its own");
            }
            for (Enum<?> value : state.type().getEnumConstants()) {
                for (String name : List.of(value.name(), nameOf(value))) {
                    constants.computeIfAbsent(name, key -> new ArrayList<>()).add(new Constant(state, value));
                }
            }
        }
        systems = context.systems();
        systems.forEach(system -> gate(system, mistakes));
        systems.forEach(BoundSystem::awaitFirstState);
        hooks(System::onEnter, mistakes).forEach((value, hooks) -> onEnter.put(value, order.stage(hooks)));
        hooks(System::onExit, mistakes).forEach((value, hooks) -> onExit.put(value, order.stage(hooks)));
    }

    static String nameOf(Enum<?> constant) {
        return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
    }

    private void gate(BoundSystem system, Mistakes mistakes) {
        Constant[][] alternatives = resolve(
                        system.name(), system.method().settings().inState(), mistakes)
                .collect(Collectors.groupingBy(Constant::state))
                .values()
                .stream()
                .map(group -> group.toArray(Constant[]::new))
                .toArray(Constant[][]::new);
        Dormancy dormancy = context.dormancy(system);
        if (dormancy.isDormant() && (system.phase().isUpdate() || system.phase() == Phase.RENDER)) {
            system.runOnlyIf(() -> !dormancy.isDormant() && allHold(alternatives));
            dormancy.whenAwake(() -> system.stateChanged(true));
        } else if (alternatives.length > 0) {
            system.runOnlyIf(() -> allHold(alternatives));
        }
    }

    /** Tells whether any state is at one of the named constants. */
    public BooleanSupplier isAtAny(String subject, List<String> names, Mistakes mistakes) {
        Constant[][] alternatives = {
            resolve(subject, names.toArray(String[]::new), mistakes).toArray(Constant[]::new)
        };
        return () -> allHold(alternatives);
    }

    /** Whether each state is at one of its constants. */
    private static boolean allHold(Constant[][] alternatives) {
        for (Constant[] ofOneState : alternatives) {
            boolean holds = false;
            for (Constant constant : ofOneState) {
                holds |= constant.state.get() == constant.value;
            }
            if (!holds) {
                return false;
            }
        }
        return true;
    }

    private Map<Enum<?>, List<BoundSystem>> hooks(Function<System, String[]> names, Mistakes mistakes) {
        Map<Enum<?>, List<BoundSystem>> hooks = new HashMap<>();
        for (BoundSystem system : systems) {
            resolve(system.name(), names.apply(system.method().settings()), mistakes)
                    .distinct()
                    .forEach(constant -> hooks.computeIfAbsent(constant.value, key -> new ArrayList<>())
                            .add(system));
        }
        return hooks;
    }

    private Stream<Constant> resolve(String subject, String[] names, Mistakes mistakes) {
        List<Constant> found = new ArrayList<>();
        for (String name : names) {
            List<Constant> fitting = constants.getOrDefault(name, List.of());
            if (fitting.isEmpty()) {
                String cure = constants.isEmpty()
                        ? " Declare a bean such as State.of(Screen.MENU)"
                        : Spelling.suggest(name, constants.keySet());
                mistakes.add(subject, "no State bean has the constant '" + name + "'." + cure);
            } else if (fitting.size() > 1) {
                mistakes.add(
                        subject,
                        "several states have the constant '%s'. Write one of %s"
                                .formatted(
                                        name,
                                        fitting.stream()
                                                .map(constant -> nameOf(constant.value))
                                                .toList()));
            } else {
                found.addAll(fitting);
            }
        }
        return found.stream();
    }

    /** Once, after start-up. A state that start-up has set begins at that constant. */
    void enterFirst() {
        states.forEach(States::skipToNext);
        tellSystems(false);
        states.forEach(state -> run(onEnter.get(state.get())));
        scoped.check();
    }

    private static <E extends Enum<E>> void skipToNext(State<E> state) {
        state.enter(Objects.requireNonNullElse(state.takeNext(), state.get()));
    }

    /** Makes the changes that have been asked for. */
    public void change() {
        for (int i = 0; i < states.size(); i++) {
            change(states.get(i));
        }
    }

    private <E extends Enum<E>> void change(State<E> state) {
        E left = state.get();
        E next = state.takeNext();
        if (next != null && !next.equals(left)) {
            run(onExit.get(left));
            scoped.despawn(left);
            state.enter(next);
            tellSystems(true);
            run(onEnter.get(next));
        }
    }

    private void run(@Nullable Stage stage) {
        if (stage != null) {
            stage.run(context.runner());
        }
    }

    private void tellSystems(boolean forThisTick) {
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).stateChanged(forThisTick);
        }
    }

    /** Throws, with the nearest name, unless it names a constant of a state. */
    public void check(DespawnOnExit scope) {
        scoped.resolve(scope);
    }

    /** The enum of each state. */
    public List<Class<? extends Enum<?>>> types() {
        return states.stream().<Class<? extends Enum<?>>>map(State::type).toList();
    }

    /** Each state, by the simple name of its enum. */
    public Map<String, Saved> capture() {
        Map<String, Saved> saved = new TreeMap<>();
        for (State<?> state : states) {
            Enum<?> next = state.next();
            saved.put(state.type().getSimpleName(), new Saved(state.get().name(), next == null ? null : next.name()));
        }
        return saved;
    }

    /** Runs no {@code onEnter} or {@code onExit} system: what those did is in the snapshot too. */
    public void restore(Map<String, Saved> saved) {
        for (State<?> state : states) {
            Saved own = saved.get(state.type().getSimpleName());
            if (own != null) {
                state.restore(own.current, own.next);
            }
        }
        tellSystems(false);
        scoped.acceptAll();
    }
}
