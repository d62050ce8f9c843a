package dev.mainspring.graphics;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.clock.Clock;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.plugin.Pause;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.system.Argument;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import dev.mainspring.system.Time;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.event.EventListener;
import org.springframework.core.io.ResourceLoader;

/** Joins drawing to the engine. Until someone asks for a frame, it adds nothing to a tick. */
@Internal
public final class Graphics implements SystemParameterResolver, TickListener {

    /** After so many ticks with no frame, as in a minimised window, transforms are no longer remembered. */
    private static final long PATIENCE_TICKS = 600;

    private final EngineRuntime engine;
    private final Time time;
    private final Pause pause;
    private final Painter painter;
    private final Overlay overlay;

    // The world's owner's
    private boolean observing;
    private long ticksToRemember;
    private long tickDueNanos;
    private long lastFrameNanos;

    public Graphics(EngineRuntime engine, Pause pause, ResourceLoader resources) {
        this.pause = pause;
        this.engine = engine;
        time = engine.context().time();
        painter = new Painter(
                engine.context().world(),
                resources,
                system -> engine.simulation().timetable().appendToRender(system));
        overlay = new Overlay(engine, painter.newCanvas(), painter.frame());
    }

    public Window window() {
        return painter.window();
    }

    public Display display() {
        return painter.display();
    }

    /** Has the clock thread make a frame between ticks. The future never completes if the engine ends first. */
    public CompletableFuture<DrawList> requestFrame() {
        CompletableFuture<DrawList> frame = new CompletableFuture<>();
        engine.post(() -> frame.complete(paintNow()));
        if (engine.clock().isCallersTurn()) {
            engine.clock().step(0);
        }
        return frame;
    }

    /** Makes a frame on the calling thread, which owns the world, as if a tick's time had passed since the last. */
    public Picture picture(float alpha) {
        if (!(alpha >= 0 && alpha <= 1)) {
            throw new IllegalArgumentException("A frame's alpha is from 0 to 1, not " + alpha);
        }
        paint(alpha, (float) (1 / time.frequency()), true);
        return painter.picture();
    }

    /** Keeps the transforms from before each of at least so many ticks. For the world's owner. */
    public void remember(long ticks) {
        ticksToRemember = Math.max(ticksToRemember, ticks);
        observing = true;
    }

    /** Nothing should glide from where it was in another world. */
    @EventListener(WorldLoaded.class)
    void forget() {
        if (engine.context().world().guard().isOwner()) {
            painter.history().forget();
        }
    }

    @Override
    public boolean supports(SystemParameter parameter) {
        return parameter.rawType() == Canvas.class || parameter.rawType() == Frame.class;
    }

    @Override
    public Argument resolve(SystemParameter parameter) {
        String type = parameter.rawType().getSimpleName();
        if (parameter.phase() != Phase.RENDER && parameter.phase() != Phase.NONE) {
            throw new IllegalArgumentException(
                    "a %s exists only while a frame is made, and this system runs in %s. Use @System(RENDER)"
                            .formatted(type, parameter.phase()));
        }
        if (parameter.isParallel()) {
            throw new IllegalArgumentException("a " + type + " is for one thread. Remove parallel = true");
        }
        return Argument.of(parameter.rawType() == Canvas.class ? painter.newCanvas() : painter.frame());
    }

    private DrawList paintNow() {
        long now = System.nanoTime();
        float delta = lastFrameNanos == 0 ? 0 : (now - lastFrameNanos) / 1e9f;
        lastFrameNanos = now;
        Clock clock = engine.clock();
        boolean moving = observing && clock.isRunning() && !clock.isPaused();
        double sinceTick = (now - tickDueNanos) / 1e9 * time.frequency() * clock.speed();
        remember(PATIENCE_TICKS);
        return paint(moving && tickDueNanos != 0 ? (float) Math.min(1, sinceTick) : 1, delta, false);
    }

    private DrawList paint(float alpha, float delta, boolean noting) {
        double elapsed = Math.max(0, time.number() - 1 + (double) alpha) / time.frequency();
        painter.holdAnimationsAt(pause.isPaused() ? time.number() / time.frequency() : Double.NaN);
        return painter.paint(alpha, delta, elapsed, noting, () -> {
            engine.render();
            overlay.draw(window().isOverlayVisible());
        });
    }

    @Override
    public void beforeTick(long number) {
        if (ticksToRemember > 0) {
            ticksToRemember--;
            // From the deadline rather than from now, so that a late tick causes no judder
            tickDueNanos = System.nanoTime() - engine.clock().latenessNanos();
            painter.history().remember();
        } else if (observing) {
            painter.history().forget();
        }
    }
}
