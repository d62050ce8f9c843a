package dev.mainspring.replay;

import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.BlockReader;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;

/** A recording's entries, one ahead. It ends where the file was cut off. */
final class Recording implements AutoCloseable {
    final Entry.Header header;

    private final Serialiser serialiser;
    private final String name;
    private final ReadableByteChannel channel;
    private final BlockReader blocks;
    private @Nullable Entry next;

    Recording(Resource resource, Serialiser serialiser) {
        this.serialiser = serialiser;
        name = Scenes.describe(resource);
        try {
            long size = resource.contentLength();
            channel = resource.readableChannel();
            try {
                blocks = new BlockReader(channel, size, Entry.FORMAT, name);
                if (!(Entry.read(blocks, serialiser) instanceof Entry.Header first)) {
                    throw new BadFileException(blocks.place(), "it has no header");
                }
                header = first;
                advance();
            } catch (RuntimeException e) {
                channel.close();
                throw e;
            }
        } catch (IOException e) {
            throw BadFileException.unreadable(name, e);
        }
    }

    @Nullable
    Entry next() {
        return next;
    }

    void advance() {
        next = blocks.hasBlock() ? Entry.read(blocks, serialiser) : null;
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw BadFileException.unreadable(name, e);
        }
    }
}
