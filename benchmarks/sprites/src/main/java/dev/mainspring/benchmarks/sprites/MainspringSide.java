package dev.mainspring.benchmarks.sprites;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.UPDATE;
import static java.lang.System.nanoTime;

import dev.mainspring.Mainspring;
import dev.mainspring.annotation.System;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.Engine;
import dev.mainspring.graphics.Camera;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Frame;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.graphics.Window;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;

/**
 * The crowd as entities, and as calls to a canvas. The entities' CPU time takes in a whole tick, which remembers their
 * transforms, and the interpolation, culling and ordering that libGDX's side does not do.
 */
@EnableAutoConfiguration
public class MainspringSide {

    record Velocity(float x, float y) implements EntityComponent {}

    record Mover(Mut<Transform> transform, Mut<Velocity> velocity) {}

    private static final Texture TEXTURE = Texture.of("file:" + Crowd.TEXTURE);

    private final Semaphore frames = new Semaphore(0);
    private final Engine engine;
    private final EngineClock clock;
    private final Graphics graphics;
    private final Window window;
    private final boolean live;
    private Crowd onCanvas;
    private boolean interpolated;
    private long drawn;

    MainspringSide(Engine engine, EngineClock clock, Graphics graphics, Window window, @Value("${live}") boolean live) {
        this.engine = engine;
        this.clock = clock;
        this.graphics = graphics;
        this.window = window;
        this.live = live;
        window.setCamera(Camera.at(Crowd.WIDTH / 2f, Crowd.HEIGHT / 2f).fit(Crowd.WIDTH, Crowd.HEIGHT));
    }

    public static void main(String[] args) {
        boolean live = args[0].equals("fps");
        String[] settings = Stream.of(
                        "live=" + live,
                        "logging.level.root=warn",
                        "spring.main.banner-mode=off",
                        "mainspring.clock.mode=" + (live ? "real-time" : "manual"),
                        // Stepped by hand, a slow clock keeps every frame between two ticks
                        "mainspring.clock.frequency=" + (live ? 60 : 0.1),
                        "mainspring.window.vsync=false",
                        "mainspring.window.width=" + Crowd.WIDTH,
                        "mainspring.window.height=" + Crowd.HEIGHT,
                        "mainspring.window.offscreen=" + Trial.OFFSCREEN)
                .map(setting -> "--" + setting)
                .toArray(String[]::new);
        if (live) {
            Mainspring.run(MainspringSide.class, settings);
            return;
        }
        try (var context = SpringApplication.run(MainspringSide.class, settings)) {
            Trial.eachKindWarmed(context.getBean(MainspringSide.class)::prepare);
        }
    }

    @System(UPDATE)
    void moveIfLive(Query<Mover> movers) {
        if (live) {
            move(movers);
        }
    }

    @System
    void move(Query<Mover> movers) {
        movers.forEach(mover -> {
            Transform at = mover.transform.get();
            float dx = Crowd.bounce(at.x(), mover.velocity.get().x, Crowd.WIDTH);
            float dy = Crowd.bounce(at.y(), mover.velocity.get().y, Crowd.HEIGHT);
            mover.velocity.set(new Velocity(dx, dy));
            mover.transform.set(at.moveBy(dx * Crowd.STEP, dy * Crowd.STEP));
        });
    }

    @System(RENDER)
    void draw(Canvas canvas, Frame frame) {
        interpolated |= frame.alpha() < 1;
        frames.release();
        Crowd crowd = onCanvas;
        for (int i = 0; crowd != null && i < crowd.count; i++) {
            canvas.sprite(
                    TEXTURE, crowd.x[i], crowd.y[i], Crowd.SIZE, Crowd.SIZE, crowd.angle[i], Color.rgb(crowd.rgb[i]));
        }
    }

    private void prepare(Crowd.Kind kind) {
        Crowd crowd = new Crowd(kind);
        Snapshot empty = engine.submit(world -> populate(world, crowd)).join();
        SystemId move = SystemId.system(MainspringSide::move);
        interpolated = false;
        double entities = Trial.median(() -> {
            long start = nanoTime();
            clock.step(1);
            long tick = nanoTime() - start;
            engine.run(move).join();
            return tick + timeFrame(crowd);
        });
        if (!interpolated) {
            throw new IllegalStateException("No frame lay between two ticks");
        }
        engine.execute(world -> world.restore(empty)).join();
        onCanvas = crowd;
        double canvas = Trial.median(() -> {
            crowd.move();
            return timeFrame(crowd);
        });
        onCanvas = null;
        Trial.report("entities", kind, entities / crowd.count);
        Trial.report("canvas", kind, canvas / crowd.count);
    }

    /** Up to the draw calls. The copy into the driver's buffer is the driver's time on both sides. */
    private long timeFrame(Crowd crowd) {
        drawn = 0;
        long start = nanoTime();
        graphics.requestFrame().join().forEachBatch((view, page, features, first, count) -> drawn += count);
        long spent = nanoTime() - start;
        Trial.expect(drawn, crowd);
        return spent;
    }

    @EventListener(ApplicationReadyEvent.class)
    void begin() {
        if (live) {
            Thread director = new Thread(() -> {
                int code = 1;
                try {
                    Crowd.KINDS.forEach(this::countFrames);
                    code = 0;
                } finally {
                    engine.exit(code);
                }
            });
            director.setDaemon(true);
            director.start();
        }
    }

    private void countFrames(Crowd.Kind kind) {
        Snapshot empty =
                engine.submit(world -> populate(world, new Crowd(kind))).join();
        // A screenshot also waits for the window to open
        Path picture = window.screenshot(Path.of("target", "frame.png")).join();
        frames.drainPermits();
        Trial.report("fps", kind, Trial.rate(frames::acquireUninterruptibly));
        try {
            var image = ImageIO.read(picture.toFile());
            int width = image.getWidth();
            Trial.report(
                    "brightness", kind, Trial.brightness(image.getRGB(0, 0, width, image.getHeight(), null, 0, width)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        engine.execute(world -> world.restore(empty)).join();
    }

    /** Returns the world as it was before. */
    private static Snapshot populate(World world, Crowd crowd) {
        Snapshot empty = world.snapshot();
        for (int i = 0; i < crowd.count; i++) {
            world.spawn(
                    Transform.at(crowd.x[i], crowd.y[i]).withRotation(crowd.angle[i]),
                    Sprite.of(TEXTURE, Crowd.SIZE, Crowd.SIZE).withColor(Color.rgb(crowd.rgb[i])),
                    new Velocity(crowd.dx[i], crowd.dy[i]));
        }
        return empty;
    }
}
