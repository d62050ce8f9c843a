package dev.mainspring.world.command;

import dev.mainspring.world.Entity;
import dev.mainspring.world.storage.Table;
import java.util.Arrays;

/** Commands, in order, that have not applied yet. */
final class CommandBuffer {

    enum Verb {
        SPAWN,
        DESPAWN,
        INSERT,
        REMOVE,
        SET_PARENT,
        REMOVE_PARENT
    }

    private static final Verb[] VERBS = Verb.values();
    private static final Object[] NO_VALUES = {};
    private static final int FEW = 16;

    // A command is two longs: its entity; and where its values end, its issuer and its verb.
    private long[] commands = {};
    Object[] values = NO_VALUES;
    private int valueCount;

    /** Of the last batch that had more than a few. */
    private int lastValueCount;

    int size;

    /** Adds a command that takes the values given since the last one. */
    @SuppressWarnings("EnumOrdinal") // read back through VERBS
    void add(Verb verb, int issuer, long entity) {
        int at = size * 2;
        if (at == commands.length) {
            commands = Arrays.copyOf(commands, Table.grown(size) * 2);
        }
        commands[at + 1] = (long) valueCount << 32 | issuer << 3 | verb.ordinal();
        commands[at] = entity;
        size++;
    }

    void give(Object value) {
        makeRoom(1);
        values[valueCount++] = value;
    }

    /** For a command that reads only the value before its {@link #end}, so that neighbours can share one. */
    void share(Object value) {
        if (valueCount == 0 || values[valueCount - 1] != value) {
            give(value);
        }
    }

    void give(Object[] operands, int from, int count) {
        makeRoom(count);
        for (int i = 0; i < count; i++) {
            values[valueCount + i] = operands[from + i];
        }
        valueCount += count;
    }

    private void makeRoom(int count) {
        if (valueCount + count > values.length) {
            int wanted = valueCount + count;
            values = Arrays.copyOf(values, wanted <= FEW ? FEW : Math.max(lastValueCount, valueCount + wanted));
        }
    }

    /** Moves all the other buffer's commands to the end of this one. */
    void take(CommandBuffer other) {
        for (int i = 0; i < other.size; i++) {
            give(other.values, other.start(i), other.end(i) - other.start(i));
            add(other.verb(i), other.issuer(i), other.entity(i));
        }
        other.truncate(0);
    }

    Verb verb(int command) {
        return VERBS[(int) commands[command * 2 + 1] & 7];
    }

    int issuer(int command) {
        return (int) commands[command * 2 + 1] >>> 3;
    }

    long entity(int command) {
        return commands[command * 2];
    }

    /** Where its values start. */
    int start(int command) {
        return command == 0 ? 0 : end(command - 1);
    }

    int end(int command) {
        return (int) (commands[command * 2 + 1] >>> 32);
    }

    /** The first command after this one that has another verb or issuer. */
    int endOfKind(int command) {
        int kind = (int) commands[command * 2 + 1];
        int next = command + 1;
        while (next < size && (int) commands[next * 2 + 1] == kind) {
            next++;
        }
        return next;
    }

    Entity parent(int command) {
        return (Entity) values[start(command)];
    }

    void truncate(int commandCount) {
        if (commandCount >= size) {
            return;
        }
        int kept = start(commandCount);
        if (kept == 0) {
            // The next batch gets a young array, since storing young records in an old one costs the collector more.
            lastValueCount = valueCount > FEW ? valueCount : lastValueCount;
            values = NO_VALUES;
        } else {
            Arrays.fill(values, kept, valueCount, null);
        }
        valueCount = kept;
        size = commandCount;
    }
}
