package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Velocity;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Transform;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Mut;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A tick and a frame's draw list, with no window, for each quad. The sprites' peer is in {@code benchmarks/sprites}. */
@State(Scope.Thread)
public class Frames {
    private static final String LINE = "Twenty~five~glyphs~of~ink";

    static class Drawing {
        int rects;
        int lines;

        @System(UPDATE)
        void drift(Mut<Transform> transform, Velocity velocity, Tick tick) {
            transform.set(transform.get().moveBy(tick.number() % 2 == 0 ? velocity.x() : -velocity.x(), 0));
        }

        @System(RENDER)
        void rects(Canvas canvas) {
            for (int i = 0; i < rects; i++) {
                canvas.rect(i & 255, i >> 9, 4, 4, Color.RED);
            }
        }

        @System(RENDER)
        void text(Canvas canvas) {
            for (int i = 0; i < lines; i++) {
                canvas.text(LINE, 0, i & 255, 16, Color.WHITE);
            }
        }
    }

    @Param({"1000", "100000"})
    int per;

    @Param({"sprites", "sprites in 8 layers", "sprites with parents", "rectangles", "glyphs"})
    String via;

    private App app;
    private Graphics graphics;
    private int drawn;

    @Setup
    public void start() {
        Drawing drawing = new Drawing();
        drawing.rects = via.equals("rectangles") ? per : 0;
        drawing.lines = via.equals("glyphs") ? per / LINE.length() : 0;
        // A slow clock keeps every frame between two ticks
        app = App.of(drawing, "mainspring.clock.frequency=0.1");
        graphics = app.context().getBean(Graphics.class);
        Entity parent = Entity.NONE;
        for (int i = 0; via.startsWith("sprites") && i < per; i++) {
            Sprite sprite = Sprite.of(Color.RED, 4, 4).withLayer(via.contains("layers") ? i % 8 : 0);
            Entity entity = app.world().spawn(Transform.at(i & 127, i >> 10), sprite, new Velocity(1, 0));
            if (i % 4 == 0) {
                parent = entity;
            } else if (via.contains("parents")) {
                app.world().setParent(entity, parent);
            }
        }
    }

    @TearDown
    public void stop() {
        App.check(drawn == per, "drawing " + per + " quads, not " + drawn);
        app.close();
    }

    @Benchmark
    public void mainspring() {
        app.clock().step(1);
        drawn = graphics.requestFrame().join().count();
    }
}
