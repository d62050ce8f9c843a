package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.plugin.PlugIn;
import dev.mainspring.world.storage.Archetypes;
import java.util.ArrayList;
import java.util.List;

/** Whether a module is still waiting for the first of the components that its {@link PlugIn} wakes on. */
@Internal
public final class Dormancy {

    private final List<Runnable> onWaking = new ArrayList<>();
    private volatile boolean dormant;

    Dormancy(Class<?> module, Archetypes archetypes) {
        PlugIn plugIn = module.getAnnotation(PlugIn.class);
        List<Class<?>> awaited = plugIn == null ? List.of() : List.of(plugIn.wakesOn());
        dormant = !awaited.isEmpty();
        if (dormant) {
            archetypes.observe(table -> {
                if (dormant && table.types().stream().anyMatch(type -> awaited.contains(type.layout.type()))) {
                    wake();
                }
            });
        }
    }

    /** Any thread may ask. */
    public boolean isDormant() {
        return dormant;
    }

    /** Before the start: runs the action when the module wakes, or now if it is awake. */
    public void whenAwake(Runnable action) {
        if (dormant) {
            onWaking.add(action);
        } else {
            action.run();
        }
    }

    /** For the world's owner. */
    public void wake() {
        dormant = false;
        onWaking.forEach(Runnable::run);
        onWaking.clear();
    }
}
