package dev.mainspring.openal;

import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetError;
import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;

import java.io.IOException;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;

/** An open device, with a context that is current on the opening thread alone. */
record Device(long handle, long context) implements AutoCloseable {

    static Device openDefault() throws IOException {
        // A head model would colour the sound on headphones, and a 2D game has only left and right
        return open(alcOpenDevice((CharSequence) null), ALC_HRTF_SOFT, 0, 0);
    }

    static Device open(long handle, int... attributes) throws IOException {
        if (handle == 0) {
            throw new IOException("OpenAL found no output");
        }
        ALCCapabilities capabilities = ALC.createCapabilities(handle);
        long context = alcCreateContext(handle, attributes);
        if (context == 0) {
            String cause = alcGetString(handle, alcGetError(handle));
            alcCloseDevice(handle);
            throw new IOException("OpenAL could not start the output: " + cause);
        }
        alcSetThreadContext(context);
        AL.setCurrentThread(AL.createCapabilities(capabilities));
        return new Device(handle, context);
    }

    @Override
    public void close() {
        AL.setCurrentThread(null);
        alcSetThreadContext(0);
        alcDestroyContext(context);
        alcCloseDevice(handle);
    }
}
