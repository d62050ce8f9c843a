package dev.mainspring.audio;

import dev.mainspring.annotation.Internal;

/**
 * One playing of a sound, which any thread may steer. It does not tell whether the sound has ended: that depends on
 * the device and the wall clock, and a system that asked would not replay the same. Steering it afterwards is harmless.
 */
public final class Voice {

    private final Audio audio;
    private final boolean music;
    private volatile Sound sound;
    private volatile boolean paused;
    private volatile boolean stopped;

    Voice(Audio audio, Sound sound, boolean music) {
        this.audio = audio;
        this.sound = sound;
        this.music = music;
    }

    /** The sound with its present volume, pitch and pan. */
    public Sound sound() {
        return sound;
    }

    public synchronized void setVolume(float volume) {
        sound = sound.withVolume(volume);
    }

    public synchronized void setPitch(float pitch) {
        sound = sound.withPitch(pitch);
    }

    public synchronized void setPan(float pan) {
        sound = sound.withPan(pan);
    }

    synchronized void set(Sound sound) {
        this.sound = sound;
    }

    public void pause() {
        paused = true;
    }

    public void resume() {
        paused = false;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Ends it for good. */
    public void stop() {
        stopped = true;
    }

    /** Whether {@link #stop()} was called, or other music took its place. */
    public boolean isStopped() {
        return stopped;
    }

    /** Its own volume, times that of its group and of everything. */
    @Internal
    public float gain() {
        return sound.volume() * audio.volume() * (music ? audio.musicVolume() : audio.effectsVolume());
    }

    @Internal
    public boolean isMusic() {
        return music;
    }
}
