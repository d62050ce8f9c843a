package hello;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.graphics.Transform;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest(Hello.class)
class HelloTest {

    @Test
    void theSquareHasSwungRightAndTurnedARadianAfterASecond(@Autowired EngineTester engine) {
        engine.tick(60);

        Transform square = engine.world().query(Transform.class).single();
        assertThat(square.x()).isCloseTo(210, within(1f));
        assertThat(square.rotation()).isCloseTo(1, within(0.001f));
    }
}
