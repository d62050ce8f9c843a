package dev.mainspring.replay;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.TickObserver;
import dev.mainspring.scene.BlockWriter;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.schedule.States;
import dev.mainspring.system.SystemId;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
public final class Recorder implements TickObserver {
    private static final Logger log = LoggerFactory.getLogger(Recorder.class);

    /** Stands for the checksums of a world that holds something other than plain data. */
    private static final Map<String, Long> NO_SUMS = Map.of("", 0L);

    private final EngineRuntime engine;
    private final Serialiser serialiser;
    private final Path file;
    private final int interval;
    private final FileChannel channel;
    private final BlockWriter blocks;
    private final List<Object> messages = new ArrayList<>();
    private Map<String, States.Saved> states = Map.of();
    private long ticks;
    private boolean hashable = true;

    /** The world's checksums since the last tick, once they were needed. */
    private @Nullable Map<String, Long> sums;

    /** What a task could change, as it was before the running one. */
    private List<Object> beforeTask = List.of();

    /**
     * @param interval the number of ticks from one checksum to the next
     * @throws java.nio.file.FileAlreadyExistsException unless it may overwrite
     */
    public Recorder(EngineRuntime engine, Serialiser serialiser, Path file, boolean overwrite, int interval)
            throws IOException {
        this.engine = engine;
        this.serialiser = serialiser;
        this.file = file;
        this.interval = interval;
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.exists(folder)) {
            Files.createDirectories(folder);
        }
        channel = FileChannel.open(
                file,
                StandardOpenOption.WRITE,
                StandardOpenOption.TRUNCATE_EXISTING,
                overwrite ? StandardOpenOption.CREATE : StandardOpenOption.CREATE_NEW);
        blocks = new BlockWriter(channel, Entry.FORMAT, file.toString());
    }

    @Override
    public void beforeStartUp() {
        log.info("Recording to {}", file);
        serialiser.prepare();
        write(new Entry.Header(
                engine.context().time().seed(), engine.context().time().frequency()));
    }

    @Override
    public void afterStartUp() {
        settled();
    }

    @Override
    public void received(Object message) {
        if (channel.isOpen()) {
            messages.add(message);
        }
    }

    @Override
    public void beforeSystems() {
        if (!channel.isOpen()) {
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
            write(new Entry.Step(messages));
        } catch (RuntimeException e) {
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
        if (channel.isOpen()) {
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
            } catch (IllegalStateException e) {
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
            write(new Entry.Checksums(sums()));
        }
    }

    @Override
    public void beforeTask(Object task) {
        if (channel.isOpen()) {
            beforeTask = List.of(
                    sums(),
                    engine.context().time().number(),
                    engine.context().bus().capture());
        }
    }

    @Override
    public void afterTask(Object task) {
        List<Object> before = beforeTask;
        sums = null;
        beforeTask(task);
        if (!beforeTask.equals(before) && engine.failure().isEmpty()) {
            String what = task instanceof SystemId system
                    ? "Engine.run(" + system.name() + ")"
                    : "a task that " + task.getClass().getName().replaceFirst("\\$\\$Lambda.*", "")
                            + " gave to Engine.submit";
            mark(what + " changed the world. Send a message instead, and let a system make the change");
        }
    }

    private void mark(String reason) {
        log.warn("The recording {} ends after tick {}, since {}", file, ticks, reason);
        write(new Entry.Unreplayable(reason));
        close();
    }

    @Override
    public void beforeShutDown() {
        if (channel.isOpen() && engine.failure().isEmpty()) {
            writeChecksums();
            write(new Entry.End());
            log.info(
                    "Recorded {} ticks to {}, ending at the checksum {}",
                    ticks,
                    file,
                    Long.toHexString(
                            sums().values().stream().mapToLong(Long::longValue).sum()));
        }
        close();
    }

    private void write(Entry entry) {
        try {
            if (channel.isOpen()) {
                blocks.bytes(entry.encode(serialiser));
                blocks.flush();
            }
        } catch (IOException e) {
            log.error("The recording {} ends after tick {}, since it cannot be written", file, ticks, e);
            close();
        }
    }

    public void close() {
        try (FileChannel closing = channel) {
            if (closing.isOpen()) {
                closing.force(true);
            }
        } catch (IOException e) {
            log.error("The end of the recording {} may not be on the disk", file, e);
        }
    }
}
