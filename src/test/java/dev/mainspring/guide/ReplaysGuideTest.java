package dev.mainspring.guide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.scene.Colony;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest(value = Colony.class, properties = "mainspring.replay.play=classpath:files/colony-v1.replay")
class ReplaysGuideTest {

    @Test
    void theReportedRunFeedsTheColony(@Autowired EngineTester engine) {
        engine.play();

        assertThat(engine.sent(Colony.Feast.class)).contains(new Colony.Feast(100));
    }
}
