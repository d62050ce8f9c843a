package dev.mainspring.openal;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_STOPPED;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSource3f;
import static org.lwjgl.openal.AL10.alSourcePause;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceRewind;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;
import static org.lwjgl.openal.AL10.alSourcef;

import dev.mainspring.audio.Sound;
import dev.mainspring.audio.Voice;
import java.io.IOException;
import java.nio.ShortBuffer;

/** An OpenAL source that plays one voice, through a short queue of buffers that it refills as they are used. */
final class QueuedSource implements AutoCloseable {

    /** With four buffers, 1.5 seconds of CD stereo: longer than a collector's pause. */
    static final int SAMPLES_PER_BUFFER = 32_768;

    private static final int BUFFERS = 4;

    private final Voice voice;
    private final Clip.Format format;
    private final Clip.Reader reader;
    private final int source;
    private final int[] buffers = new int[BUFFERS];
    private long queued;
    private long played;

    QueuedSource(Voice voice, Clip clip) throws IOException {
        this.voice = voice;
        this.format = clip.format();
        this.reader = clip.open();
        this.source = alGenSources();
        alGenBuffers(buffers);
    }

    /** Brings the source up to date with its voice, and returns false once it has played to its end. */
    boolean update(ShortBuffer scratch) {
        // Read before the unqueueing: a source that runs dry after it must not be restarted on spent buffers
        int state = alGetSourcei(source, AL_SOURCE_STATE);
        for (int spent = alGetSourcei(source, AL_BUFFERS_PROCESSED); spent > 0; spent--) {
            alSourceUnqueueBuffers(source);
            played++;
        }
        Sound sound = voice.sound();
        while (queued - played < BUFFERS && fill(scratch, sound.looping())) {
            int buffer = buffers[(int) (queued++ % BUFFERS)];
            alBufferData(
                    buffer, format.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, scratch, format.rate());
            alSourceQueueBuffers(source, buffer);
        }
        alSourcef(source, AL_GAIN, voice.gain());
        alSourcef(source, AL_PITCH, sound.pitch());
        float side = sound.pan(); // on a half circle before the listener, so that distance changes nothing
        alSource3f(source, AL_POSITION, side, 0, (float) -Math.sqrt(1 - side * side));
        if (state == AL_STOPPED) {
            alSourceRewind(source); // it ran dry, and would count the new buffers as spent
        }
        if (voice.isPaused()) {
            alSourcePause(source);
        } else if (state != AL_PLAYING && queued > played) {
            alSourcePlay(source);
        }
        return queued > played;
    }

    private boolean fill(ShortBuffer scratch, boolean looping) {
        scratch.clear();
        boolean more = true;
        while (more && scratch.hasRemaining()) {
            more = reader.read(scratch);
            if (!more && looping) {
                reader.rewind();
                more = reader.read(scratch);
            }
        }
        return scratch.flip().hasRemaining();
    }

    @Override
    public void close() {
        alDeleteSources(source);
        alDeleteBuffers(buffers);
        reader.close();
    }
}
