package dev.mainspring.audio;

import dev.mainspring.annotation.Internal;

/** Where sounds go. Its methods are called on any thread, inside ticks, so they return at once and read no file. */
@Internal
public interface Speaker {

    /** For a server that leaves LWJGL out. */
    Speaker NONE = new Speaker() {
        @Override
        public void play(Voice voice) {}

        @Override
        public void preload(String location) {}
    };

    /** Starts a voice, and follows its changes until it ends. */
    void play(Voice voice);

    void preload(String location);
}
