package dev.mainspring.graphics;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import org.springframework.core.io.ResourceLoader;

/** Reads images and fonts as streams, so that they load from inside a jar too. */
final class AssetFiles {

    static final int MAX_MEGABYTES = 128;

    private final ResourceLoader resources;

    AssetFiles(ResourceLoader resources) {
        this.resources = resources;
    }

    /** In native memory, for stb, which the garbage collector frees. */
    ByteBuffer read(String location) throws IOException {
        try (InputStream in = resources.getResource(location).getInputStream()) {
            byte[] bytes = in.readNBytes(MAX_MEGABYTES << 20);
            if (in.read() >= 0) {
                throw new IOException("it is larger than " + MAX_MEGABYTES + " MB");
            }
            return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
        } catch (FileNotFoundException | NoSuchFileException | IllegalArgumentException e) {
            throw new IOException(
                    "there is no such file. Write classpath:NAME for one in src/main/resources, or file:PATH", e);
        }
    }
}
