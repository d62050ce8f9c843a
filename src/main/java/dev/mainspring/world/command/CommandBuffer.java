package dev.mainspring.world.command;

import dev.mainspring.world.storage.Bundle;
import dev.mainspring.world.storage.Bundles;
import dev.mainspring.world.storage.Capacity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Commands, in order, that have not applied yet. It keeps no records: each command is a few words, with the bits of its
 * components' fields. Neighbouring commands of one kind and one issuer form a run.
 */
public final class CommandBuffer {
    private static final long CLOSED = -1;

    private final Bundles bundles;

    public long[] words = {};

    /** The fields that are references, each at the index of its word. It is empty until a command has one. */
    public @Nullable Object[] references = {};

    /** The index after the last word. */
    public int end;

    private int peak;

    /** For each run, its issuer in the high half and its kind in the low half; and the index of its first word. */
    private long[] keys = {};

    private int[] starts = {};
    private long openKey = CLOSED;
    int runs;

    CommandBuffer(Bundles bundles) {
        this.bundles = bundles;
    }

    /** Adds a command, and returns the index of its first word. The caller writes the words. */
    int append(int issuer, int kind, int width) {
        long key = (long) issuer << 32 | kind;
        int at = end;
        if (key != openKey || at + width > words.length) {
            open(key, width);
        }
        end = at + width;
        return at;
    }

    private void open(long key, int width) {
        if (key != openKey) {
            if (runs == keys.length) {
                keys = Arrays.copyOf(keys, Capacity.grown(runs));
                starts = Arrays.copyOf(starts, keys.length);
            }
            keys[runs] = key;
            starts[runs++] = end;
            openKey = key;
        }
        if (end + width > words.length) {
            words = Arrays.copyOf(words, Math.max(end + width, Capacity.grown(words.length)));
        }
        if (references.length < words.length && (references.length > 0 || bundle(runs - 1).hasReferences)) {
            references = Arrays.copyOf(references, words.length);
        }
    }

    /** Makes the next command start a run, and returns the number of that run. */
    int closeRun() {
        openKey = CLOSED;
        return runs;
    }

    /** Adds all the other buffer's commands to the end of this one. */
    void addAll(CommandBuffer other) {
        for (int run = 0; run < other.runs; run++) {
            int length = other.end(run) - other.start(run);
            int at = append(other.issuer(run), (int) other.keys[run], length);
            System.arraycopy(other.words, other.start(run), words, at, length);
            if (other.bundle(run).hasReferences) {
                System.arraycopy(other.references, other.start(run), references, at, length);
            }
        }
    }

    Verb verb(int run) {
        return Verb.of((int) keys[run]);
    }

    Bundle bundle(int run) {
        return bundles.byId(Verb.bundle((int) keys[run]));
    }

    int issuer(int run) {
        return (int) (keys[run] >>> 32);
    }

    int width(int run) {
        return verb(run).width(bundle(run));
    }

    int start(int run) {
        return starts[run];
    }

    int end(int run) {
        return run + 1 < runs ? starts[run + 1] : end;
    }

    /** Drops the runs from this one on. */
    void truncate(int run) {
        if (run < runs) {
            if (references.length > 0) {
                Arrays.fill(references, starts[run], end, null);
            }
            peak = Math.max(peak, end);
            end = starts[run];
            runs = run;
            openKey = CLOSED;
        }
    }

    /** If it is empty, gives back the memory that it has not needed since the last trim. */
    void trim() {
        if (runs == 0 && words.length > 2 * Capacity.grown(peak)) {
            words = new long[peak];
            references = new Object[0];
        }
        if (runs == 0 && keys.length > 2 * Capacity.grown(peak)) {
            keys = new long[0];
            starts = new int[0];
        }
        peak = 0;
    }
}
