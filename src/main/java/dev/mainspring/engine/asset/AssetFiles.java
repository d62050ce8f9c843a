package dev.mainspring.engine.asset;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.ResourceLoader;
import org.springframework.util.ResourceUtils;

/** Reads whole files as streams, so that they load from inside a jar too. Any thread may call it. */
public final class AssetFiles {

    public static final int MAX_BYTES = 128 << 20;

    private final ResourceLoader resources;

    public AssetFiles(ResourceLoader resources) {
        this.resources = resources;
    }

    /**
     * Reads into native memory, which native decoders need and the garbage collector frees. The message of the
     * exception completes a sentence such as "Cannot load the image: ".
     */
    public ByteBuffer read(String location) throws IOException {
        try {
            Resource resource = find(location);
            int expected = withinLimit(resource.contentLength());
            try (InputStream in = resource.getInputStream()) {
                return read(in, expected);
            }
        } catch (FileNotFoundException | NoSuchFileException | IllegalArgumentException e) {
            throw new IOException(
                    "there is no such file. Write classpath:NAME for one in src/main/resources, or file:PATH", e);
        } catch (OutOfMemoryError e) {
            throw tooLargeForMemory(e);
        }
    }

    /** For a failed allocation of one large buffer, after which the JVM is as healthy as before. */
    public static IOException tooLargeForMemory(OutOfMemoryError cause) {
        return new IOException("it does not fit in the JVM's memory. Make it smaller, or raise -Xmx", cause);
    }

    /** Spring reads {@code file:} as a URL, in which # and % are special. People mostly write a plain path there. */
    private Resource find(String location) {
        if (!location.startsWith(ResourceUtils.FILE_URL_PREFIX)) {
            return resources.getResource(location);
        }
        File plain = new File(location.substring(ResourceUtils.FILE_URL_PREFIX.length()));
        return plain.isFile() ? new FileSystemResource(plain) : resources.getResource(location.replace("#", "%23"));
    }

    /** The expected length may be too small: a pipe or a server need not tell it. */
    private static ByteBuffer read(InputStream in, int expected) throws IOException {
        ByteBuffer file = ByteBuffer.allocateDirect(expected);
        byte[] chunk = new byte[1 << 16];
        for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
            if (count > file.remaining()) {
                int needed = withinLimit((long) file.position() + count);
                file = ByteBuffer.allocateDirect(Math.min(MAX_BYTES, 2 * needed))
                        .put(file.flip());
            }
            file.put(chunk, 0, count);
        }
        return file.flip();
    }

    private static int withinLimit(long bytes) throws IOException {
        if (bytes > MAX_BYTES) {
            throw new IOException("it is over " + (MAX_BYTES >> 20) + " MB. Compress it, or split it into parts");
        }
        return (int) Math.max(0, bytes);
    }
}
