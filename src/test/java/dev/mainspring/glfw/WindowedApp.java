package dev.mainspring.glfw;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static java.lang.System.out;

import dev.mainspring.Mainspring;
import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.graphics.Camera;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Frame;
import dev.mainspring.graphics.Point;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Transform;
import dev.mainspring.graphics.Window;
import dev.mainspring.input.Input;
import dev.mainspring.input.Key;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Mut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;

/** A tiny game that says what it sees: a red square in the middle, and a green one in the bottom right corner. */
@EnableAutoConfiguration
class WindowedApp {

    private long frames;

    public static void main(String[] args) {
        Mainspring.run(WindowedApp.class, args);
    }

    @System(STARTUP)
    void populate(Commands commands, Window window, @Value("${screenshot:}") String screenshot) {
        commands.spawn(Transform.at(1000, 0), Sprite.of(Color.RED, 20, 20));
        window.setCamera(Camera.at(1000, 0).withZoom(2));
        if (!screenshot.isEmpty()) {
            var unused = window.screenshot(Path.of(screenshot))
                    .whenComplete((file, failure) -> out.println("screenshot: " + (file != null ? file : failure)));
        }
    }

    @System(UPDATE)
    void obey(Input input, Window window, Engine engine) {
        if (input.wasPressed(Key.MOUSE_LEFT)) {
            Point point = window.toWorld(input.cursorX(), input.cursorY());
            out.println("click " + Math.round(point.x()) + " " + Math.round(point.y()));
        }
        if (input.wasPressed(Key.F)) {
            window.setFullscreen(!window.isFullscreen());
        }
        if (input.wasPressed(Key.S)) {
            window.setSize(400, 300);
            window.setTitle("Größer");
        }
        if (input.wasPressed(Key.Q)) {
            engine.exit(3);
        }
    }

    @System(UPDATE)
    void steer(Mut<Transform> transform, Input input) {
        if (input.wasPressed(Key.RIGHT)) {
            transform.set(transform.get().moveBy(30, 0));
        }
    }

    @System(value = UPDATE, every = 6)
    void report(Tick tick, Window window) {
        out.println("state " + tick.number() + " " + frames + " " + window.width() + " " + window.height());
    }

    @System(RENDER)
    void draw(Canvas canvas, Frame frame, @Value("${busy:false}") boolean busy) throws IOException {
        frames = frame.number();
        canvas.screen().rect(frame.width() - 10f, frame.height() - 10f, 10, 10, Color.GREEN);
        if (busy) {
            canvas.text("frame " + frames, 0, 0, 8 + frames % 400 / 10f, Color.WHITE);
            for (int i = 0; i < frames % 200; i++) {
                canvas.circle(i, 60, 2, Color.BLUE);
            }
        }
        if (busy && frames % 1000 == 0) {
            out.println("memory " + frames + " " + residentKilobytes());
        }
    }

    @System(SHUTDOWN)
    void leave() {
        out.println("shutdown ran");
    }

    private static String residentKilobytes() throws IOException {
        return Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1");
    }
}
