package dev.mainspring.actuate;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;

import dev.mainspring.annotation.System;
import dev.mainspring.system.Mod;
import dev.mainspring.system.Schedule;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;

/** A module with one of each thing that a profile shows. */
class Pond {

    static final int FISH = 120;

    record Depth(float metres) implements EntityComponent {}

    record Weight(float grams) implements EntityComponent {}

    @System(STARTUP)
    void stock(Commands commands) {
        for (int i = 0; i < FISH; i++) {
            commands.spawn(new Depth(i), new Weight(1));
        }
    }

    @System(POST_UPDATE)
    void angle(Commands commands) {
        commands.despawn(Entity.NONE);
    }

    @System(UPDATE)
    Schedule day() {
        return Schedule.of(system(Pond::sink), system(Pond::feed));
    }

    @System
    void feed(Mod<Pond> pond) {
        pond.run(Pond::ripple);
        pond.run(Pond::ripple);
    }

    @System
    void ripple() {}

    @System
    void sink(Mut<Depth> depth, Weight weight) {
        depth.set(new Depth(depth.get().metres() + weight.grams()));
    }
}
