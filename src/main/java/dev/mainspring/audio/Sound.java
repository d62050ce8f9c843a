package dev.mainspring.audio;

/**
 * A file and how to play it. It is a value, so a constant or a component can hold one.
 *
 * @param location a Spring resource location of an Ogg Vorbis or WAV file, such as {@code classpath:boom.ogg}
 * @param volume from 0 (silent) to 1 (as recorded), and clamped to that range, so that a fade may overshoot
 * @param pitch the speed, above 0 and clamped to 8: 2 is an octave higher and half as long
 * @param pan from -1 (left) to 1 (right), and clamped to that range; a stereo file ignores it
 * @param looping whether it repeats until it is stopped
 */
public record Sound(String location, float volume, float pitch, float pan, boolean looping) {

    private static final float HIGHEST_PITCH = 8;

    public Sound {
        if (location.isBlank()) {
            throw new IllegalArgumentException("A sound's location is blank. Name a file, such as classpath:boom.ogg");
        }
        if (!(pitch > 0)) {
            throw new IllegalArgumentException(
                    "The pitch of " + location + " is " + pitch + ". It must be above 0; 1 plays it as recorded");
        }
        volume = clamp("volume", location, volume, 0);
        pitch = Math.min(pitch, HIGHEST_PITCH);
        pan = clamp("pan", location, pan, -1);
    }

    public static Sound of(String location) {
        return new Sound(location, 1, 1, 0, false);
    }

    public Sound withVolume(float volume) {
        return new Sound(location, volume, pitch, pan, looping);
    }

    public Sound withPitch(float pitch) {
        return new Sound(location, volume, pitch, pan, looping);
    }

    public Sound withPan(float pan) {
        return new Sound(location, volume, pitch, pan, looping);
    }

    public Sound looped() {
        return new Sound(location, volume, pitch, pan, true);
    }

    static float clamp(String what, String owner, float value, int least) {
        if (Float.isNaN(value)) {
            throw new IllegalArgumentException(
                    "The " + what + " of " + owner + " is NaN. Give a number from " + least + " to 1");
        }
        return Math.max(least, Math.min(1, value));
    }
}
