package dev.mainspring.benchmarks;

import dev.mainspring.scene.Saves;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.util.FileSystemUtils;

/** Saves or loads entities of two components, beside writing and syncing, or reading, the save's bytes as they are. */
@State(Scope.Thread)
public class SaveAndLoad {

    @Param({"save", "load"})
    String direction;

    @Param("1000000")
    int per;

    private App app;
    private Saves saves;
    private Path folder;
    private Path file;
    private byte[] bytes;
    private long checksum;

    @Setup
    public void start() throws IOException {
        app = App.of();
        saves = app.context().getBean(Saves.class);
        folder = Files.createTempDirectory("mainspring-benchmark");
        file = folder.resolve("world.save");
        Components.populate(app.world(), per);
        checksum = app.world().checksum();
        saves.save(file);
        bytes = Files.readAllBytes(file);
    }

    @TearDown
    public void stop() throws IOException {
        app.world().spawn();
        saves.load(file);
        App.check(app.world().checksum() == checksum, "saving and loading");
        app.close();
        FileSystemUtils.deleteRecursively(folder);
    }

    @Benchmark
    public void mainspring() {
        if (direction.equals("save")) {
            saves.save(file);
        } else {
            saves.load(file);
        }
    }

    @Benchmark
    public byte[] raw() throws IOException {
        if (direction.equals("load")) {
            return Files.readAllBytes(file);
        }
        try (FileChannel channel =
                FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            for (ByteBuffer buffer = ByteBuffer.wrap(bytes); buffer.hasRemaining(); ) {
                channel.write(buffer);
            }
            channel.force(true);
        }
        return bytes;
    }
}
