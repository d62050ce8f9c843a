package dev.mainspring.scene.save;

import dev.mainspring.scene.BadFileException;
import org.jspecify.annotations.Nullable;

/** A recording, which holds every save that its run loaded, so that a playback needs none of the files. */
public interface LoadJournal {

    /** A system has loaded this save during a tick or the start-up. */
    void loaded(byte[] save);

    /** A system's load has thrown. */
    void refused(BadFileException reason);

    /** The run resumes from this save, or the save has replaced the world between two ticks. */
    void restored(byte[] save);

    /** The other direction: a recording that is being played. */
    interface Playback {

        boolean isPlaying();

        /**
         * The save that the recorded run loaded at this point, or null if the recording holds none.
         *
         * @throws BadFileException if that load threw
         */
        byte @Nullable [] nextLoad();
    }
}
