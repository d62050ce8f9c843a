package dev.mainspring.openal;

import dev.mainspring.audio.Speaker;
import dev.mainspring.audio.Voice;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The voices in play. Any thread may add one; only the thread that opened the device updates and closes it. */
final class Mixer implements Speaker, AutoCloseable {

    static final int VOICES = 64;

    private static final Logger log = LoggerFactory.getLogger(Mixer.class);

    private final Clips clips;
    private final Deque<Playing> arrivals = new ArrayDeque<>();
    private final List<Playing> playing = new ArrayList<>();
    private final ShortBuffer scratch = BufferUtils.createShortBuffer(Source.SAMPLES_PER_BUFFER);

    Mixer(Clips clips) {
        this.clips = clips;
    }

    @Override
    public void play(Voice voice) {
        Playing arrival = new Playing(voice, clips.get(voice.sound().location()));
        synchronized (arrivals) {
            arrivals.add(arrival);
            if (arrivals.size() > VOICES) {
                arrivals.remove(leastMissed(arrivals));
            }
        }
    }

    @Override
    public void preload(String location) {
        var unused = clips.get(location);
    }

    /** Starts, feeds and ends sources, and returns whether any voice is left. */
    boolean update() {
        synchronized (arrivals) {
            for (Playing arrival = arrivals.poll(); arrival != null; arrival = arrivals.poll()) {
                playing.add(arrival);
            }
        }
        while (playing.size() > VOICES) {
            Playing evicted = leastMissed(playing);
            playing.remove(evicted);
            evicted.close();
        }
        for (int i = 0; i < playing.size(); i++) {
            if (!playing.get(i).update(scratch)) {
                playing.remove(i--).close();
            }
        }
        return !playing.isEmpty();
    }

    /** The oldest of the least important. The music goes last, however many loops pile up. */
    private static Playing leastMissed(Iterable<Playing> oldestFirst) {
        Playing least = oldestFirst.iterator().next();
        for (Playing candidate : oldestFirst) {
            if (candidate.importance() < least.importance()) {
                least = candidate;
            }
        }
        return least;
    }

    @Override
    public void close() {
        playing.forEach(Playing::close);
        playing.clear();
    }

    /** A voice, which waits for its clip and then has a source. */
    private static final class Playing {

        private final Voice voice;
        private final CompletableFuture<Optional<Clip>> clip;
        private @Nullable Source source;

        Playing(Voice voice, CompletableFuture<Optional<Clip>> clip) {
            this.voice = voice;
            this.clip = clip;
        }

        int importance() {
            if (voice.isStopped() || isUnplayable()) {
                return 0;
            }
            return voice.isMusic() ? 3 : voice.sound().looping() ? 2 : 1;
        }

        private boolean isUnplayable() {
            return clip.isDone() && clip.join().isEmpty();
        }

        boolean update(ShortBuffer scratch) {
            if (voice.isStopped() || isUnplayable()) {
                return false;
            }
            if (source == null && clip.isDone()) {
                try {
                    source = new Source(voice, clip.join().orElseThrow());
                } catch (IOException e) {
                    log.error("Cannot play {}: {}", voice.sound().location(), e.getMessage());
                    return false;
                }
            }
            return source == null || source.update(scratch);
        }

        void close() {
            if (source != null) {
                source.close();
            }
        }
    }
}
