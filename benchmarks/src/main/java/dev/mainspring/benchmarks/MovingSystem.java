package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.benchmarks.Components.Velocity;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Mut;

/** A module with a per-entity system, of which {@link Copies} makes many. */
class MovingSystem {
    @System(UPDATE)
    void move(Mut<Position> position, Velocity velocity, Tick tick) {
        Position p = position.get();
        position.set(new Position(p.x() + velocity.x() * tick.delta(), p.y() + velocity.y() * tick.delta()));
    }
}
