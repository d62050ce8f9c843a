package dev.mainspring.openal;

import dev.mainspring.annotation.Internal;
import dev.mainspring.audio.Speaker;
import dev.mainspring.audio.Voice;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.ResourceLoader;

/**
 * Plays through OpenAL. It starts no thread and opens no device before the first sound, so a server pays nothing. With
 * no device it still reads each file once, so that a bad one is found on any machine.
 */
@Internal
public final class OpenAlSpeaker implements Speaker, AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(OpenAlSpeaker.class);
    private static final Duration UPDATE_PERIOD = Duration.ofMillis(10);
    private static final Duration RECONNECT_PERIOD = Duration.ofSeconds(1);
    private static final Duration LONGEST_CLOSE = Duration.ofSeconds(2);

    private final ThreadPoolExecutor loader = new ThreadPoolExecutor(
            0,
            1,
            5,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            task -> daemon(task, "mainspring-sound-loader"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final Mixer mixer;
    private final Thread feeder;
    private final AtomicBoolean started = new AtomicBoolean();
    private final Set<String> checked = ConcurrentHashMap.newKeySet();
    private final boolean waitsForDevice;
    private volatile boolean silent;

    /**
     * It does not wait for a first device on Linux. A desktop's sound server always offers one there, and on a machine
     * with none ALSA prints errors at every attempt.
     */
    OpenAlSpeaker(ResourceLoader resources, @Nullable Callable<Device> device) {
        this(resources, device, !System.getProperty("os.name").startsWith("Linux"));
    }

    OpenAlSpeaker(ResourceLoader resources, @Nullable Callable<Device> device, boolean waitsForDevice) {
        this.waitsForDevice = waitsForDevice;
        this.mixer = new Mixer(new Clips(resources, loader));
        this.silent = device == null;
        this.feeder = daemon(device == null ? () -> {} : () -> feed(device), "mainspring-sound");
    }

    public static OpenAlSpeaker onDefaultDevice(ResourceLoader resources) {
        return new OpenAlSpeaker(resources, Device::openDefault);
    }

    public static OpenAlSpeaker silent(ResourceLoader resources) {
        return new OpenAlSpeaker(resources, null);
    }

    @Override
    public void play(Voice voice) {
        if (silent) {
            preload(voice.sound().location());
        } else {
            mixer.play(voice);
            wake();
        }
    }

    @Override
    public void preload(String location) {
        if (checked.add(location)) {
            mixer.preload(location);
            wake();
        }
    }

    private void wake() {
        if (!silent && started.compareAndSet(false, true)) {
            feeder.start();
        }
        LockSupport.unpark(feeder);
    }

    private void feed(Callable<Device> opener) {
        try (Device device = open(opener);
                mixer) {
            log.debug("Sound is on, through {}", device);
            while (!silent) {
                if (!device.isConnected()) {
                    reconnect(device);
                } else if (mixer.update()) {
                    LockSupport.parkNanos(UPDATE_PERIOD.toNanos());
                } else {
                    LockSupport.park();
                }
            }
        } catch (IOException e) {
            log.debug("No sound device came", e);
        } catch (Exception | LinkageError e) {
            log.warn("OpenAL failed, so the application runs silent", e);
        } finally {
            silent = true;
        }
    }

    private Device open(Callable<Device> opener) throws Exception {
        for (boolean first = true; ; first = false) {
            try {
                return opener.call();
            } catch (IOException e) {
                if (first) {
                    log.warn("There is no sound device ({}), so the application runs silent", e.getMessage());
                }
                if (!waitsForDevice || !awaitNextAttempt()) {
                    throw e;
                }
            }
        }
    }

    private void reconnect(Device device) {
        log.warn("The sound device has gone. Sound returns as soon as the system has an output again");
        boolean trying = true;
        while (trying) {
            trying = !(device.reopen() && device.isConnected()) && awaitNextAttempt();
        }
    }

    /** Returns false if the speaker has been closed meanwhile. */
    private boolean awaitNextAttempt() {
        // Every new sound unparks this thread, and must not cause another attempt
        long next = System.nanoTime() + RECONNECT_PERIOD.toNanos();
        while (!silent && next - System.nanoTime() > 0) {
            LockSupport.parkNanos(next - System.nanoTime());
        }
        mixer.dropEffects();
        return !silent;
    }

    @Override
    public void close() throws InterruptedException {
        silent = true;
        loader.shutdown();
        LockSupport.unpark(feeder);
        feeder.join(LONGEST_CLOSE.toMillis());
        loader.awaitTermination(LONGEST_CLOSE.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static Thread daemon(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
