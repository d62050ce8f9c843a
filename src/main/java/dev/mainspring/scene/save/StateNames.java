package dev.mainspring.scene.save;

import dev.mainspring.codec.Codecs;
import dev.mainspring.codec.Discards;
import dev.mainspring.codec.NameIndex;
import dev.mainspring.schedule.States;
import java.util.Optional;

/** Gives the states and constants of a file the names that they have today. */
public final class StateNames {
    private final NameIndex<Class<?>> types = new NameIndex<>();
    private final Codecs codecs;

    public StateNames(Codecs codecs, States states) {
        this.codecs = codecs;
        states.types().forEach(type -> types.add(type.getSimpleName(), type, type));
    }

    /** The simple name of the state's enum, or nothing if the author has discarded the state. */
    public Optional<String> state(String saved) {
        return types.find(saved) == null
                        && codecs.discards().entriesFor(saved).findAny().isPresent()
                ? Optional.empty()
                : Optional.of(type(saved).getSimpleName());
    }

    public String constant(String state, String saved) {
        return ((Enum<?>) codecs.of(type(state)).parse(saved)).name();
    }

    private Class<?> type(String saved) {
        Class<?> type = types.find(saved);
        if (type == null) {
            throw new IllegalArgumentException("%s An enum that was renamed needs @Alias. %s"
                    .formatted(types.missing(saved, "no State bean has the enum"), Discards.cure(saved)));
        }
        return type;
    }
}
