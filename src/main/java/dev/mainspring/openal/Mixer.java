package dev.mainspring.openal;

import dev.mainspring.audio.Speaker;
import dev.mainspring.audio.Voice;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The voices in play. Any thread may add one; only the thread that opened the device updates and closes it. */
final class Mixer implements Speaker, AutoCloseable {

    /** How many voices sound at once. */
    static final int VOICES = 64;

    /** How many are kept, counting those that wait for their file, and loops that wait for louder voices to end. */
    private static final int KEPT_VOICES = 4 * VOICES;

    private static final Comparator<Playing> QUIETEST_FIRST =
            Comparator.<Playing>comparingDouble(voice -> voice.loudness).thenComparingLong(voice -> voice.number);

    private static final Logger log = LoggerFactory.getLogger(Mixer.class);

    private final Clips clips;
    private final List<Playing> arrivals = new ArrayList<>();
    private final List<Playing> playing = new ArrayList<>();
    private final ShortBuffer scratch = BufferUtils.createShortBuffer(QueuedSource.SAMPLES_PER_BUFFER);

    /** Counts the voices so far. Guarded by {@link #arrivals}. */
    private long started;

    Mixer(Clips clips) {
        this.clips = clips;
    }

    @Override
    public void play(Voice voice) {
        var clip = clips.get(voice.sound().location());
        synchronized (arrivals) {
            arrivals.add(new Playing(voice, clip, started++));
            if (arrivals.size() > 2 * KEPT_VOICES) {
                dropSurplus(arrivals);
            }
        }
    }

    @Override
    public void preload(String location) {
        var unused = clips.get(location);
    }

    /** Starts, feeds and ends sources, and returns whether any voice is left. */
    boolean update() {
        admitArrivals();
        if (playing.size() > VOICES) {
            dropSurplus(playing);
            sortByLoudness(playing);
        }
        int room = VOICES;
        for (int i = playing.size() - 1; i >= 0; i--) {
            Playing next = playing.get(i);
            boolean loaded = next.clip.isDone();
            boolean goesOn = !next.isOver();
            if (goesOn && loaded) {
                goesOn = room-- > 0 ? next.sound(scratch) : next.giveWay();
            }
            if (!goesOn) {
                playing.remove(i).close();
            }
        }
        return !playing.isEmpty();
    }

    /** Forgets all but loops and music, so that effects from a time with no device do not all sound when it is back. */
    void dropEffects() {
        admitArrivals();
        dropSurplus(playing);
        playing.stream().filter(each -> !each.loops()).forEach(Playing::close);
        playing.removeIf(each -> !each.loops());
    }

    private void admitArrivals() {
        synchronized (arrivals) {
            playing.addAll(arrivals);
            arrivals.clear();
        }
    }

    /** Effects go before loops, since a loop that is dropped would be missed for good. */
    private static void dropSurplus(List<Playing> voices) {
        if (voices.size() > KEPT_VOICES) {
            sortByLoudness(voices);
            voices.sort(Comparator.comparing(each -> each.loops() && each.loudness >= 0));
            List<Playing> surplus = voices.subList(0, voices.size() - KEPT_VOICES);
            surplus.forEach(Playing::close);
            surplus.clear();
        }
    }

    private static void sortByLoudness(List<Playing> voices) {
        voices.forEach(Playing::measure);
        voices.sort(QUIETEST_FIRST);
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
        private final long number;
        private @Nullable QueuedSource source;

        /** As last measured, since other threads change the volume while the voices are sorted. Negative if over. */
        private float loudness;

        Playing(Voice voice, CompletableFuture<Optional<Clip>> clip, long number) {
            this.number = number;
            this.voice = voice;
            this.clip = clip;
        }

        void measure() {
            if (isOver()) {
                loudness = -1;
            } else if (voice.isMusic()) {
                loudness = Float.POSITIVE_INFINITY;
            } else {
                loudness = voice.sound().volume()
                        * (clip.isDone() ? clip.join().map(Clip::peak).orElse(0f) : 1);
            }
        }

        boolean loops() {
            return voice.sound().looping();
        }

        boolean isOver() {
            return voice.isStopped() || (clip.isDone() && clip.join().isEmpty());
        }

        /** Starts or feeds its source, and returns false once it has ended. */
        boolean sound(ShortBuffer scratch) {
            try {
                if (source == null) {
                    source = new QueuedSource(voice, clip.join().orElseThrow());
                }
                return source.update(scratch);
            } catch (IOException e) {
                log.error("Cannot play {}: {}", voice.sound().location(), e.getMessage());
                return false;
            }
        }

        /** Falls silent, and returns whether it starts again when there is room. */
        boolean giveWay() {
            close();
            return loops();
        }

        void close() {
            if (source != null) {
                source.close();
                source = null;
            }
        }
    }
}
