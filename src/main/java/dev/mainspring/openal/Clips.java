package dev.mainspring.openal;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.Resource;
import org.springframework.core.io.ResourceLoader;

/** Reads sound files in the background. It keeps the short ones, and remembers the bad ones so as to say so once. */
final class Clips {

    static final int LARGEST_FILE = 128 << 20;

    private static final Logger log = LoggerFactory.getLogger(Clips.class);

    private final ResourceLoader resources;
    private final Executor loader;
    private final Map<String, CompletableFuture<Optional<Clip>>> known = new ConcurrentHashMap<>();

    Clips(ResourceLoader resources, Executor loader) {
        this.resources = resources;
        this.loader = loader;
    }

    /** Completes with nothing if the file cannot be played. */
    CompletableFuture<Optional<Clip>> get(String location) {
        CompletableFuture<Optional<Clip>> clip = new CompletableFuture<>();
        CompletableFuture<Optional<Clip>> earlier = known.putIfAbsent(location, clip);
        if (earlier != null) {
            return earlier;
        }
        loader.execute(() -> clip.complete(load(location)));
        return clip;
    }

    private Optional<Clip> load(String location) {
        try {
            Clip clip = decode(read(resources.getResource(location)));
            if (!clip.format().isShort()) {
                known.remove(location); // a track leaves memory with its last voice
            }
            return Optional.of(clip);
        } catch (FileNotFoundException | NoSuchFileException e) {
            log.error("Cannot play {}: there is no such file. Check its name, and its classpath: or file:", location);
        } catch (IOException e) {
            log.error("Cannot play {}: {}", location, e.getMessage());
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            log.error("Cannot play {}: {}", location, e.toString());
        }
        return Optional.empty();
    }

    private static byte[] read(Resource resource) throws IOException {
        if (!resource.isFile() || resource.contentLength() <= LARGEST_FILE) {
            try (InputStream in = resource.getInputStream()) {
                byte[] file = in.readNBytes(LARGEST_FILE);
                if (in.read() < 0) {
                    return file;
                }
            }
        }
        throw new IOException("it is over " + (LARGEST_FILE >> 20) + " MB. Save it as Ogg Vorbis, or in parts");
    }

    /** Goes by the content, since a name may lie. */
    private static Clip decode(byte[] file) throws IOException {
        return switch (new String(file, 0, Math.min(4, file.length), StandardCharsets.US_ASCII)) {
            case "RIFF" -> Samples.ofWav(file);
            case "OggS" -> {
                Vorbis vorbis = Vorbis.of(file);
                yield vorbis.format().isShort() ? Samples.decode(vorbis) : vorbis;
            }
            default -> throw new IOException("it is neither Ogg Vorbis nor WAV. Save it as one of those");
        };
    }
}
