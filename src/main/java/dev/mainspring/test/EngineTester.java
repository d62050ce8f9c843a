package dev.mainspring.test;

import dev.mainspring.audio.Sound;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.profile.Profile;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.graphics.Picture;
import dev.mainspring.input.InputEvent;
import dev.mainspring.input.Key;
import dev.mainspring.message.MessageReader;
import dev.mainspring.replay.Player;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** Drives the engine of a {@link MainspringTest} on the test's own thread. What a system throws comes out here. */
public final class EngineTester {

    private final EngineRuntime engine;
    private final @Nullable Graphics graphics;
    private final RecordingSpeaker speaker;

    private final MessageReader<Object> unread;
    private final List<Object> sent = new ArrayList<>();

    EngineTester(EngineRuntime engine, @Nullable Graphics graphics, RecordingSpeaker speaker) {
        this.graphics = graphics;
        this.speaker = speaker;
        this.engine = engine;
        unread = engine.context().bus().tap();
    }

    /**
     * Drives one room by itself. Its {@link #sent} begins with this call. Each tick of the application's engine also
     * ticks every room once, and there a room that throws ends alone.
     */
    public EngineTester room(Engine room) {
        return new EngineTester((EngineRuntime) room, null, speaker);
    }

    /** Runs this many ticks. */
    public void tick(int ticks) {
        if (graphics != null) {
            graphics.remember(ticks);
        }
        engine.clock().step(ticks);
    }

    /** Runs one tick. */
    public void tick() {
        tick(1);
    }

    /**
     * Runs what is left of the recording that the test's {@code mainspring.replay.play} property names, or that the room replays. Until its end,
     * messages and keys from the test are ignored. Then the test can go on from there.
     *
     * @return the number of ticks that this ran
     * @throws dev.mainspring.replay.ReplayException if the run differs from the recording
     */
    public int play() {
        Player player = engine.simulation().listener(Player.class).orElse(null);
        if (player == null) {
            throw new IllegalStateException(
                    "There is no recording to play. Its seed is needed at start-up, so name it in"
                            + " @MainspringTest(properties = \"mainspring.replay.play=classpath:bug.replay\")");
        }
        int ticks = Math.toIntExact(player.remaining());
        tick(ticks);
        return ticks;
    }

    /** Waits until all {@code Tasks} that have been started are done, so that their messages arrive in the next tick. */
    public void awaitTasks() {
        tick(0);
        try {
            if (!engine.awaitTasks(Duration.ofSeconds(30))) {
                throw new IllegalStateException("A task is still running after 30 seconds");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The wait for the tasks was interrupted", e);
        }
    }

    /** The world, which now belongs to the calling thread. */
    public World world() {
        tick(0);
        return engine.context().world();
    }

    /** Runs one system now, whatever its phase and state. */
    public void run(SystemId system) {
        tick(0);
        try {
            engine.run(system).join();
        } catch (CompletionException e) {
            ReflectionUtils.rethrowRuntimeException(Objects.requireNonNull(e.getCause()));
        }
    }

    /** Runs the {@code RENDER} systems, with no display, and gives what they and the entities drew. */
    public Picture frame() {
        return frame(1);
    }

    /** A frame between the tick before last (0) and the last tick (1). */
    public Picture frame(float alpha) {
        tick(0);
        return Objects.requireNonNull(graphics, "A room draws nothing").picture(alpha);
    }

    /** What the systems and ticks have cost so far: the figures of {@code /actuator/systems}. */
    public Profile profile() {
        return Profile.of(engine)
                .orElseThrow(
                        () -> new IllegalStateException("Nothing is timed: mainspring.profiling.enabled is false"));
    }

    /** Sends a message as another thread would: it arrives as the next tick begins. */
    public void send(Object message) {
        engine.send(message);
    }

    /** Holds a key down from the next tick on. */
    public void press(Key key) {
        send(InputEvent.KeyMoved.down(key));
    }

    /** Lets a key go as the next tick begins. */
    public void release(Key key) {
        send(InputEvent.KeyMoved.up(key));
    }

    /** Presses and releases a key, both within the next tick. */
    public void tap(Key key) {
        press(key);
        release(key);
    }

    /** Types text in the next tick, without pressing any key. */
    public void type(String text) {
        send(new InputEvent.TextTyped(text));
    }

    /** Puts the cursor, as the next tick begins, at a pixel of a screen of the given size. */
    public void moveCursor(float x, float y, int screenWidth, int screenHeight) {
        send(new InputEvent.CursorMoved(x, y, screenWidth, screenHeight));
    }

    /** Turns the wheel away from the user in the next tick. */
    public void turnWheel(float notches) {
        send(new InputEvent.WheelTurned(0, notches));
    }

    /** Every effect and track that has been started so far, in order. No device is opened. */
    public List<Sound> heard() {
        return speaker.heard();
    }

    /** Every message of a type that has gone through the engine so far, from systems or from outside, in order. */
    public <T> List<T> sent(Class<T> type) {
        unread.forEach(sent::add);
        return sent.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
