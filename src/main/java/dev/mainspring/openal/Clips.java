package dev.mainspring.openal;

import dev.mainspring.engine.asset.AssetFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.ResourceLoader;

/** Reads sound files in the background. It keeps the short ones, and remembers the bad ones so as to say so once. */
final class Clips {

    private static final Logger log = LoggerFactory.getLogger(Clips.class);

    private final AssetFiles files;
    private final Executor loader;
    private final Map<String, CompletableFuture<Optional<Clip>>> known = new ConcurrentHashMap<>();

    Clips(ResourceLoader resources, Executor loader) {
        this.files = new AssetFiles(resources);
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
            Clip clip = decode(files.read(location));
            if (!clip.format().isShort()) {
                known.remove(location); // a track leaves memory with its last voice
            }
            return Optional.of(clip);
        } catch (IOException e) {
            log.error("Cannot play {}: {}", location, e.getMessage());
        } catch (OutOfMemoryError e) {
            log.error(
                    "Cannot play {}: {}",
                    location,
                    AssetFiles.tooLargeForMemory(e).getMessage());
        } catch (RuntimeException | LinkageError e) {
            log.error("Cannot play {}: {}", location, e.toString());
        }
        return Optional.empty();
    }

    /** The four letters at that place in a file, or nothing if it ends before them. */
    static String tag(ByteBuffer file, int at) {
        return at + 4 > file.limit()
                ? ""
                : StandardCharsets.US_ASCII.decode(file.slice(at, 4)).toString();
    }

    /** Goes by the content, since a name may lie. */
    private static Clip decode(ByteBuffer file) throws IOException {
        return switch (tag(file, 0)) {
            case "RIFF", "RIFX", "RF64", "BW64" -> WavFile.decode(file);
            case "OggS" -> {
                Vorbis vorbis = Vorbis.of(file);
                yield vorbis.format().isShort() ? DecodedClip.decode(vorbis) : vorbis;
            }
            default -> throw new IOException("it is neither Ogg Vorbis nor WAV. Save it as one of those");
        };
    }
}
