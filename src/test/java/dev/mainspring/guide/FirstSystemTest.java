package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.annotation.System;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

@MainspringTest(FirstSystemTest.Physics.class)
class FirstSystemTest {

    record Position(float x, float y) implements EntityComponent {}

    record Velocity(float x, float y) implements EntityComponent {}

    @Component
    static class Physics {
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

    @Test
    void aBodyMovesByItsVelocityInOneSecond(@Autowired EngineTester engine) {
        engine.tick(60);

        Position position = engine.world().query(Position.class).single();
        assertThat(position.x()).isCloseTo(1, within(1e-4f));
        assertThat(position.y()).isCloseTo(2, within(1e-4f));
    }
}
