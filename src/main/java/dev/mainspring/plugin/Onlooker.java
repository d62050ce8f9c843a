package dev.mainspring.plugin;

import dev.mainspring.world.World;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.storage.Guard;

/** Looks at a plug-in's {@link Changes} from within somebody else's system, such as in the resolver of a parameter. */
public final class Onlooker {

    private final Guard guard;
    private final Changes changes;

    private Onlooker(Guard guard, Changes changes) {
        this.guard = guard;
        this.changes = changes;
    }

    public static Onlooker of(World world, Changes changes) {
        return new Onlooker(((ArchetypeWorld) world).storage().guard, changes);
    }

    /** As {@link Changes#begin}, but the running system's writes do not count as the plug-in's own, so they are seen later. */
    public void begin() {
        int writer = guard.clock.writer;
        changes.begin();
        guard.clock.writer = writer;
    }
}
