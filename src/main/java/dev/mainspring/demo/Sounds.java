package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;

import dev.mainspring.annotation.System;
import dev.mainspring.audio.Audio;
import dev.mainspring.audio.Sound;
import dev.mainspring.demo.Crows.Arrived;
import dev.mainspring.demo.Hunt.Dived;
import dev.mainspring.demo.Hunt.Hawk;
import dev.mainspring.demo.Rules.Caught;
import dev.mainspring.demo.Rules.Hurt;
import dev.mainspring.demo.Rules.Prey;
import dev.mainspring.input.Input;
import dev.mainspring.message.MessageReader;
import dev.mainspring.world.Query;
import java.util.List;
import org.springframework.stereotype.Component;

/** Turns what happens into what is heard. */
@Component
class Sounds {

    static final Sound MUSIC = Sound.of("classpath:demo/dusk.ogg").withVolume(0.55f);
    static final Sound START = Sound.of("classpath:demo/start.ogg").withVolume(0.6f);
    static final Sound END = Sound.of("classpath:demo/end.ogg").withVolume(0.7f);
    static final Sound DIVE = Sound.of("classpath:demo/dive.wav").withVolume(0.6f);
    static final Sound CATCH = Sound.of("classpath:demo/catch.wav").withVolume(0.3f);
    static final Sound GOLD = Sound.of("classpath:demo/gold.ogg").withVolume(0.6f);
    static final Sound CAW = Sound.of("classpath:demo/caw.wav").withVolume(0.45f);
    static final Sound HURT = Sound.of("classpath:demo/hurt.wav").withVolume(0.7f);

    /** The pitches of a pentatonic scale, which the catches of one dive climb. */
    private static final float[] SCALE = {1, 9 / 8f, 5 / 4f, 3 / 2f, 5 / 3f, 2, 9 / 4f, 5 / 2f};

    private final Audio audio;

    Sounds(Audio audio) {
        this.audio = audio;
    }

    @System(STARTUP)
    void tune() {
        for (Sound sound : List.of(START, END, DIVE, CATCH, GOLD, CAW, HURT)) {
            audio.preload(sound.location());
        }
    }

    @System(onEnter = "RUNNING")
    void music() {
        audio.playMusic(MUSIC);
    }

    @System(onEnter = "PAUSED")
    void hush() {
        audio.playMusic(MUSIC.withVolume(0.15f));
    }

    @System(onEnter = "HUNT")
    void start() {
        audio.play(START);
    }

    @System(onEnter = "GAME_OVER")
    void end() {
        audio.play(END);
    }

    @System(POST_UPDATE)
    void cries(MessageReader<Dived> dives, MessageReader<Arrived> crows, MessageReader<Hurt> hurts) {
        dives.forEach(dive -> audio.play(DIVE));
        crows.forEach(crow -> audio.play(from(crow.x(), CAW)));
        hurts.forEach(hurt -> audio.play(HURT));
    }

    /** One note for all the starlings of three ticks, since a dive may catch hundreds. */
    @System(value = POST_UPDATE, every = 3)
    void catches(MessageReader<Caught> catches, Query<Hawk> hawks) {
        Caught starling = null;
        for (Caught caught : catches) {
            if (caught.prey() == Prey.STARLING) {
                starling = caught;
            } else {
                audio.play(from(caught.x(), caught.prey() == Prey.GOLDEN ? GOLD : CAW.withPitch(1.6f)));
            }
        }
        if (starling != null) {
            for (Hawk hawk : hawks) {
                int note = Math.min(SCALE.length - 1, (int) (hawk.sinceDive() / Hawk.DIVE * SCALE.length));
                audio.play(from(starling.x(), CATCH.withPitch(SCALE[note])));
            }
        }
    }

    @System(POST_UPDATE)
    void mute(Input input) {
        if (input.wasPressed("mute")) {
            audio.setVolume(audio.volume() > 0 ? 0 : 1);
        }
    }

    private static Sound from(float x, Sound sound) {
        return sound.withPan(x / Sky.WIDTH);
    }
}
