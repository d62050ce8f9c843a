package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Animation;
import dev.mainspring.graphics.Camera;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Font;
import dev.mainspring.graphics.Frame;
import dev.mainspring.graphics.Picture;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.TextStyle;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.scene.Scenes;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.core.io.ClassPathResource;

/** The code of docs/graphics.md. */
@MainspringTest(GraphicsTest.Space.class)
class GraphicsTest {

    record Ship() implements EntityComponent {}

    static class Space {

        @System(STARTUP)
        void populate(Commands commands) {
            commands.spawn(new Ship(), Transform.at(0, 0), Sprite.of(Texture.of("classpath:art/ship.png"), 32, 32));
            commands.spawn(
                    Transform.at(0, -40),
                    Sprite.of(Color.rgb(0x335533), 800, 20).withLayer(-1));
        }

        @System(UPDATE)
        void fly(Ship ship, Mut<Transform> transform, Tick tick) {
            transform.set(transform.get().moveBy(120 * tick.delta(), 0));
        }

        @System(STARTUP)
        void mint(Commands commands) {
            Texture firstCell =
                    Texture.of("classpath:art/coin.png").cell(0, 0, 16, 16).nearest();
            commands.spawn(Transform.at(200, 0), Sprite.of(firstCell, 32, 32), Animation.loop(4, 8));
        }

        @System(RENDER)
        void follow(Ship ship, Entity entity, Frame frame, Canvas canvas) {
            Transform drawn = frame.transform(entity);
            canvas.camera(Camera.at(drawn.x(), drawn.y()).fit(640, 360));
        }

        @System(RENDER)
        void hud(Canvas canvas, Frame frame) {
            TextStyle title = TextStyle.of(48, Color.WHITE).withFont(Font.BOLD).centered();
            canvas.screen()
                    .roundedRect(10, 10, 160, 36, 8, Color.BLACK.withAlpha(0.5f))
                    .text("Score: 0", 20, 16, 18, Color.YELLOW)
                    .text("Get ready", frame.width() / 2f, frame.height() / 3f, title);
        }
    }

    @Autowired
    EngineTester engine;

    @Test
    void theCameraFollowsTheShip() {
        engine.tick(1);
        Picture picture = engine.frame();
        assertThat(picture.texts()).containsExactly("Score: 0", "Get ready");
        assertThat(picture.sprites()).hasSize(3);
        assertThat(engine.frame(0.5f).camera().x()).isEqualTo(1);
    }

    @Test
    void aSceneLeavesOutWhatIsUsual(@Autowired Scenes scenes) {
        World world = engine.world();
        List<Entity> spawned = scenes.spawn(new ClassPathResource("art/level.yaml"));
        Texture firstCell = Texture.of("classpath:art/coin.png").cell(0, 0, 16, 16);
        assertThat(world.components(spawned.get(0)))
                .containsExactlyInAnyOrder(
                        Transform.at(-50, 0), Sprite.of(Texture.of("classpath:art/ship.png"), 32, 32));
        assertThat(world.components(spawned.get(1)))
                .containsExactlyInAnyOrder(
                        Transform.at(0, 20),
                        Sprite.of(firstCell, 16, 16).withColor(Color.rgb(0xffcc00)),
                        Animation.loop(4, 8));
    }
}
