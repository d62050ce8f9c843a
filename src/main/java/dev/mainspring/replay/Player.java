package dev.mainspring.replay;

import dev.mainspring.annotation.Internal;
import dev.mainspring.clock.ManualClock;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.InboxListener;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.Interrupts;
import dev.mainspring.scene.file.Progress;
import dev.mainspring.scene.save.LoadJournal;
import dev.mainspring.scene.save.SaveQueue;
import dev.mainspring.scene.save.StateNames;
import dev.mainspring.schedule.States;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import org.springframework.core.io.Resource;

/**
 * Runs a recording again. Every message of the inbox was recorded, also those that systems sent to it, so while it
 * plays the inbox is shut and only the recorded ones arrive.
 */
@Internal
public final class Player implements InboxListener, LoadJournal.Playback {
    private static final Logger log = LoggerFactory.getLogger(Player.class);

    private final EngineRuntime engine;
    private final Serialiser serialiser;
    private final SaveQueue saves;
    private final Resource resource;
    private final String file;
    private final boolean verifies;
    private final BooleanSupplier isWatched;
    private final Progress progress;
    private volatile @Nullable EntryReader recording;

    /** Whether a system told the engine to exit, as against a closed window or a signal. */
    private volatile boolean exitedItself;

    private long total;
    private long ticks;
    private long compared;
    private long checksum;
    private long lastEqual = -1;
    private boolean whole;
    private boolean anyData;
    private volatile boolean finished;
    private boolean paced = true;

    /**
     * @param isWatched whether there is a window, or soon will be. Without one it runs unpaced
     */
    public Player(
            EngineRuntime engine,
            Serialiser serialiser,
            SaveQueue saves,
            Resource resource,
            boolean verifies,
            BooleanSupplier isWatched) {
        this.engine = engine;
        this.serialiser = serialiser;
        this.saves = saves;
        this.resource = resource;
        this.verifies = verifies;
        this.isWatched = isWatched;
        file = Scenes.describe(resource);
        CompletableFuture<Void> unused = engine.lifetime()
                .ending()
                .thenRun(() -> exitedItself = engine.context().world().guard().isOwner());
        progress = new Progress("Playing " + file, "ticks");
    }

    /** Before the start-up. It reads the file through, so that a damaged one is refused before any of it plays. */
    public void open() {
        Interrupts.suspendedFor(() -> {
            check();
            recording = new EntryReader(resource, serialiser);
        });
        engine.setReplaying(true);
        if (engine.settings().isRoom()) {
            // Whatever code the match itself ended with, this one says whether the playback was equal
            engine.lifetime().mapExitCode(code -> finished ? 0 : 1);
        }
    }

    private void check() {
        try (EntryReader trial = new EntryReader(resource, serialiser)) {
            if (trial.room != null && !engine.settings().isRoom()) {
                throw new BadFileException(
                        file, "it records a room. Play it with rooms.create(name).modules(...).replay(file).open()");
            }
            if (trial.header.frequency() != engine.context().time().frequency()) {
                throw new BadFileException(
                        file,
                        "it was recorded at another frequency. Set mainspring.clock.frequency="
                                + trial.header.frequency());
            }
            for (; trial.next() != null; trial.advance()) {
                total += trial.next() instanceof Entry.Step ? 1 : 0;
                if (trial.next() instanceof Entry.StateRequests requests) {
                    Map<String, String> unused = renamed(requests);
                }
                whole = trial.next() instanceof Entry.End;
            }
            engine.context().time().restore(0, trial.header.seed());
            log.info("Playing the {} ticks of {}, with its seed {}", total, file, trial.header.seed());
        }
    }

    /** The requests by today's names, without those of discarded states. */
    private Map<String, String> renamed(Entry.StateRequests requests) {
        StateNames names = new StateNames(
                serialiser.codecs(), engine.simulation().timetable().states());
        Map<String, String> today = new TreeMap<>();
        try {
            requests.next()
                    .forEach((state, next) ->
                            names.state(state).ifPresent(name -> today.put(name, names.constant(name, next))));
        } catch (IllegalArgumentException e) {
            throw new BadFileException(file, String.valueOf(e.getMessage()), e);
        }
        return today;
    }

    /** Whether the recording says which save its run resumed from, if any. Otherwise the properties have to. */
    public boolean holdsSaves() {
        EntryReader playing = recording;
        return playing != null && playing.holdsSaves();
    }

    @Override
    public boolean isPlaying() {
        return recording != null;
    }

    @Override
    public byte @Nullable [] nextLoad() {
        EntryReader playing = recording;
        if (playing != null && playing.next() instanceof Entry.Loaded loaded) {
            playing.advance();
            return loaded.save();
        }
        if (playing != null && playing.next() instanceof Entry.Refused refused) {
            playing.advance();
            throw new BadFileException(refused.message());
        }
        return null;
    }

    @Override
    public void beforeStartUp() {
        EntryReader playing = recording;
        if (playing != null && playing.next() instanceof Entry.Restored resumed) {
            restore(resumed);
            playing.advance();
        }
    }

    private void restore(Entry.Restored entry) {
        saves.restore(entry.save(), "the save in " + file);
    }

    /** How many of the recording's ticks have yet to run. */
    public long remaining() {
        return total - ticks;
    }

    @Override
    public void afterStartUp() {
        untilNextTick();
    }

    @Override
    public void beforeTick(long number) {
        if (paced && !isWatched.getAsBoolean()) {
            paced = false;
            engine.clock().unpace();
        }
    }

    @Override
    public boolean admits(Object message) {
        return recording == null;
    }

    @Override
    public void supply(Consumer<Object> inbox) {
        EntryReader playing = recording;
        if (playing != null && playing.next() instanceof Entry.StateRequests requests) {
            States states = engine.simulation().timetable().states();
            Map<String, States.Saved> wanted = states.capture();
            renamed(requests)
                    .forEach((name, next) ->
                            wanted.computeIfPresent(name, (key, now) -> new States.Saved(now.current(), next)));
            states.restore(wanted);
            playing.advance();
        }
        if (playing != null && playing.next() instanceof Entry.Step step) {
            step.messages().forEach(inbox);
            playing.advance();
            progress.at(++ticks);
        }
    }

    @Override
    public void afterTick(long number) {
        untilNextTick();
        if (verifies && recording != null && exitedItself) {
            throw new ReplayException(
                    "The playback of %s differs: the application exits in tick %d, and the recording has %d more"
                            .formatted(file, number, remaining()));
        }
    }

    private void untilNextTick() {
        EntryReader playing = recording;
        if (playing == null) {
            return;
        }
        for (Entry entry = playing.next(); entry != null; playing.advance(), entry = playing.next()) {
            if (entry instanceof Entry.Checksums recorded && verifies) {
                compare(recorded.sums());
            } else if (entry instanceof Entry.Restored restored) {
                restore(restored);
            } else if (entry instanceof Entry.Unreplayable mark) {
                throw new ReplayException("%s cannot be played past tick %d: %s"
                        .formatted(file, engine.context().time().number(), mark.reason()));
            } else if ((entry instanceof Entry.Step || entry instanceof Entry.StateRequests) && remaining() > 0) {
                return;
            }
        }
        finish();
    }

    private void compare(Map<String, Long> recorded) {
        Map<String, Long> actual = engine.context().world().checksums();
        long tick = engine.context().time().number();
        if (!actual.equals(recorded)) {
            String types = Stream.concat(recorded.keySet().stream(), actual.keySet().stream())
                    .filter(type -> !Objects.equals(recorded.get(type), actual.get(type)))
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining(", "));
            String when = lastEqual < 0
                    ? "That is the first checksum, so look at the start-up and its settings"
                    : "They were equal at tick " + lastEqual
                            + (tick - lastEqual > 1
                                    ? ". Record with mainspring.replay.checksum-interval=1 for the exact tick"
                                    : "");
            throw new ReplayException("The playback of %s differs from the recording at tick %d, in %s. %s"
                    .formatted(file, tick, types, when));
        }
        compared++;
        anyData |= !actual.isEmpty();
        lastEqual = tick;
        checksum = actual.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Under a manual clock the test goes on from here, with the inbox open. */
    private void finish() {
        close();
        finished = true;
        String outcome = compared == 0
                ? "No checksum was compared"
                : anyData
                        ? "All %d checksums are equal, the last being %x".formatted(compared, checksum)
                        : "Nothing was verified, since " + RunRecorder.whyEmpty(engine);
        log.atLevel(compared > 0 && !anyData ? Level.WARN : Level.INFO)
                .log("Played {} ticks of {}{}. {}", ticks, file, whole ? "" : ", up to where it was cut off", outcome);
        if (engine.settings().isRoom() || !(engine.clock() instanceof ManualClock)) {
            engine.exit(0);
        }
    }

    public void close() {
        Optional.ofNullable(recording).ifPresent(EntryReader::close);
        recording = null;
        // A room's SHUTDOWN systems are still part of its playback
        engine.setReplaying(engine.settings().isRoom());
    }
}
