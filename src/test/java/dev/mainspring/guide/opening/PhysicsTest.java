package dev.mainspring.guide.opening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest(Physics.class)
class PhysicsTest {

    @Test
    void aBodyMovesByItsVelocityInOneSecond(@Autowired EngineTester engine) {
        engine.tick(60);

        Position position = engine.world().query(Position.class).single();
        assertThat(position.x()).isCloseTo(1, within(1e-4f));
        assertThat(position.y()).isCloseTo(2, within(1e-4f));
    }
}
