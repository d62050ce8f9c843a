package dev.mainspring.guide.opening;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.Mainspring;
import dev.mainspring.annotation.System;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.stereotype.Component;

record Position(float x, float y) implements EntityComponent {}

record Velocity(float x, float y) implements EntityComponent {}

@Component
class Physics {
    @System(STARTUP)
    void populate(Commands commands) {
        commands.spawn(new Position(0, 0), new Velocity(1, 2));
    }

    @System(UPDATE) // runs once for each entity that has both components
    void move(Mut<Position> position, Velocity velocity, Tick tick) {
        Position p = position.get();
        position.set(new Position(p.x() + velocity.x() * tick.delta(), p.y() + velocity.y() * tick.delta()));
    }
}

@SpringBootApplication
class Game {
    public static void main(String[] args) {
        Mainspring.run(Game.class, args);
    }
}
