package dev.mainspring.replay;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.InboxListener;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.BlockWriter;
import dev.mainspring.scene.save.LoadJournal;
import dev.mainspring.schedule.States;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.Snapshot;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes a recording as the engine runs. A tick's messages reach the operating system before its systems run, so a
 * crash is in the file. Whatever goes wrong here ends the recording, never the game.
 */
@Internal
public final class RunRecorder implements InboxListener, LoadJournal {
    private static final Logger log = LoggerFactory.getLogger(RunRecorder.class);

    /** Stands for the checksums of a world that holds something other than plain data. */
    private static final Map<String, Long> NO_SUMS = Map.of("", 0L);

    private final EngineRuntime engine;
    private final Serialiser serialiser;
    private final Path file;
    private final int interval;
    private final byte @Nullable [] roomEntry;

    /** Not a channel, which an interrupt of the clock's thread would close. */
    private final FileOutputStream out;

    private final BlockWriter blocks;
    private final List<Object> messages = new ArrayList<>();
    private Map<String, States.Saved> states = Map.of();
    private long ticks;
    private boolean hashable = true;
    private boolean anyData;
    private volatile boolean open = true;

    /** The world's checksums since the last tick, once they were needed. */
    private @Nullable Map<String, Long> sums;

    /** What a task could change, as it was before the running one. Empty if none is running. */
    private List<Object> beforeTask = List.of();

    /**
     * @param room null for the application's engine
     * @throws java.nio.file.FileAlreadyExistsException unless it may overwrite
     */
    RunRecorder(
            EngineRuntime engine,
            Serialiser serialiser,
            Path file,
            FileSettings.Replays settings,
            @Nullable RoomStart room)
            throws IOException {
        this.engine = engine;
        this.serialiser = serialiser;
        this.file = file;
        interval = settings.checksumInterval();
        roomEntry = room == null ? null : encode(room);
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.exists(folder)) {
            Files.createDirectories(folder);
        }
        if (!settings.overwrite()) {
            Files.createFile(file);
        }
        out = new FileOutputStream(file.toFile());
        blocks = new BlockWriter(out, Entry.FORMAT, file.toString());
    }

    private byte[] encode(RoomStart room) {
        try {
            byte[] entry = new Entry.OfRoom(room.name(), room.arguments()).encode(serialiser);
            Entry unused = Entry.decode(entry, serialiser, "they would not load");
            return entry;
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    "The room cannot be recorded, because of the values given to with(): " + e.getMessage(), e);
        }
    }

    /** The end of a sentence about checksums that covered nothing. */
    static String whyEmpty(EngineRuntime engine) {
        return "the world was always empty"
                + (engine.settings().isRoom()
                        ? ""
                        : ". If the games run in rooms, record each with RoomBuilder.recordTo");
    }

    @Override
    public void beforeStartUp() {
        log.info("Recording to {}", file);
        serialiser.codecs().catalog().scopes().prepare();
        write(new Entry.Header(
                engine.context().time().seed(), engine.context().time().frequency()));
        Optional.ofNullable(roomEntry).ifPresent(this::write);
    }

    @Override
    public void afterStartUp() {
        settled();
    }

    @Override
    public void received(Object message) {
        if (open) {
            messages.add(message);
        }
    }

    @Override
    public void beforeSystems() {
        if (!open) {
            return;
        }
        Map<String, String> requests = new TreeMap<>();
        currentStates().forEach((name, state) -> {
            if (state.next() != null && !state.equals(states.get(name))) {
                requests.put(name, state.next());
            }
        });
        if (!requests.isEmpty()) {
            write(new Entry.StateRequests(requests));
        }
        try {
            byte[] step = new Entry.Step(messages).encode(serialiser);
            if (!messages.isEmpty()) {
                // A playback would refuse the whole file for one message that cannot be read
                Entry unused = Entry.decode(step, serialiser, "it would not load");
            }
            write(step);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
            String types = messages.stream()
                    .map(message -> message.getClass().getSimpleName())
                    .distinct()
                    .collect(Collectors.joining(", "));
            mark("a message (%s) could not be recorded: %s".formatted(types, e.getMessage()));
        }
        messages.clear();
    }

    @Override
    public void afterTick(long number) {
        ticks++;
        settled();
    }

    private void settled() {
        sums = null;
        if (open) {
            states = currentStates();
            if (ticks % interval == 0) {
                writeChecksums();
            }
        }
    }

    private Map<String, States.Saved> currentStates() {
        return engine.simulation().timetable().states().capture();
    }

    private Map<String, Long> sums() {
        if (sums == null) {
            try {
                sums = engine.context().world().checksums();
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                if (hashable) {
                    log.error("{} lacks checksums, so a playback cannot be compared with it: {}", file, e.getMessage());
                }
                hashable = false;
                sums = NO_SUMS;
            }
        }
        return sums;
    }

    private void writeChecksums() {
        if (!sums().equals(NO_SUMS)) {
            anyData |= !sums().isEmpty();
            write(new Entry.Checksums(sums()));
        }
    }

    @Override
    public void beforeTask(Object task) {
        beforeTask = changeable();
    }

    private List<Object> changeable() {
        return open
                ? List.of(
                        sums(),
                        engine.context().time().number(),
                        engine.context().bus().capture())
                : List.of();
    }

    @Override
    public void afterTask(Object task) {
        List<Object> before = beforeTask;
        beforeTask = List.of();
        sums = null;
        if (open && engine.failure().isEmpty() && differs(before)) {
            String what = task instanceof SystemId system
                    ? "Engine.run(" + system.name() + ")"
                    : task instanceof Snapshot
                            ? "Engine.rollBack, called from outside the engine,"
                            : "a task that " + task.getClass().getName().replaceFirst("\\$\\$Lambda.*", "")
                                    + " gave to Engine.submit";
            mark(what + " changed the world. Send a message instead, and let a system make the change");
        }
    }

    private boolean differs(List<Object> before) {
        try {
            return !changeable().equals(before);
        } catch (RuntimeException | StackOverflowError e) {
            // Only different messages get as far as their own equals()
            return true;
        }
    }

    private void mark(String reason) {
        log.warn("The recording {} ends after tick {}, since {}", file, ticks, reason);
        write(new Entry.Unreplayable(reason));
        close();
    }

    @Override
    public void beforeShutDown() {
        if (open && engine.failure().isEmpty()) {
            writeChecksums();
            write(new Entry.End());
            if (anyData || !hashable) {
                log.info(
                        "Recorded {} ticks to {}, ending at the checksum {}",
                        ticks,
                        file,
                        Long.toHexString(sums().values().stream()
                                .mapToLong(Long::longValue)
                                .sum()));
            } else {
                log.warn("Recorded {} ticks to {}, but {}", ticks, file, whyEmpty(engine));
            }
        }
        close();
    }

    @Override
    public void loaded(byte[] save) {
        embed(new Entry.Loaded(save));
    }

    @Override
    public void refused(BadFileException reason) {
        write(new Entry.Refused(String.valueOf(reason.getMessage())));
    }

    @Override
    public void restored(byte[] save) {
        embed(new Entry.Restored(save));
        sums = null;
        states = currentStates();
        if (!beforeTask.isEmpty()) {
            // The playback repeats the load, so only what the running task does after it counts
            beforeTask = changeable();
        }
    }

    private void embed(Entry save) {
        try {
            write(save);
        } catch (OutOfMemoryError e) {
            mark("a save that was loaded is too large to be recorded");
        }
    }

    private void write(Entry entry) {
        if (open) {
            write(entry.encode(serialiser));
        }
    }

    private void write(byte[] entry) {
        try {
            if (open) {
                blocks.bytes(entry);
                blocks.flush();
            }
        } catch (IOException e) {
            log.error("The recording {} ends after tick {}, since it cannot be written", file, ticks, e);
            close();
        }
    }

    public synchronized void close() {
        if (open) {
            open = false;
            try (out) {
                out.getFD().sync();
            } catch (IOException e) {
                log.error("The end of the recording {} may not be on the disk", file, e);
            }
        }
    }
}
