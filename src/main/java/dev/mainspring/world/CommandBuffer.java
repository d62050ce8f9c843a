package dev.mainspring.world;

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

    // A command is three longs: verb, issuer and number of values; its entity; where its values start.
    private long[] commands = {};
    Object[] values = NO_VALUES;
    private int valueCount;
    private int lastValueCount;
    int size;

    @SuppressWarnings("EnumOrdinal") // read back through VERBS
    void add(Verb verb, int issuer, long entity, Object[] operands, int from, int count) {
        if (size * 3 == commands.length) {
            commands = Arrays.copyOf(commands, Table.grown(size) * 3);
        }
        if (valueCount + count > values.length) {
            values = Arrays.copyOf(values, Math.max(lastValueCount, 2 * valueCount + count));
        }
        for (int i = 0; i < count; i++) {
            values[valueCount + i] = operands[from + i];
        }
        commands[size * 3] = (long) issuer << 32 | (long) count << 3 | verb.ordinal();
        commands[size * 3 + 1] = entity;
        commands[size * 3 + 2] = valueCount;
        valueCount += count;
        size++;
    }

    /** Moves all the other buffer's commands to the end of this one. */
    void take(CommandBuffer other) {
        for (int i = 0; i < other.size; i++) {
            add(other.verb(i), other.issuer(i), other.entity(i), other.values, other.start(i), other.count(i));
        }
        other.truncate(0);
    }

    Verb verb(int command) {
        return VERBS[(int) commands[command * 3] & 7];
    }

    int issuer(int command) {
        return (int) (commands[command * 3] >>> 32);
    }

    int count(int command) {
        return (int) commands[command * 3] >>> 3;
    }

    long entity(int command) {
        return commands[command * 3 + 1];
    }

    int start(int command) {
        return (int) commands[command * 3 + 2];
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
            lastValueCount = valueCount;
            values = NO_VALUES;
        } else {
            Arrays.fill(values, kept, valueCount, null);
        }
        valueCount = kept;
        size = commandCount;
    }
}
