package dev.mainspring.world.command;

import dev.mainspring.world.storage.Bundle;

/** What a command does. */
public enum Verb {
    SPAWN,
    DESPAWN,
    INSERT,
    REMOVE,
    SET_PARENT,
    REMOVE_PARENT;

    private static final Verb[] ALL = values();

    /** This verb and a bundle as one number. Neighbouring commands of one kind are kept, and applied, as one run. */
    @SuppressWarnings("EnumOrdinal") // read back through ALL
    public int kind(Bundle bundle) {
        return bundle.id << 3 | ordinal();
    }

    static Verb of(int kind) {
        return ALL[kind & 7];
    }

    static int bundle(int kind) {
        return kind >>> 3;
    }

    /** How many words a command takes: its entity's id, and then the values of its components or its parent's id. */
    public int width(Bundle bundle) {
        return switch (this) {
            case SPAWN, INSERT -> 1 + bundle.columns;
            case SET_PARENT -> 2;
            case DESPAWN, REMOVE, REMOVE_PARENT -> 1;
        };
    }
}
