package dev.mainspring.graphics;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.GraphicsAutoConfiguration;
import dev.mainspring.autoconfigure.MainspringAutoConfiguration;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.Engine;
import dev.mainspring.system.Mod;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** Frames in a running engine. */
@MainspringTest(value = FramesTest.App.class, properties = "mainspring.clock.frequency=4")
class FramesTest {

    static class App {

        final List<String> frames = new ArrayList<>();
        boolean meddles;

        @System(STARTUP)
        void start(Commands commands, Mod<App> app, Window window) {
            commands.spawn(Transform.at(0, 0), Sprite.of(Color.RED, 2, 2));
            window.onRender(app.id(App::appended));
        }

        @System(UPDATE)
        void move(Mut<Transform> transform) {
            transform.set(transform.get().moveBy(8, 0));
        }

        @System
        void appended(Canvas canvas) {
            canvas.text("appended", 0, 0, 9, Color.RED);
        }

        @System(RENDER)
        void draw(Canvas canvas, Frame frame, World world) {
            frames.add(frame.alpha() + " at " + frame.elapsed() + " in " + frame.width() + " x " + frame.height());
            canvas.text("first", 0, 0, 9, Color.RED);
            if (meddles) {
                world.spawn();
            }
        }
    }

    static class Misplaced {
        @System(UPDATE)
        void draw(Canvas canvas) {}
    }

    private final ApplicationContextRunner application = new ApplicationContextRunner()
            .withConfiguration(
                    AutoConfigurations.of(MainspringAutoConfiguration.class, GraphicsAutoConfiguration.class));

    @Autowired
    EngineTester engine;

    @Autowired
    App app;

    @Test
    void renderSystemsRunOnlyForAFrameAndAppendedOnesRunLast() {
        engine.tick(1000);
        assertThat(app.frames).isEmpty();
        assertThat(engine.frame(0.5f).texts()).containsExactly("first", "appended");
        assertThat(app.frames).containsExactly("0.5 at 249.875 in 1280 x 720");
    }

    @Test
    void afterARestoreNothingGlidesFromTheWorldThatWas(@Autowired Engine door) {
        Snapshot start = engine.world().snapshot();
        engine.tick(10);
        assertThat(engine.frame(0.5f).sprites().get(0).x()).isEqualTo(76);
        door.execute(world -> world.restore(start)).join();
        assertThat(engine.frame(0.5f).sprites().get(0).x()).isEqualTo(0);
        engine.tick(1);
        assertThat(engine.frame(0.5f).sprites().get(0).x()).isEqualTo(4);
    }

    @Test
    void theOverlayShowsRatesEntitiesAndTheSystemsThatCostTimeEachTick(@Autowired Window window) {
        window.setOverlayVisible(true);
        for (int frame = 0; frame < 3; frame++) {
            engine.tick(2);
            engine.frame();
        }
        assertThat(engine.frame().texts().get(2))
                .startsWith("frames/s 4   ticks/s 8   entities 1\n")
                .contains("app.move", "app.draw")
                .doesNotContain("app.start");
    }

    @Test
    void aRenderSystemThatChangesTheWorldFails() {
        app.meddles = true;
        assertThatThrownBy(engine::frame).hasMessageContaining("RENDER systems read the world");
    }

    @Test
    void aPausedClockStillMakesFramesOfItsLastTick() {
        application.withBean(App.class).run(context -> {
            context.getBean(EngineClock.class).step(1);
            Graphics graphics = context.getBean(Graphics.class);
            graphics.requestFrame().get(1, TimeUnit.MINUTES);
            context.getBean(EngineClock.class).step(1);
            assertThat(graphics.requestFrame().get(1, TimeUnit.MINUTES).count()).isPositive();
            assertThat(context.getBean(App.class).frames).hasSize(2).allMatch(frame -> frame.startsWith("1.0 "));
        });
    }

    @Test
    void aCanvasOutsideRenderFailsStartUpWithTheCure() {
        application
                .withBean(Misplaced.class)
                .run(context ->
                        assertThat(context).getFailure().hasMessageContainingAll("misplaced.draw", "@System(RENDER)"));
    }

    @Test
    void propertiesReachTheWindow() {
        application
                .withPropertyValues(
                        "spring.application.name=Asteroids",
                        "mainspring.window.width=300",
                        "mainspring.window.max-fps=30",
                        "mainspring.window.fullscreen=true",
                        "mainspring.window.background=#102030")
                .run(context -> assertThat(context.getBean(Window.class))
                        .extracting(
                                Window::title,
                                Window::width,
                                Window::maxFps,
                                Window::isFullscreen,
                                Window::background,
                                Window::isOpen)
                        .containsExactly("Asteroids", 300, 30, true, Color.rgb(0x102030), false));
    }

    @ParameterizedTest
    @CsvSource({"width, 0", "height, 99999", "max-fps, -1", "background, teal"})
    void aBadValueFailsStartUpAndNamesItsProperty(String property, String value) {
        application
                .withPropertyValues("mainspring.window." + property + "=" + value)
                .run(context ->
                        assertThat(context).getFailure().hasStackTraceContaining("mainspring.window." + property));
    }
}
