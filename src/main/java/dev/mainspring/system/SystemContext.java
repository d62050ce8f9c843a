package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.message.MessageBus;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.springframework.util.ReflectionUtils;

/** What the systems of one engine share, and the register of those systems. */
@Internal
public final class SystemContext {

    private final ArchetypeWorld world;
    private final MessageBus bus;
    private final Time time;
    private final SystemRunner runner;
    private final List<BoundSystem> systems = new ArrayList<>();
    private final Map<String, BoundSystem> byName = new HashMap<>();
    private final Map<String, ModuleBean> modules = new TreeMap<>();
    private final Map<String, Dormancy> dormancies = new HashMap<>();

    public SystemContext(ArchetypeWorld world, Time time, Workers workers) {
        this.world = world;
        this.time = time;
        bus = new MessageBus(time.frequency());
        runner = new SystemRunner(world, time, workers, systems);
    }

    public ArchetypeWorld world() {
        return world;
    }

    public MessageBus bus() {
        return bus;
    }

    public Time time() {
        return time;
    }

    public SystemRunner runner() {
        return runner;
    }

    /** All systems, in the default order. */
    public List<BoundSystem> systems() {
        return Collections.unmodifiableList(systems);
    }

    void register(SystemMethod method) {
        BoundSystem system = new BoundSystem(this, method, systems.size());
        systems.add(system);
        byName.put(system.name(), system);
        modules.put(method.module().name(), method.module());
        dormancies.computeIfAbsent(
                method.module().name(), name -> new Dormancy(method.module().type(), world.storage().archetypes));
    }

    public Dormancy dormancy(BoundSystem system) {
        return dormancy(system.method().module().name()).orElseThrow();
    }

    /** Empty if no module has the name. */
    public Optional<Dormancy> dormancy(String module) {
        return Optional.ofNullable(dormancies.get(module));
    }

    /** Throws, with the nearest name, if there is no such system. */
    public BoundSystem find(SystemId id) {
        BoundSystem system = byName.get(id.name());
        if (id.moduleType != null
                && (system == null
                        || !id.moduleType.isAssignableFrom(
                                system.method().module().type()))) {
            return find(module(id.moduleType, ""), id.method());
        }
        if (system == null) {
            int dot = id.name().lastIndexOf('.');
            ModuleBean module = modules.get(id.name().substring(0, Math.max(0, dot)));
            throw module != null ? unknown(module, id.method()) : unknown(id.name());
        }
        return system;
    }

    /** The system, or a mistake of whatever named it. */
    public Optional<BoundSystem> find(SystemId id, String subject, Mistakes mistakes) {
        try {
            return Optional.of(find(id));
        } catch (IllegalArgumentException e) {
            mistakes.add(subject, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    BoundSystem find(ModuleBean module, String method) {
        BoundSystem system = byName.get(module.name() + "." + method);
        if (system == null) {
            throw unknown(module, method);
        }
        return system;
    }

    private IllegalArgumentException unknown(ModuleBean module, String method) {
        String name = module.name() + "." + method;
        return ReflectionUtils.findMethod(module.type(), method, (Class<?>[]) null) == null
                ? unknown(name)
                : new IllegalArgumentException(name + " is not a system. Annotate the method with @System");
    }

    private IllegalArgumentException unknown(String name) {
        return new IllegalArgumentException(
                "There is no system '" + name + "'." + Spelling.suggest(name, byName.keySet()));
    }

    /** The module of a type. The name decides among several. */
    ModuleBean module(Class<?> type, String name) {
        List<ModuleBean> fitting = modules.values().stream()
                .filter(module -> type.isAssignableFrom(module.type()))
                .toList();
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        if (fitting.isEmpty()) {
            throw new IllegalArgumentException(
                    type.getSimpleName()
                            + " is not a module of this engine. Make it a bean or, in a room, list it among the modules, and give it a @System method");
        }
        return fitting.stream()
                .filter(module -> module.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Several modules are a %s: %s. Choose one by its name"
                        .formatted(
                                type.getSimpleName(),
                                fitting.stream().map(ModuleBean::name).toList())));
    }
}
