package dev.mainspring.replay;

import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.BlockReader;
import dev.mainspring.scene.file.Interrupts;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;

/** A recording's entries, one ahead. It ends where the file was cut off. */
final class EntryReader implements AutoCloseable {
    final Entry.Header header;
    final Entry.@Nullable OfRoom room;

    private final Serialiser serialiser;
    private final String name;
    private final InputStream in;
    private final BlockReader blocks;
    private @Nullable Entry next;

    EntryReader(Resource resource, Serialiser serialiser) {
        this.serialiser = serialiser;
        name = Scenes.describe(resource);
        try {
            long size = resource.contentLength();
            in = resource.getInputStream();
            try {
                blocks = new BlockReader(in, size, Entry.FORMAT, name);
                if (!(Entry.read(blocks, serialiser) instanceof Entry.Header first)) {
                    throw new BadFileException(blocks.place(), "it has no header");
                }
                header = first;
                advance();
                room = next instanceof Entry.OfRoom own ? own : null;
                if (room != null) {
                    advance();
                }
            } catch (RuntimeException e) {
                in.close();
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
        next = Interrupts.<@Nullable Entry>suspended(() -> blocks.hasBlock() ? Entry.read(blocks, serialiser) : null);
    }

    /** Version 1 holds no saves. */
    boolean holdsSaves() {
        return blocks.version() > 1;
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw BadFileException.unreadable(name, e);
        }
    }
}
