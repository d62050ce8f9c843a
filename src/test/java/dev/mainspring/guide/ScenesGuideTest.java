package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.STARTUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Transform;
import dev.mainspring.scene.Scenes;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.core.io.ClassPathResource;

@MainspringTest(ScenesGuideTest.Fleet.class)
class ScenesGuideTest {

    static class Fleet {
        @System(STARTUP)
        void launch(Scenes scenes, World world) {
            for (int i = 0; i < 3; i++) {
                Entity ship =
                        scenes.spawn(new ClassPathResource("files/ship.yaml")).get(0);
                world.insert(ship, Transform.at(100 * i, 0));
            }
        }
    }

    @Test
    void aSceneIsAPrefab(@Autowired EngineTester engine) {
        assertThat(engine.world().query(Parent.class).stream()
                        .map(mast -> engine.world()
                                .get(mast.entity(), Transform.class)
                                .x()))
                .containsExactly(0f, 100f, 200f);
    }
}
