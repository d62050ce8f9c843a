package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Log;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;

/** A module that a test loads again in a child class loader, as DevTools does. */
class Reloaded {

    private enum Mood {
        CALM
    }

    private record Count(int value, Mood mood) implements EntityComponent {}

    private record Row(Entity entity, Count count) {}

    @System(STARTUP)
    private void populate(Commands commands) {
        commands.spawn(new Count(0, Mood.CALM));
    }

    @System(UPDATE)
    private void count(Mut<Count> count) {
        count.set(new Count(count.get().value() + 1, count.get().mood()));
    }

    @System(POST_UPDATE)
    private void report(Mod<Reloaded> self) {
        self.run(Reloaded::print);
    }

    @System
    private void print(Query<Row> rows, Log log) {
        rows.forEach(row -> log.add(row.count()));
    }
}
