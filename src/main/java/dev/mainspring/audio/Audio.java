package dev.mainspring.audio;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.Rollback;
import org.jspecify.annotations.Nullable;

/**
 * Plays effects and music. Any thread may call it, and no call waits for a file or a device. A file that cannot be
 * played is logged once, by name, and stays silent.
 */
public final class Audio {

    private final Speaker speaker;
    private volatile float volume = 1;
    private volatile float effectsVolume = 1;
    private volatile float musicVolume = 1;
    private @Nullable Voice music;

    @Internal
    public Audio(Speaker speaker) {
        this.speaker = speaker;
    }

    public Voice play(String location) {
        return play(Sound.of(location));
    }

    public Voice play(String location, float volume, float pitch) {
        return play(new Sound(location, volume, pitch, 0, false));
    }

    public Voice play(Sound sound) {
        Voice voice = new Voice(this, sound, false);
        if (!Rollback.isCallerRepeating()) {
            speaker.play(voice);
        }
        return voice;
    }

    public Voice playMusic(String location) {
        return playMusic(Sound.of(location));
    }

    /**
     * Loops a track in place of the present one. If that is the same file it carries on, or resumes, with the new
     * volume and pitch, so that screens can share a track.
     */
    public synchronized Voice playMusic(Sound track) {
        if (Rollback.isCallerRepeating()) {
            return new Voice(this, track.looped(), true);
        }
        Voice present = music;
        if (present != null
                && !present.isStopped()
                && present.sound().location().equals(track.location())) {
            present.set(track.looped());
            present.resume();
            return present;
        }
        stopMusic();
        Voice next = new Voice(this, track.looped(), true);
        music = next;
        speaker.play(next);
        return next;
    }

    public synchronized void stopMusic() {
        if (music != null && !Rollback.isCallerRepeating()) {
            music.stop();
        }
    }

    /** Reads effects in the background, so that each starts at once the first time too, and a bad one shows early. */
    public void preload(String... locations) {
        for (String location : locations) {
            speaker.preload(Sound.of(location).location());
        }
    }

    /** The volume of everything, from 0 to 1. */
    public float volume() {
        return volume;
    }

    public void setVolume(float volume) {
        this.volume = Sound.clamp("volume", "all sound", volume, 0);
    }

    public float effectsVolume() {
        return effectsVolume;
    }

    public void setEffectsVolume(float volume) {
        this.effectsVolume = Sound.clamp("volume", "the effects", volume, 0);
    }

    public float musicVolume() {
        return musicVolume;
    }

    public void setMusicVolume(float volume) {
        this.musicVolume = Sound.clamp("volume", "the music", volume, 0);
    }
}
