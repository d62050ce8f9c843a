package dev.mainspring.openal;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetError;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTReopenDevice.alcReopenDeviceSOFT;

import java.io.IOException;
import java.util.stream.IntStream;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;

/** An open device, with a context that is current on the opening thread alone. */
record Device(long handle, long context) implements AutoCloseable {

    static Device openDefault() throws IOException {
        return open(alcOpenDevice((CharSequence) null), 0);
    }

    /** The attributes are pairs of a name and a value, and then a 0. */
    static Device open(long handle, int... attributes) throws IOException {
        if (handle == 0) {
            throw new IOException("OpenAL found no output");
        }
        ALCCapabilities capabilities = ALC.createCapabilities(handle);
        long context = alcCreateContext(handle, withSettings(attributes));
        if (context == 0) {
            String cause = alcGetString(handle, alcGetError(handle));
            alcCloseDevice(handle);
            throw new IOException("OpenAL could not start the output: " + cause);
        }
        alcSetThreadContext(context);
        AL.setCurrentThread(AL.createCapabilities(capabilities));
        return new Device(handle, context);
    }

    /** A head model would colour the sound on headphones. The limiter turns a loud mix down, so that it never clips. */
    private static int[] withSettings(int... attributes) {
        IntStream settings = IntStream.of(ALC_HRTF_SOFT, ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE);
        return IntStream.concat(settings, IntStream.of(attributes)).toArray();
    }

    /** False once the output has been unplugged. OpenAL then stops every source, and never reconnects by itself. */
    boolean isConnected() {
        return alcGetInteger(handle, ALC_CONNECTED) != ALC_FALSE;
    }

    /** Tries to move to the system's present default output. Sources and buffers stay valid. */
    boolean reopen() {
        return alcReopenDeviceSOFT(handle, (CharSequence) null, withSettings(0));
    }

    @Override
    public void close() {
        AL.setCurrentThread(null);
        alcSetThreadContext(0);
        alcDestroyContext(context);
        alcCloseDevice(handle);
    }
}
