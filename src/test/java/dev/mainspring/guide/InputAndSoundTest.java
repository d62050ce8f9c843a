package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.annotation.System;
import dev.mainspring.audio.Audio;
import dev.mainspring.audio.Sound;
import dev.mainspring.input.Input;
import dev.mainspring.input.Key;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest(
        value = InputAndSoundTest.Cannon.class,
        properties = {
            "mainspring.input.actions.fire=SPACE",
            "mainspring.input.actions.left=LEFT",
            "mainspring.input.actions.right=RIGHT"
        })
class InputAndSoundTest {

    record Aim(float angle) implements EntityComponent {}

    record Fired(float angle) {}

    static class Cannon {

        @System(STARTUP)
        void build(Commands commands) {
            commands.spawn(new Aim(0));
        }

        @System(UPDATE)
        void control(Mut<Aim> aim, Input input, Tick tick, MessageWriter<Fired> shots) {
            aim.set(new Aim(aim.get().angle() + input.axis("left", "right") * tick.delta()));
            if (input.wasPressed("fire")) {
                shots.send(new Fired(aim.get().angle()));
            }
        }

        @System(STARTUP)
        void overture(Audio audio) {
            audio.preload("classpath:sounds/beep.ogg");
            audio.playMusic("classpath:sounds/track.ogg");
        }

        @System(POST_UPDATE)
        void bang(MessageReader<Fired> shots, Audio audio) {
            for (Fired shot : shots) {
                audio.play(Sound.of("classpath:sounds/beep.ogg").withPan(shot.angle()));
            }
        }
    }

    @Autowired
    EngineTester engine;

    @Test
    void holdingRightForHalfASecondTurnsTheCannonBeforeItFires() {
        engine.press(Key.RIGHT);
        engine.tick(30);
        engine.release(Key.RIGHT);
        engine.tap(Key.SPACE);
        engine.tick(30);
        assertThat(engine.sent(Fired.class)).hasSize(1);
        assertThat(engine.sent(Fired.class).get(0).angle()).isCloseTo(0.5f, within(0.001f));
    }

    @Test
    void aShotIsHeardOverTheMusic() {
        engine.tap(Key.SPACE);
        engine.tick();
        assertThat(engine.heard())
                .extracting(Sound::location)
                .containsExactly("classpath:sounds/track.ogg", "classpath:sounds/beep.ogg");
    }
}
